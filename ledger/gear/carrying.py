"""What can be seen on a character, and how much they can carry."""

from nuyen.events.amounts import divide_up
from nuyen.events.calendar import DAY
from nuyen.events.entry import Line
from nuyen.events.fact import Name, Value
from nuyen.events.gear import Lift, Lifted, Observed, Pick, Spot
from nuyen.events.refusal import Refusal, within
from nuyen.projections.gear import Item, Strain
from nuyen.projections.people import sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..rules import Events, decides
from .inventory import picked

KILOS_A_POINT = 10  # of Strength, or of a hit when straining
KILOS_A_PENALTY = 15


class Load(Value):
    name: Name
    kilograms: float
    capacity: int
    penalty: int
    physical_limit: int | None


def load(state: State, who: str, extra_grams: int = 0) -> Load:
    grams = extra_grams + sum(
        (lot.details.grams or 0) * lot.qty
        for held in state.all(Item, who)
        for lot in held.at_hand(state.now)
        if not lot.details.stored
    )
    own, strain = sheet(state, who), state.get(Strain, who)
    capacity = KILOS_A_POINT * own.rating("strength")
    capacity += strain.kilograms if strain and strain.until > state.now else 0
    penalty = divide_up(max(0, grams - 1_000 * capacity), 1_000 * KILOS_A_PENALTY)
    limit = sr5.limit(own, "physical")
    return Load(who, grams / 1_000, capacity, -penalty, limit and max(1, limit - penalty))


@decides
def lift(intent: Lift, state: State, dice: Dice) -> Events:
    who, own = intent.who, sheet(state, intent.who)
    pool = ("Strength", own.rating("strength")), ("Body", own.rating("body"))
    roll = yield from sr5.test(state, dice, "lift", who, *pool, effort=intent.effort)
    yield Lifted(who, KILOS_A_POINT * roll.result, state.now - state.now % DAY + DAY)


def _observer(intent: Spot, state: State) -> tuple[tuple[Line, ...], int | None]:
    """Their pool and limit, using whichever skill and attribute serve them best."""
    if intent.pool is not None:
        return (("pool", intent.pool),), None
    own = sheet(state, intent.by)
    if not own.traits:
        raise Refusal("Someone has to do the looking.", "give --by a character, or their --pool.")
    skill = max(["perception", *["palming"] * intent.hidden], key=own.rating)
    if intent.pat_down and own.rating("agility") >= own.rating("intuition"):
        return sr5.skill_pool(own, skill, "agility"), load(state, intent.by).physical_limit
    return sr5.skill_pool(own, skill, "intuition"), sr5.limit(own, "mental")


@decides
def spot(intent: Spot, state: State, dice: Dice) -> Events:
    who, held = intent.who, picked(state, intent.who, Pick(intent.item))[0]
    size = held.details.concealability if intent.concealability is None else intent.concealability
    size = within("Concealability", size or 0, -20, 20)
    if intent.pat_down:
        size = 2 * size if size > 0 else -(-size // 2)
    pool, limit = _observer(intent, state)
    seen = dice.sr5(
        "perception", intent.by, *pool, ("Concealability", size),
        ("GM's modifier", intent.modifier), limit=limit,
    )  # fmt: skip
    against = 0
    if intent.hidden:
        hiding = yield from sr5.test(
            state, dice, "palming", who, *sr5.skill_pool(sheet(state, who), "palming", "agility"),
            limit=load(state, who).physical_limit, effort=intent.effort, aside=True,
        )  # fmt: skip
        against = hiding.result
    yield Observed(who, held.name, seen.result > against)
