"""Conspiracies as the GM knows them, their open leads, and what the players have learnt."""

from collections.abc import Iterator
from typing import Annotated, Literal

from nuyen.events import conspiracy as events
from nuyen.events.conspiracy import Agenda, Member, Trait
from nuyen.events.fact import Moment, Name, Value

from .record import Due, Figure, Record, evolves, falls_due, only_told
from .state import State

TRAITS: tuple[Trait, ...] = ("power", "connection", "secrecy")
Rating = Annotated[int, Figure(high=10)]
NOT_FOUND = "`conspiracy list` shows them."


class Setback(Value):
    """A thwarted agenda's mark on a trait. It outlasts the agenda."""

    trait: Trait
    target: str
    for_good: bool


class Conspiracy(Record, kind="conspiracy.conspiracy", key=("name",), secret=True):
    name: str
    secret_is: str
    members: tuple[Member, ...]
    power: Rating = 0
    connection: Rating = 0
    secrecy: Rating = 0
    agendas: tuple[Agenda, ...] = ()
    setbacks: tuple[Setback, ...] = ()
    exerted: tuple[str, ...] = ()  # the members who have used full Power in this story

    @property
    def traits(self) -> tuple[int, int, int]:
        return self.power, self.connection, self.secrecy


class Lead(Record, kind="conspiracy.lead", key=("conspiracy", "number"), secret=True):
    """A clue on its way to the players, or an alarm on its way to the conspiracy."""

    conspiracy: str
    number: int
    type: Literal["clue", "alarm"]
    text: str
    who: Name = ""
    when: Moment | None = None  # None for a clue that no one has looked for


class Known(Record, kind="conspiracy.known", key=("name",)):
    """The only record of a conspiracy that a player's tables ever hold."""

    name: str
    power: int | None = None
    connection: int | None = None
    secrecy: int | None = None
    secret_is: str | None = None
    members: tuple[str, ...] = ()
    agendas: tuple[Agenda, ...] = ()


def conspiracy(state: State, name: str) -> Conspiracy:
    return state.look_up(Conspiracy, "conspiracy", name, hint=NOT_FOUND)


def _put_agenda(state: State, name: str, trait: Trait, *new: Agenda) -> None:
    old = state.need(Conspiracy, name)
    agendas = [*(agenda for agenda in old.agendas if agenda.trait != trait), *new]
    state.put(old.but(agendas=tuple(sorted(agendas, key=lambda one: TRAITS.index(one.trait)))))


only_told(events.Overgrown, events.ClueTold)


@evolves
def formed(state: State, event: events.Formed) -> None:
    state.put(Conspiracy(event.conspiracy, event.secret_is, event.members))


@evolves
def secret_changed(state: State, event: events.SecretChanged) -> None:
    state.put(state.need(Conspiracy, event.conspiracy).but(secret_is=event.secret_is))


@evolves
def ended(state: State, event: events.Ended) -> None:
    for record in (state.need(Conspiracy, event.conspiracy), *state.all(Lead, event.conspiracy)):
        state.drop(record)


@evolves
def member_set(state: State, event: events.MemberSet) -> None:
    old = state.need(Conspiracy, event.conspiracy)
    members = {member.name: member for member in (*old.members, event.member)}
    state.put(old.but(members=tuple(members.values())))


@evolves
def member_left(state: State, event: events.MemberLeft) -> None:
    old = state.need(Conspiracy, event.conspiracy)
    state.put(old.but(members=tuple(one for one in old.members if one.name != event.member)))


@evolves
def rated(state: State, event: events.Rated) -> None:
    old = state.need(Conspiracy, event.conspiracy)
    state.put(old.but(power=event.power, connection=event.connection, secrecy=event.secrecy))


@evolves
def agenda_set(state: State, event: events.AgendaSet) -> None:
    _put_agenda(state, event.conspiracy, event.agenda.trait, event.agenda)


@evolves
def agenda_dropped(state: State, event: events.AgendaDropped) -> None:
    _put_agenda(state, event.conspiracy, event.agenda.trait)


@evolves
def thwarted(state: State, event: events.Thwarted) -> None:
    old, agenda = state.need(Conspiracy, event.conspiracy), event.agenda
    setback = Setback(agenda.trait, agenda.target, event.for_good)
    state.put(old.but(setbacks=(*old.setbacks, setback)))
    _put_agenda(state, old.name, agenda.trait, agenda.but(thwarted=True))


@evolves
def recovered(state: State, event: events.Recovered) -> None:
    old = state.need(Conspiracy, event.conspiracy)
    left = (one for one in old.setbacks if one.for_good or one.trait != event.trait)
    state.put(old.but(setbacks=tuple(left)))


@evolves
def exerted(state: State, event: events.Exerted) -> None:
    old = state.need(Conspiracy, event.conspiracy)
    state.put(old.but(exerted=old.exerted + (event.member,) * event.full))


@evolves
def story_began(state: State, event: events.StoryBegan) -> None:
    state.put(state.need(Conspiracy, event.conspiracy).but(exerted=()))


@evolves
def clue_left(state: State, event: events.ClueLeft) -> None:
    owner = state.need(Conspiracy, event.conspiracy).name
    state.put(Lead(owner, event.number, "clue", event.text))


@evolves
def clue_found(state: State, event: events.ClueFound) -> None:
    state.put(state.need(Lead, event.conspiracy, event.number).but(who=event.who, when=event.when))


@evolves
def alarmed(state: State, event: events.Alarmed) -> None:
    owner = state.need(Conspiracy, event.conspiracy).name
    state.put(Lead(owner, event.number, "alarm", event.action, when=event.when))


@evolves
def lead_closed(state: State, event: events.LeadClosed) -> None:
    state.drop(state.need(Lead, event.conspiracy, event.number))


@evolves
def revealed(state: State, event: events.Revealed) -> None:
    known = state.get(Known, event.conspiracy) or Known(event.conspiracy)
    earlier = () if event.all_members else known.members
    learnt = {"secret_is": event.secret_is, "agendas": event.agendas}
    known = known.but(**{part: held for part, held in learnt.items() if held is not None})
    known = known.but(**dict(zip(TRAITS, event.traits or (), strict=False)))
    state.put(known.but(members=tuple(dict.fromkeys((*earlier, *event.members)))))


@falls_due
def leads(state: State) -> Iterator[Due]:
    """They stay listed past their time, so that a long `advance` skips none."""
    for lead in state.all(Lead):
        if lead.when is not None:
            what = (
                f"finds clue {lead.number} to {lead.conspiracy}: {lead.text} (conspiracy tell)"
                if lead.type == "clue"
                else f"{lead.conspiracy} gets alarm {lead.number}: {lead.text} (conspiracy close)"
            )
            yield Due(lead.when, lead.who, what)
