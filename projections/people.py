"""Who is in the campaign, under which names, and what is on their sheets."""

from typing import Annotated

from nuyen.events.fact import Name, folded
from nuyen.events.people import WORLD, Joined, Renamed, Retired, TraitChanged, Traits, TraitsSet
from nuyen.events.refusal import Unknown, nearest

from .record import Figure, Record, evolves
from .state import State


class Party(Record, kind="people.party", key=("id",)):
    id: Name
    name: str
    character: bool
    pays_dirty: bool = False
    retired: bool = False


class Alias(Record, kind="people.alias", key=("name",)):
    """A name given by a rename. Earlier names keep working."""

    name: str
    id: str


class Sheet(Record, kind="people.sheet", key=("who",)):
    who: Name
    traits: Annotated[Traits, Figure(settable=False)]

    def rating(self, trait: str) -> int:
        """0 if the sheet lacks it."""
        value = self.traits.get(trait, 0)
        return value if isinstance(value, int) else 0

    def word(self, trait: str) -> str:
        return str(self.traits.get(trait, ""))


_WORLD = Party(WORLD, WORLD, character=False)


def find_party(state: State, name: str) -> Party | None:
    if found := state.get(Party, name):
        return found
    if folded(name) == WORLD:
        return _WORLD
    alias = state.get(Alias, name) or (state.today and state.today.get(Alias, name))
    return state.get(Party, alias.id) if alias else None


def party(state: State, name: str) -> Party:
    if found := find_party(state, name):
        return found
    if not name.strip():
        raise Unknown("A name is empty.", "if it comes from a variable, check that it is set.")
    names = [WORLD, *(known.name for known in state.all(Party))]
    hint = nearest(name, names, "add them first, with `character add` or `outsider add`.")
    raise Unknown(f"There is no one called {name}.", hint)


def character(state: State, name: str) -> Party:
    found = party(state, name)
    if not found.character:
        raise Unknown(f"{found.name} is not a character.", "`character list` shows who is.")
    return found


def characters(state: State, retired: bool = False) -> list[Party]:
    """Those whose books this view holds."""
    return [
        found
        for found in state.all(Party)
        if keeps_books(state, found.id) and (retired or not found.retired)
    ]


def keeps_books(state: State, who: str) -> bool:
    """In a player's view everyone else is an outsider, so a trail stops at them."""
    if state.viewer is not None:
        return who == state.viewer
    found = state.get(Party, who)
    return found is not None and found.character


def sheet(state: State, who: str) -> Sheet:
    return state.get(Sheet, who) or Sheet(who, {})


def called(state: State, holder: str) -> str:
    """Today's name for an id, for messages and reports."""
    who, colon, account = holder.partition(":")
    found = find_party(state, who)
    return f"{found.name}{colon}{account}" if found else holder


@evolves
def joined(state: State, event: Joined) -> None:
    state.put(Party(event.who, event.who, event.character, event.pays_dirty))


@evolves
def traits_set(state: State, event: TraitsSet) -> None:
    traits = sheet(state, event.who).traits | event.traits
    state.put(Sheet(event.who, {name: value for name, value in traits.items() if value != ""}))


@evolves
def trait_changed(state: State, event: TraitChanged) -> None:
    old = sheet(state, event.who)
    state.put(old.but(traits=old.traits | {event.trait: old.rating(event.trait) + event.by}))


@evolves
def renamed(state: State, event: Renamed) -> None:
    state.put(state.need(Party, event.who).but(name=event.name))
    state.put(Alias(event.name, event.who))


@evolves
def retired(state: State, event: Retired) -> None:
    state.put(state.need(Party, event.who).but(retired=event.retired))
