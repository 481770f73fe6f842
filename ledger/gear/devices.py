"""Whether an item works for its holder: its size, its wireless, and what it clashes with."""

from nuyen.events.fact import folded
from nuyen.events.gear import Described, Details, MakeThrowback, Pick, Switch, Use
from nuyen.events.refusal import Refusal
from nuyen.projections.gear import Item, item
from nuyen.projections.people import sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..rules import Events, decides
from .inventory import picked, size_of

USUAL_DEVICE = 2
THROWBACK_THRESHOLD = 8
_SIZES = ("dwarf", "human", "troll")
DICE_A_SIZE = -2


def fit_modifier(state: State, held: Item) -> int:
    sizes = held.details.fit or "human", size_of(state, held.who)
    return DICE_A_SIZE * abs(_SIZES.index(sizes[0]) - _SIZES.index(sizes[1]))


def wireless(held: Item, noise: int = 0) -> str:
    if held.details.throwback:
        return "throwback"
    if held.details.wireless is False:
        return "off"
    return "drowned-out" if noise > (held.details.device or USUAL_DEVICE) else "on"


def clashes(state: State, held: Item) -> list[Item]:
    """It is enough for one of the two to say so."""

    def refuses(one: Item, other: Item) -> bool:
        return folded(other.name) in map(folded, one.details.incompatible or ())

    others = (other for other in state.all(Item, held.who) if other.name != held.name)
    return [other for other in others if refuses(held, other) or refuses(other, held)]


@decides
def use(intent: Use, state: State, dice: Dice) -> Events:
    held, _ = picked(state, intent.who, Pick(intent.item))
    yield Described(intent.who, held.name, Details(idle=False, stored=False))
    yield from (Described(intent.who, o.name, Details(idle=True)) for o in clashes(state, held))


def _has_wireless(state: State, who: str, name: str) -> Item:
    if (held := item(state, who, name)).details.throwback:
        raise Refusal(f"The {held.name} is a throwback.", "it has no wireless at all.")
    return held


@decides
def switch(intent: Switch, state: State, dice: Dice) -> Events:
    who = intent.who
    for held in [_has_wireless(state, who, intent.item)] if intent.item else state.all(Item, who):
        if any(
            wireless(held.but(lots=(lot,))) == ("off" if intent.on else "on") for lot in held.lots
        ):
            yield Described(who, held.name, Details(wireless=intent.on))


@decides
def make_throwback(intent: MakeThrowback, state: State, dice: Dice) -> Events:
    held, worker = _has_wireless(state, intent.who, intent.item), intent.by or intent.who
    own = sheet(state, worker)
    work = yield from sr5.extended(
        state, dice, "hardware", worker, *sr5.skill_pool(own, "hardware", "logic"),
        threshold=THROWBACK_THRESHOLD, limit=sr5.limit(own, "mental"), effort=intent.effort,
        glitch_costs=intent.glitch_costs,
    )  # fmt: skip
    if work.passed:
        yield Described(intent.who, held.name, Details(throwback=True))
