"""Rules for joining, renaming and retiring, and for character sheets."""

from nuyen.events.people import (
    WORLD,
    AddCharacter,
    AddOutsider,
    Joined,
    Rename,
    Renamed,
    Retire,
    Retired,
    SetTraits,
    TraitsSet,
)
from nuyen.events.refusal import Refusal, Taken
from nuyen.projections.people import find_party, party
from nuyen.projections.state import State

from .cup import Dice
from .limits import new_name
from .rules import Events, decides
from .traits import checked


def free_name(state: State, name: str, owner: str = "") -> str:
    """A name that no one else has or had."""
    name = new_name(name)
    if ":" in name or name.isdecimal():
        raise Refusal(
            f"{name} could be mistaken for an account or an entry.",
            "a name holds no colon, and more than digits.",
        )
    if (other := find_party(state, name)) and other.id != owner:
        was = "" if other.name == other.id else f" (first known as {other.id})"
        raise Taken(f"There is already someone called {other.name}{was}.", "choose another name.")
    return name


@decides
def add_character(intent: AddCharacter, state: State, dice: Dice) -> Events:
    who = free_name(state, intent.name)
    yield Joined(who, character=True)
    if intent.traits:
        yield TraitsSet(who, checked(intent.traits))


@decides
def set_traits(intent: SetTraits, state: State, dice: Dice) -> Events:
    yield TraitsSet(intent.who, checked(intent.traits))


@decides
def add_outsider(intent: AddOutsider, state: State, dice: Dice) -> Events:
    yield Joined(free_name(state, intent.name), character=False, pays_dirty=intent.pays_dirty)


@decides
def rename(intent: Rename, state: State, dice: Dice) -> Events:
    if intent.who == WORLD:
        raise Refusal("The world keeps its name.", "add an outsider instead.")
    name = free_name(state, intent.name, owner=intent.who)
    yield Renamed(intent.who, party(state, intent.who).name, name)


@decides
def retire(intent: Retire, state: State, dice: Dice) -> Events:
    found = party(state, intent.who)
    if found.retired == intent.retired:
        raise Refusal(f"{found.name} is {'already' if found.retired else 'not'} retired.")
    yield Retired(found.id, intent.retired)
