"""Conspiracies in words."""

from collections.abc import Iterable

from nuyen.events import conspiracy as events
from nuyen.events.calendar import say_moment
from nuyen.events.conspiracy import Agenda, Member
from nuyen.events.entry import Entry

from ..wording import headlines, in_headline, listed, tells, words_for


def say_traits(traits: Iterable[int | None]) -> str:
    return "Power {}, Connection {}, Secrecy {}".format(*traits)


def say_ratings(member: Member) -> str:
    return (
        f"influence {member.influence}, contacts {member.contacts}, subterfuge {member.subterfuge}"
    )


def say_agenda(agenda: Agenda) -> str:
    marks = ["once manipulated"] * agenda.turned + ["thwarted"] * agenda.thwarted
    said = f"{agenda.aim} {agenda.target}, for {agenda.trait.capitalize()}"
    return said + f" ({', '.join(marks)})" * bool(marks)


def _first(entry: Entry) -> str:
    """For an entry that its first event tells."""
    return words_for(type(entry.events[0]))(entry.events[0])


@headlines
def add(intent: events.AddConspiracy, entry: Entry) -> str:
    members = listed([member.name for member in intent.members])
    return f"{members} form the conspiracy {intent.name}"


@headlines
def set_secret(intent: events.SetSecret, entry: Entry) -> str:
    return _first(entry)


@headlines
def end(intent: events.EndConspiracy, entry: Entry) -> str:
    return _first(entry)


@headlines
def add_member(intent: events.AddMember, entry: Entry) -> str:
    return f"{intent.member.name} joins the conspiracy {intent.conspiracy}"


@headlines
def set_member(intent: events.SetMember, entry: Entry) -> str:
    return f"{intent.member.name} of {intent.conspiracy} has new ratings"


@headlines
def remove_member(intent: events.RemoveMember, entry: Entry) -> str:
    return f"{intent.conspiracy} loses {intent.member}"


@headlines
def set_agenda(intent: events.SetAgenda, entry: Entry) -> str:
    return _first(entry)


@headlines
def drop_agenda(intent: events.DropAgenda, entry: Entry) -> str:
    return _first(entry)


@headlines
def turn(intent: events.TurnAgenda, entry: Entry) -> str:
    return _first(entry)


@headlines
def thwart(intent: events.Thwart, entry: Entry) -> str:
    (event,) = entry.every(events.Thwarted)
    return f"{event.conspiracy} fails to {event.agenda.aim} {event.agenda.target}"


@headlines
def recover(intent: events.Recover, entry: Entry) -> str:
    return f"{intent.conspiracy} recovers its {intent.trait.capitalize()}"


@headlines
def exert(intent: events.Exert, entry: Entry) -> str:
    (event,) = entry.every(events.Exerted)
    return f"{event.member} acts for {event.conspiracy}: {intent.deed}"


@headlines
def begin_story(intent: events.BeginStory, entry: Entry) -> str:
    return f"A new story begins for {intent.conspiracy or 'every conspiracy'}"


@headlines
def notice(intent: events.Notice, entry: Entry) -> str:
    if entry.find(events.Alarmed):
        return _first(entry)
    return f"{intent.conspiracy} learns at once: {intent.action}"


@headlines
def investigate(intent: events.Investigate, entry: Entry) -> str:
    result = "gets there no sooner"
    if found := entry.find(events.ClueFound):
        later = f"will have clue {found.number} on {say_moment(found.when)}"
        result = later if found.when > entry.time else f"finds clue {found.number}"
    return f"{intent.who} digs into {intent.conspiracy} and {result}"


@headlines
def close(intent: events.CloseLead, entry: Entry) -> str:
    return _first(entry)


@headlines
def tell(intent: events.TellClue, entry: Entry) -> str:
    return f"A clue comes to light: {intent.text}"


@headlines
def reveal(intent: events.Reveal, entry: Entry) -> str:
    return _first(entry)


@tells
def formed(event: events.Formed) -> str:
    return f"the secret: {event.secret_is}"


@tells
def secret_changed(event: events.SecretChanged) -> str:
    return f"The secret of {event.conspiracy} is now: {event.secret_is}"


@tells
def ended(event: events.Ended) -> str:
    return f"The conspiracy {event.conspiracy} is over"


@tells
def member_set(event: events.MemberSet) -> str:
    return f"{event.member.name} has {say_ratings(event.member)}"


@tells
def overgrown(event: events.Overgrown) -> str:
    return f"Warning: {event.members} members are hard to keep track of; Secrecy is at most 2"


@tells
def rated(event: events.Rated) -> str:
    return say_traits((event.power, event.connection, event.secrecy))


@tells
def agenda_set(event: events.AgendaSet) -> str:
    return f"{event.conspiracy} means to {say_agenda(event.agenda)}"


@tells
def agenda_dropped(event: events.AgendaDropped) -> str:
    return f"{event.conspiracy} no longer means to {event.agenda.aim} {event.agenda.target}"


@tells
def thwarted(event: events.Thwarted) -> str:
    return (
        f"its {event.agenda.trait.capitalize()} suffers for {'good' if event.for_good else 'now'}"
    )


@tells
def exerted(event: events.Exerted) -> str:
    return f"Power {event.power}" + f", {event.member}'s one full use in this story" * event.full


@tells
def story_began(event: events.StoryBegan) -> str:
    return f"each member of {event.conspiracy} can use its full Power again"


@tells
def clue_left(event: events.ClueLeft) -> str:
    return f"clue {event.number}: {event.text}"


@tells
def clue_found(event: events.ClueFound) -> str:
    return f"{event.who} has clue {event.number} on {say_moment(event.when)}"


@tells
def alarmed(event: events.Alarmed) -> str:
    return f"{event.conspiracy} will learn on {say_moment(event.when)}: {event.action}"


@tells
def lead_closed(event: events.LeadClosed) -> str:
    return f"Lead {event.number} of {event.conspiracy} is dealt with"


@tells
def revealed(event: events.Revealed) -> str:
    among = "its members are" if event.all_members else "it includes"
    learnt = [
        event.secret_is and f"its secret: {event.secret_is}",
        f"{among} {listed(list(event.members))}" * bool(event.members),
        say_traits(event.traits) if event.traits else "",
        *(f"it means to {say_agenda(agenda)}" for agenda in event.agendas or ()),
    ]
    return "; ".join(filter(None, [f"The conspiracy {event.conspiracy} comes to light", *learnt]))


in_headline(events.MemberLeft, events.Recovered, events.ClueTold)
