"""Rules for free rolls and for Edge."""

from nuyen.events.dice import EdgeSpent, FreeRoll, RefreshEdge, SpendEdge, TestEnded
from nuyen.events.refusal import Refusal, within
from nuyen.projections.dice import edge_spent
from nuyen.projections.state import State

from . import sr5
from .cup import Dice
from .limits import LARGEST_POOL
from .rules import Events, decides

# What each system can use, beyond a pool.
_TAKES = {
    "sr5": {"limit", "threshold", "against", "extended", "helpers", "skill", "effort"},
    "sr2": {"target"},
    "exalted": {"threshold"},
    "fate": {"threshold"},
}


@decides
def free_roll(intent: FreeRoll, state: State, dice: Dice) -> Events:
    plain = FreeRoll(intent.who, intent.pool, intent.system, effort=sr5.PLAIN)
    asked = intent.but(effort=intent.effort.but(modifier=0))
    for option in sorted(set().union(*_TAKES.values()) - _TAKES[intent.system]):
        if getattr(asked, option) != getattr(plain, option):
            what = "Edge, bought hits or specialisation" if option == "effort" else f"--{option}"
            raise Refusal(f"A roll in {intent.system} takes no {what}.", "leave it out.")
    within("A pool", intent.pool, -8 if intent.system == "fate" else 0, LARGEST_POOL)
    pool = ("pool", intent.pool), ("GM's modifier", intent.effort.modifier)
    if intent.system == "sr5":
        yield from _sr5(intent, state, dice)
    elif intent.system == "exalted":
        dice.exalted("roll", intent.who, *pool, difficulty=max(1, intent.threshold or 1))
    elif intent.system == "fate":
        dice.fate("roll", intent.who, ("skill", intent.pool), pool[1], against=intent.threshold)
    elif intent.target is None:
        dice.open_ended("roll", intent.who, *pool)
    else:
        dice.sr2("roll", intent.who, *pool, target=within("A target", intent.target, -99, 99))


def _sr5(intent: FreeRoll, state: State, dice: Dice) -> Events:
    who, pool = intent.who, ("pool", intent.pool)
    if intent.limit is not None:
        within("A limit", intent.limit, 1, LARGEST_POOL)
    helpers = [
        dice.sr5(f"helper-{turn}", "", ("pool", size), aside=True)
        for turn, size in enumerate(intent.helpers, 1)
    ]
    help = sr5.teamwork(helpers, intent.pool if intent.skill is None else intent.skill)
    if intent.extended:
        if intent.threshold is None or intent.against is not None:
            raise Refusal(
                "An extended test needs a threshold and no opponent.", "give --threshold."
            )
        done = yield from sr5.extended(
            state, dice, "roll", who, pool, threshold=intent.threshold, limit=intent.limit,
            effort=intent.effort, help=help, glitch_costs=intent.glitch_costs,
        )  # fmt: skip
        yield TestEnded(who, done.hits, done.passed)
        return
    roll = yield from sr5.test(
        state, dice, "roll", who, pool, limit=intent.limit, threshold=intent.threshold,
        effort=intent.effort, help=help,
    )  # fmt: skip
    if intent.against is not None:
        net = roll.result - dice.sr5("opponent", "", ("pool", intent.against), aside=True).result
        yield TestEnded(who, net, net >= (intent.threshold or 1))


@decides
def spend_edge(intent: SpendEdge, state: State, dice: Dice) -> Events:
    yield sr5.spend_edge(state, intent.who, within("Edge spent", intent.points, 1, 100))


@decides
def refresh_edge(intent: RefreshEdge, state: State, dice: Dice) -> Events:
    spent = edge_spent(state, intent.who)
    points = spent if intent.points is None else within("Edge regained", intent.points, 1, 100)
    if spent:
        yield EdgeSpent(intent.who, -min(points, spent))
