"""A contact's own figures: Connection, archetype and aspects."""

import re
from collections.abc import Iterable

from nuyen.events.contacts import AddContact, Check, Described, Redescribed, SetContact
from nuyen.events.fact import folded
from nuyen.events.people import WORLD, Joined
from nuyen.events.refusal import Refusal, Taken, Unknown, nearest, within
from nuyen.projections.contacts import MOST_CONNECTION, Contact, contact
from nuyen.projections.people import called, find_party
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..people import free_name
from ..rules import Events, decides

CHECKS: tuple[Check, ...] = ("knowledge", "active", "gear", "networking")
ARCHETYPES = {
    "fixer": (0, -2, 4, 8),
    "service": (4, 8, 0, -2),
    "gear": (-2, 0, 8, 4),
    "legwork": (8, 4, -2, 0),
    "networking": (4, -2, 0, 8),
    "generalist": (2, 2, 2, 2),
}
CUSTOM_ARRAY = (8, 4, 0, -2)  # to the checks in the order of their letters

UNAWARE = "Blissfully Unaware"
HARD_TO_REACH = "Hard to Reach"
UNRELIABLE = "Unreliable"
OVERWORKED = "Overworked"
NEGATIVE_ASPECTS = (
    "Wanted", UNAWARE, "Toxic Magic/Dissonance", HARD_TO_REACH, UNRELIABLE, OVERWORKED,
)  # fmt: skip


def archetype_dice(archetype: str, check: Check) -> int:
    if archetype in ARCHETYPES:
        return ARCHETYPES[archetype][CHECKS.index(check)]
    letters = archetype.partition("(")[2][::2]
    return CUSTOM_ARRAY[letters.index(check[0])]


def archetype_named(typed: str) -> str:
    name = folded(typed).replace(" ", "")
    if name in ARCHETYPES:
        return name
    custom = re.fullmatch(r"(custom|fixer)\(([kagn,]+)\)", name)
    if custom and sorted(letters := custom[2].replace(",", "")) == sorted("kagn"):
        return f"{custom[1]}({','.join(letters)})"
    known = f"give {', '.join(ARCHETYPES)}, or each letter once like 'Custom(K,A,G,N)'."
    hint = known if "(" in name else nearest(name, ARCHETYPES, known)
    raise Refusal(f"There is no archetype called {typed}.", hint)


def _spelling(aspect: str) -> str:
    return folded(aspect.replace("-", " "))


def _distinct(typed: Iterable[str], spelled_as: Iterable[str] = ()) -> tuple[str, ...]:
    names, usual = dict[str, str](), {_spelling(name): name for name in spelled_as}
    for aspect in typed:
        names.setdefault(_spelling(aspect), new_name(aspect, "aspect"))
    return tuple(usual.get(key, name) for key, name in names.items())


def aspects_among(
    state: State, who: str, has: tuple[str, ...], typed: Iterable[str]
) -> tuple[str, ...]:
    """The typed aspects, once each and as the contact's sheet spells them."""
    found = _distinct(typed, has)
    for aspect in found:
        if aspect not in has:
            others = f"they have: {', '.join(has)}." if has else "add it with `contact set`."
            message = f"{called(state, who)} has no aspect called {aspect}."
            raise Unknown(message, nearest(aspect, has, others))
    return found


def aspects_shared(of: Contact, typed: Iterable[str]) -> tuple[str, ...]:
    return tuple(aspect for aspect in _distinct(typed, of.aspects) if aspect in of.aspects)


def _check_sheet(state: State, who: str) -> None:
    """Run on the sheet as the rule's event has left it."""
    sheet = contact(state, who)
    within("Connection", sheet.connection, 1, MOST_CONNECTION)
    for aspect in _distinct(sheet.aspects, NEGATIVE_ASPECTS):
        if aspect in NEGATIVE_ASPECTS:
            raise Refusal(f"{aspect} is a negative aspect.", f'give it as --negative "{aspect}".')
    if len(sheet.aspects) > sheet.slots:
        raise Refusal(
            f"{called(state, who)} has room for {sheet.slots} aspects, not {len(sheet.aspects)}.",
            "there is a slot for each point of Connection, each negative aspect, and one more.",
        )


@decides
def add_contact(intent: AddContact, state: State, dice: Dice) -> Events:
    if known := find_party(state, intent.name):
        who = known.id
    else:
        who = free_name(state, intent.name)
        yield Joined(who, character=False)
    if who == WORLD:
        raise Refusal("The world cannot be a contact.", "choose another name.")
    if state.get(Contact, who):
        raise Taken(
            f"{called(state, who)} is a contact already.", "change them with `contact set`."
        )
    yield Described(
        who,
        intent.connection,
        archetype_named(intent.archetype),
        _distinct(intent.aspects),
        _distinct(intent.negative_aspects, NEGATIVE_ASPECTS),
        intent.faction and new_name(intent.faction, "faction"),
    )
    _check_sheet(state, who)


@decides
def set_contact(intent: SetContact, state: State, dice: Dice) -> Events:
    old = contact(state, intent.contact)
    yield Redescribed(
        old.who,
        intent.connection,
        None if intent.archetype is None else archetype_named(intent.archetype),
        intent.faction and new_name(intent.faction, "faction"),
        _distinct(intent.aspects, old.aspects),
        _distinct(intent.negative_aspects, (*old.negative_aspects, *NEGATIVE_ASPECTS)),
        aspects_among(state, old.who, old.aspects + old.negative_aspects, intent.drop_aspects),
    )
    _check_sheet(state, old.who)
