"""What a job takes: its threshold, its interval and its cost."""

from typing import NamedTuple

from nuyen.events.amounts import NUYEN, divide_up, yen
from nuyen.events.calendar import DAY, HOUR, WEEK
from nuyen.events.crafting import Blueprint, Order, Part, Salvage
from nuyen.events.entry import Line, added
from nuyen.events.fact import Money, Span
from nuyen.events.gear import Availability
from nuyen.events.refusal import Refusal, within

from ..cup import Dice

LEGALITY = {"": 1, "R": 2, "F": 3}
INTERVALS = (
    ("Quick", 1), ("Short", 10), ("Average", 30), ("Long", HOUR), ("Consuming", DAY),
    ("Exhaustive", WEEK), ("Mammoth", 30 * DAY),
)  # fmt: skip
COMMON_KNOWLEDGE = 10  # what schematics and improvements take off the threshold
HIGHEST_BASE = 1_000


class Terms(NamedTuple):
    """A threshold of 0 means that the plans are there for the taking."""

    threshold: int
    interval: Span
    cost: Money
    outlay: Money  # the cost before salvage


def digits(price: Money) -> int:
    return len(str(price // NUYEN))


def blueprint(availability: Availability, price: Money, ruled: int | None = None) -> Blueprint:
    if ruled is not None:
        return Blueprint(availability, price, within("A base threshold", ruled, 1, HIGHEST_BASE))
    base = availability.rating * LEGALITY[availability.legality] or digits(price) + 3
    return Blueprint(availability, price, base)


def is_common(item: Blueprint) -> bool:
    return item.base_threshold <= COMMON_KNOWLEDGE


def terms(order: Order, item: Blueprint, dice: Dice) -> Terms:
    """For an order whose parts and salvage have their figures filled in."""
    within("Damage", order.damage, 1, 100)
    if order.job in ("schematics", "improve") and is_common(item):
        return Terms(0, 0, 0, 0)
    threshold = dice.work_out("threshold", *_threshold(order, item), at_least=1)
    interval = dice.work_out("interval", *_interval(order, item), at_least=1, unit="span")
    if order.job not in ("build", "repair"):
        return Terms(threshold, interval, 0, 0)
    materials = _materials(order, item)
    salvage = [_salvage(one) for one in order.salvage]
    cost = dice.work_out("cost", *materials, *salvage, at_least=0, unit="money")
    outlay = min(added(materials), cost - added(salvage))
    return Terms(threshold, interval, cost, outlay)


def _in_turn(first: Line, *steps: Line) -> list[Line]:
    """Turns the figure after each step into what that step adds."""
    befores = (first, *steps)
    return [
        first,
        *((why, now - was) for (_, was), (why, now) in zip(befores, steps, strict=False)),
    ]


def _base_of(part: Part) -> int:
    return blueprint(part.availability or Availability(), part.price).base_threshold


def _threshold(order: Order, item: Blueprint) -> list[Line]:
    base = item.base_threshold
    highest = max([base, *map(_base_of, order.parts)])
    job = {
        "schematics": ("common knowledge", base - COMMON_KNOWLEDGE),
        "improve": ("only a modification", base - COMMON_KNOWLEDGE),
        "repair": (f"{order.damage}% damaged", divide_up(base * order.damage, 100)),
        "tinker": ("tinkering takes half", divide_up(highest, 2)),
    }.get(order.job, ("", base))
    traded = {"": job[1], "half": 2 * job[1], "double": divide_up(job[1], 2)}[order.cost]
    steps = within("Steps faster", order.faster, -len(INTERVALS), len(INTERVALS))
    return _in_turn(
        ("base threshold", base),
        ("a harder part", highest),
        job,
        (f"{order.cost} the cost", traded),
        (_pace(steps), traded * 2**steps if steps > 0 else divide_up(traded, 2**-steps)),
    )


def _pace(steps: int) -> str:
    return f"{abs(steps)} step{'s' * (abs(steps) > 1)} {'faster' if steps > 0 else 'slower'}"


def _interval(order: Order, item: Blueprint) -> list[Line]:
    price = item.price + sum(part.price for part in order.parts)
    last = len(INTERVALS) - 1
    usual = min(digits(price), last)
    name, span = INTERVALS[usual]
    if not 0 <= (step := usual - order.faster) <= last:
        raise Refusal(
            f"The interval is {name}, and cannot be {_pace(order.faster)}.",
            f"it goes {usual} faster, to a minute, and {last - usual} slower, to a month.",
        )
    return _in_turn((f"{name}, for {yen(price)}", span), (_pace(order.faster), INTERVALS[step][1]))


def _materials(order: Order, item: Blueprint) -> list[Line]:
    needed = divide_up(item.price * order.damage, 100)
    traded = {"": needed, "half": divide_up(needed, 2), "double": 2 * needed}[order.cost]
    return _in_turn(
        ("list price", item.price),
        (f"{100 - order.damage}% intact", needed),
        (f"{order.cost} the cost", traded),
    )


def _salvage(one: Salvage) -> Line:
    percent = within("A salvaged percentage", one.percent, 1, 100)
    what = one.item or "salvage"
    return f"{what}, {percent}% of {yen(one.price)}", -(one.price * percent // 100)
