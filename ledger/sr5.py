"""Shadowrun 5 tests of a character: skills, limits, Edge, teamwork and extended tests."""

from collections.abc import Generator, Iterable
from typing import Literal, NamedTuple, Unpack

from nuyen.events.amounts import divide_up
from nuyen.events.dice import EdgeSpent, Effort
from nuyen.events.entry import Line, Roll
from nuyen.events.fact import Event
from nuyen.events.refusal import Refusal
from nuyen.projections.dice import edge_left
from nuyen.projections.people import Sheet, called, sheet
from nuyen.projections.state import State

from .cup import Dice, Showing

LimitKind = Literal["physical", "mental", "social"]
PLAIN = Effort()
SPECIALISATION = 2

# The first attribute counts twice.
LIMITS: dict[LimitKind, tuple[str, str, str]] = {
    "physical": ("strength", "body", "reaction"),
    "mental": ("logic", "intuition", "willpower"),
    "social": ("charisma", "willpower", "essence"),
}
_ESSENCE = "6"  # of someone whose sheet does not say


class Help(NamedTuple):
    dice: int = 0
    limit: int = 0


ALONE = Help()


class Extended(NamedTuple):
    hits: int
    rolls: list[Roll]
    passed: bool


def limit(of: Sheet, kind: LimitKind) -> int | None:
    """None if the sheet lacks an attribute that it needs."""
    ratings = [_essence(of) if name == "essence" else of.rating(name) for name in LIMITS[kind]]
    return divide_up(ratings[0] + sum(ratings), 3) if all(ratings) else None


def _essence(of: Sheet) -> int:
    whole, _, fraction = (of.word("essence") or _ESSENCE).partition(".")
    return int(whole or 0) + bool(fraction.strip("0"))


def skill_pool(of: Sheet, skill: str, attribute: str) -> tuple[Line, ...]:
    """Without the skill, the attribute less one."""
    trained = (skill.capitalize(), of.rating(skill)) if of.rating(skill) else ("defaulting", -1)
    return (attribute.capitalize(), of.rating(attribute)), trained


def spend_edge(state: State, who: str, points: int = 1) -> EdgeSpent:
    if (left := edge_left(state, who)) < points:
        name, rated = called(state, who), sheet(state, who).rating("edge")
        hint = f"`edge refresh {name}` restores it." if rated else f"`character set {name} edge=3`."
        raise Refusal(f"{name} has {max(0, left)} Edge left.", hint)
    return EdgeSpent(who, points)


def test(
    state: State,
    dice: Dice,
    name: str,
    who: str,
    *pool: Line,
    limit: int | None = None,
    threshold: int | None = None,
    effort: Effort = PLAIN,
    help: Help = ALONE,
    gremlins: int = 0,
    **show: Unpack[Showing],
) -> Generator[Event, None, Roll]:
    """Use as `roll = yield from test(...)`. `gremlins` adds to the character's own."""
    own = sheet(state, who)
    if effort.edge:
        if effort.buy_hits:
            raise Refusal("Edge does nothing for bought hits.", "choose one of the two.")
        yield spend_edge(state, who)
    return dice.sr5(
        name, who, *pool,
        ("specialisation", SPECIALISATION * effort.specialised),
        ("teamwork", help.dice),
        ("GM's modifier", effort.modifier),
        ("Edge", own.rating("edge") if effort.edge == "push" else 0),
        limit=None if limit is None else limit + help.limit,
        threshold=threshold, gremlins=own.rating("gremlins") + gremlins, edge=effort.edge,
        buy_hits=effort.buy_hits, **show,
    )  # fmt: skip


def teamwork(helpers: Iterable[Roll], most_dice: int) -> Help:
    """What the helpers' rolls give a leader whose skill is `most_dice`."""
    rolls = list(helpers)
    spoiled = any(roll.mishap == "critical-glitch" for roll in rolls)
    limit = 0 if spoiled else sum(roll.result > 0 and not roll.mishap for roll in rolls)
    return Help(min(most_dice, sum(roll.result for roll in rolls)), limit)


def running_total(dice: Dice, total: int, roll: Roll, setback: str) -> int:
    """After one more roll of an extended test. `setback` names a d6 that a glitch costs."""
    if roll.mishap == "critical-glitch":
        return 0
    lost = dice.sum(setback, "", 1, aside=True).result if roll.mishap and setback else 0
    return max(0, total + roll.result - lost)


def extended(
    state: State,
    dice: Dice,
    name: str,
    who: str,
    *pool: Line,
    threshold: int,
    limit: int | None = None,
    effort: Effort = PLAIN,
    help: Help = ALONE,
    glitch_costs: bool = False,
) -> Generator[Event, None, Extended]:
    """Rolls NAME, NAME-2, ... until it is done, the dice run out or a critical glitch ends it.

    Edge goes to the first roll.
    """
    total, rolls = 0, list[Roll]()
    while total < threshold:
        made = len(rolls)
        roll = yield from test(
            state, dice, f"{name}-{made + 1}" if made else name, who, *pool,
            ("earlier rolls", -made), limit=limit, help=help,
            effort=effort.but(edge="") if made else effort,
        )  # fmt: skip
        rolls.append(roll)
        total = running_total(dice, total, roll, f"setback-{made + 1}" * glitch_costs)
        if roll.mishap == "critical-glitch":
            break
        if roll.pool <= 1:
            break
    return Extended(total, rolls, total >= threshold)
