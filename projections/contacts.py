"""Contacts, each runner's tie to them, and what is still open between the two."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from nuyen.events import contacts as events
from nuyen.events.amounts import yen
from nuyen.events.contacts import Tag
from nuyen.events.entry import Line
from nuyen.events.fact import Event, Moment, Money, Name, Value, fields_of
from nuyen.events.refusal import Unknown

from .game import Setting
from .people import called, party
from .record import Due, Figure, Record, evolves, falls_due, only_told
from .state import State

MOST_CONNECTION = 12
MOST_LOYALTY = 6
MOST_CHIPS = 1_000_000

FAVOR_WORTH = Setting(
    "contacts.favor-worth", ("rating", "one-chip"), "How many chips a favor is worth."
)
NO_LOYALTY = Setting(
    "contacts.no-loyalty",
    ("refuses", "assists"),
    "What a contact does at effective Loyalty 0. One who assists does nothing free.",
)
DEBT_ON_CALLS = Setting(
    "contacts.debt-on-calls",
    ("once", "twice"),
    "How often chips owed count against a contact's availability check.",
)
PRICE_ROUNDING = Setting(
    "contacts.price-rounding",
    ("exact", "down"),
    "Whether a quarter of the pool stays exact in a favor's price, or rounds down.",
)


class Contact(Record, kind="contacts.contact", key=("who",)):
    who: Name
    connection: Annotated[int, Figure(1, MOST_CONNECTION)]
    archetype: str
    aspects: tuple[str, ...] = ()
    negative_aspects: tuple[str, ...] = ()
    faction: str = ""

    @property
    def slots(self) -> int:
        return self.connection + 1 + len(self.negative_aspects)


class Tie(Record, kind="contacts.tie", key=("character", "contact")):
    """Positive chips are owed by the contact, negative ones by the runner."""

    character: Name
    contact: Name
    loyalty: Annotated[int, Figure(0, MOST_LOYALTY)]
    chips: Annotated[int, Figure(-MOST_CHIPS, MOST_CHIPS)] = 0
    tags: tuple[Tag, ...] = ()
    temporary: bool = False

    @property
    def ends(self) -> tuple[Name, Name]:
        return self.character, self.contact

    def loyalty_lines(self, family: int = -1) -> tuple[Line, Line, Line]:
        """Family takes Loyalty no lower than 1, and debt no lower than 0."""
        kin = family if "family" in self.tags and self.loyalty + family > 0 else 0
        debt = min(max(0, -self.chips), self.loyalty + kin)
        return ("Loyalty", self.loyalty), ("family", kin), ("chips owed", -debt)

    @property
    def effective_loyalty(self) -> int:
        return sum(value for _, value in self.loyalty_lines())


class Task(Record, kind="contacts.task", key=("character", "entry")):
    character: Name
    entry: int
    contact: Name
    what: str
    worth: Money


class LentGear(Record, kind="contacts.lent-gear", key=("character", "contact", "item")):
    character: Name
    contact: Name
    item: str
    worth: Money
    until: Moment | None


class Flake(Record, kind="contacts.flake", key=("character", "entry"), secret=True):
    character: Name
    entry: int
    contact: Name
    what: str
    ordered: bool
    clean: Money
    dirty: Money


class Standing(Value):
    character: Name
    contact: Name
    chips: int
    loyalty: int
    effective_loyalty: int
    tags: tuple[str, ...]


def contact(state: State, name: str) -> Contact:
    """Refuses anyone who is not a contact."""
    who = party(state, name)
    if found := state.get(Contact, who.id):
        return found
    hint = f'make them one with `contact add "{who.name}" --connection N`.'
    raise Unknown(f"{who.name} is not a contact.", hint)


def tie(state: State, character: str, contact_id: str) -> Tie:
    """By the two ids. Refuses a pair that is not linked."""
    if found := state.get(Tie, character, contact_id):
        return found
    raise no_tie(state, character, contact_id)


def no_tie(state: State, character: str, contact_id: str) -> Unknown:
    contact(state, contact_id)  # whose own refusal comes first
    runner, name = called(state, character), called(state, contact_id)
    hint = f'link them with `contact link "{name}" "{runner}" --loyalty N`.'
    return Unknown(f"{name} is not one of {runner}'s contacts.", hint)


def ties(state: State, name: str | None = None) -> list[Tie]:
    """All of them, or those with that runner or contact at either end."""
    who = name and party(state, name).id
    return [pair for pair in state.all(Tie) if not who or who in pair.ends]


def standing(pair: Tie) -> Standing:
    tags = (*pair.tags, *["temporary"] * pair.temporary)
    return Standing(
        pair.character, pair.contact, pair.chips, pair.loyalty, pair.effective_loyalty, tags
    )


@evolves
def described(state: State, event: events.Described) -> None:
    state.put(Contact(**fields_of(event)))


@evolves
def redescribed(state: State, event: events.Redescribed) -> None:
    old = state.need(Contact, event.who)
    lists = {
        field: _edited(getattr(old, field), getattr(event, field), event.dropped)
        for field in ("aspects", "negative_aspects")
    }
    state.put(old.but(**_given(event, "connection", "archetype", "faction"), **lists))


@evolves
def relinked(state: State, event: events.Relinked) -> None:
    old = state.need(Tie, event.character, event.contact)
    tags = _edited(old.tags, event.tags, event.untags)
    state.put(old.but(**_given(event, "loyalty", "chips", "temporary"), tags=tags))


def _given(event: Event, *fields: str) -> dict[str, object]:
    return {field: held for field in fields if (held := getattr(event, field)) is not None}


def _edited(had: Iterable[str], added: Iterable[str], gone: Sequence[str]) -> tuple[str, ...]:
    return tuple(word for word in dict.fromkeys([*had, *added]) if word not in gone)


@evolves
def linked(state: State, event: events.Linked) -> None:
    state.put(Tie(**fields_of(event)))


@evolves
def unlinked(state: State, event: events.Unlinked) -> None:
    state.drop(state.need(Tie, event.character, event.contact))


@evolves
def chips_moved(state: State, event: events.ChipsMoved) -> None:
    state.add(state.need(Tie, event.character, event.contact), chips=event.by)


@evolves
def loyalty_lost(state: State, event: events.LoyaltyLost) -> None:
    state.add(state.need(Tie, event.character, event.contact), loyalty=-event.points)


@evolves
def task_set(state: State, event: events.TaskSet) -> None:
    state.put(Task(entry=state.entry, **fields_of(event)))


@evolves
def task_closed(state: State, event: events.TaskClosed) -> None:
    state.drop(state.need(Task, event.character, event.task))


@evolves
def lent(state: State, event: events.Lent) -> None:
    state.put(LentGear(**fields_of(event)))


@evolves
def given_back(state: State, event: events.GivenBack) -> None:
    state.drop(state.need(LentGear, event.character, event.contact, event.item))


@evolves
def flaked(state: State, event: events.Flaked) -> None:
    state.put(Flake(entry=state.entry, **fields_of(event)))


@evolves
def flake_found(state: State, event: events.FlakeFound) -> None:
    state.drop(state.need(Flake, event.character, event.promise))


only_told(events.Called, events.Served, events.Priced)


@falls_due
def open_with_contacts(state: State) -> Iterator[Due]:
    for task in state.all(Task):
        what = f"owes {called(state, task.contact)} a task worth {yen(task.worth)}: {task.what}"
        yield Due(None, task.character, f"{what} (contact done {task.entry})")
    for gear in state.all(LentGear):
        what = f"return {gear.item}, worth {yen(gear.worth)}, to {called(state, gear.contact)}"
        yield Due(gear.until, gear.character, what)
    for flake in state.all(Flake):
        what = f"secret: {called(state, flake.contact)} will flake on {flake.what}"
        yield Due(None, flake.character, f"{what} (contact flake {flake.entry})")
    for pair in state.all(Tie):
        if pair.temporary:
            what = f"knows {called(state, pair.contact)} for this run only"
            yield Due(None, pair.character, f"{what} (contact keep, or contact drop)")
