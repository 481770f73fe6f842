"""Putting things into an inventory and taking them out."""

from collections.abc import Iterator
from typing import Any

from nuyen.events.amounts import MOST, yen
from nuyen.events.calendar import say_moment
from nuyen.events.fact import Moment
from nuyen.events.gear import (
    Acquired,
    Described,
    Details,
    Fit,
    Give,
    Goods,
    Got,
    Loot,
    Lose,
    Parted,
    Pick,
    Resolve,
    Resolved,
    SetDetails,
)
from nuyen.events.refusal import Refusal, Unknown, within
from nuyen.projections.gear import Complication, Item, Lot, item
from nuyen.projections.people import called, party, sheet
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides

MOST_OF_ONE = 100_000
_BOUNDS = {"rating": (1, 99), "concealability": (-20, 20), "device": (1, 6), "grams": (0, 10**6)}


def size_of(state: State, who: str) -> Fit:
    sizes: dict[str, Fit] = {"dwarf": "dwarf", "troll": "troll"}
    return sizes.get(sheet(state, who).word("metatype"), "human")


def _bounded(details: Details) -> Details:
    for name, (low, high) in _BOUNDS.items():
        if (value := getattr(details, name)) is not None:
            within(name.capitalize(), value, low, high)
    return details


def checked(goods: Goods) -> Goods:
    within("Availability", goods.availability.rating, 0, 99)
    if within("The quantity", goods.qty, 1, MOST_OF_ONE) * goods.price > MOST:
        raise Refusal("That is worth more than the ledger holds.", f"the most is {yen(MOST)}.")
    return goods.but(item=new_name(goods.item, "item's name"), details=_bounded(goods.details))


def acquire(
    state: State, who: str, goods: Goods, how: Got, arrives: Moment = 0, source: int = 0
) -> Acquired:
    """What a character buys or makes fits them; anything else is human-sized unless said."""
    own = how not in ("loot", "gift") and goods.details.fit is None
    if own and (size := size_of(state, who)) != "human":
        goods = goods.but(details=goods.details.but(fit=size))
    return Acquired(who, goods, how, arrives, source)


def handed_over(to: str, name: str, lot: Lot, how: Got) -> Acquired:
    details = lot.details.but(stored=None, concealed=None, idle=None)
    return Acquired(to, Goods(name, lot.availability, lot.price, lot.qty, details), how)


def picked(state: State, who: str, pick: Pick) -> tuple[Item, list[Lot]]:
    """The oldest that are at hand."""
    held, left = item(state, who, pick.item), within("The quantity", pick.qty, 1, MOST_OF_ONE)
    lots = []
    for lot in held.at_hand(state.now):
        if part := min(left, lot.qty):
            lots.append(lot.but(qty=part))
            left -= part
    if left and pick.qty <= held.owned:
        last = say_moment(max(lot.arrives for lot in held.lots))
        raise Refusal(
            f"The {held.name} has not arrived yet.", f"it comes by {last}; `advance` first."
        )
    if left:
        message = f"{called(state, who)} has {held.owned:,} of {held.name}, not {pick.qty:,}."
        raise Refusal(message, "`gear list NAME` shows what they hold.")
    return held, lots


def part_with(state: State, who: str, pick: Pick, how: Any) -> Iterator[Parted]:
    held, lots = picked(state, who, pick)
    return (Parted(who, held.name, lot.qty, lot.entry, how) for lot in lots)


@decides
def loot(intent: Loot, state: State, dice: Dice) -> Events:
    yield acquire(state, intent.who, checked(intent.goods), "loot")


@decides
def give(intent: Give, state: State, dice: Dice) -> Events:
    if intent.to == intent.who:
        raise Refusal(f"{called(state, intent.who)} has it already.", "name someone else.")
    held, lots = picked(state, intent.who, intent.pick)
    yield from part_with(state, intent.who, intent.pick, "given")
    for lot in lots if party(state, intent.to).character else ():
        yield handed_over(intent.to, held.name, lot, "gift")


@decides
def lose(intent: Lose, state: State, dice: Dice) -> Events:
    return part_with(state, intent.who, intent.pick, "lost")


@decides
def set_details(intent: SetDetails, state: State, dice: Dice) -> Events:
    if intent.details == Details():
        raise Refusal("That sets nothing.", "`gear set --help` lists what it can.")
    yield Described(intent.who, item(state, intent.who, intent.item).name, _bounded(intent.details))


@decides
def resolve(intent: Resolve, state: State, dice: Dice) -> Events:
    for trouble in state.all(Complication, intent.who):
        if intent.complication in (0, trouble.entry):
            return iter([Resolved(intent.who, trouble.entry, trouble.what)])
    raise Unknown(f"{called(state, intent.who)} has no such complication.", "`due` lists them.")
