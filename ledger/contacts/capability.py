"""Capability, and the figures that follow from a tie without any dice."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from math import ceil

from nuyen.events.amounts import NUYEN, yen
from nuyen.events.contacts import Check
from nuyen.events.entry import Line, added
from nuyen.events.fact import Money
from nuyen.events.refusal import Refusal, within
from nuyen.projections.contacts import NO_LOYALTY, PRICE_ROUNDING, Contact, Tie, tie
from nuyen.projections.people import called
from nuyen.projections.state import State

from .sheet import archetype_dice
from .ties import HIGHEST_RATING, favor_rating

ASPECT_DICE = 2
# Nuyen an hour for each four dice, by the favor's rating.
RATES = {1: 100, 2: 250, 3: 600, 4: 1_500, 5: 6_000, 6: 10_000}
MOST_HOURS = 10_000
# What a Loyalty 4 contact lends free, by Connection. Each point of Loyalty is four times as much.
LENDS = (
    6_000, 50_000, 140_000, 175_000, 225_000, 250_000, 275_000, 300_000, 350_000, 400_000,
    450_000, 500_000,
)  # fmt: skip


def refuses(state: State, pair: Tie) -> bool:
    return pair.effective_loyalty == 0 and NO_LOYALTY.of(state) == "refuses"


def willing(state: State, character: str, contact_id: str) -> Tie:
    """The tie, unless the contact will do nothing for this runner."""
    pair = tie(state, character, contact_id)
    if not refuses(state, pair):
        return pair
    runner, name = called(state, character), called(state, contact_id)
    if not pair.loyalty:
        hint = f'if that changes: `contact link "{name}" "{runner}" --loyalty 1`.'
        raise Refusal(f"{name} has no Loyalty left for {runner}, and will not help.", hint)
    raise Refusal(
        f"{name} will not help: {runner}'s chips stand at {pair.chips}, which leaves Loyalty 0.",
        f'repay with `favor "{runner}" "{name}" RATING`, or `rule set {NO_LOYALTY.name} assists`.',
    )


def capability(
    sheet: Contact, pair: Tie, check: Check, aspects: Iterable[str] = (), faction_dice: int = 0
) -> tuple[Line, ...]:
    """The contact's own pool, which is also what they charge by."""
    return (
        ("Connection", sheet.connection),
        *pair.loyalty_lines(),
        (f"archetype, for {check}", archetype_dice(sheet.archetype, check)),
        *((aspect, ASPECT_DICE) for aspect in aspects),
        ("faction", faction_dice),
    )


def pool_of(lines: Iterable[Line]) -> int:
    return max(0, added(lines))


def service_rating(rating: int | None, drain: int | None) -> int:
    """The GM's rating, which circumstances may set above the drain's but not below."""
    given = 1 if rating is None else favor_rating(rating)
    if drain is None:
        return given
    return max(given, min(within("Drain", drain, 0, 100) // 3, HIGHEST_RATING))


def price_lines(
    state: State, pool: int, rating: int, hours: int = 1, drain: int | None = None, adjust: int = 0
) -> list[Line]:
    """Each line is what its step adds. Only the final price is rounded, up to whole nuyen."""
    rate = RATES[rating] * NUYEN
    down = PRICE_ROUNDING.of(state) == "down"
    steps = (
        (f"{pool} dice / 4{', rounded down,' * down} x {yen(rate)}, for rating {rating}", rate),
        (f"for {hours} hours", within("The hours", hours, 1, MOST_HOURS)),
        ("magic or resonance, doubled", 1 if drain is None else 2),
        ("drain over half the pool, doubled", 2 if drain and drain * 2 > pool else 1),
        (f"GM's {adjust:+}%", Fraction(100 + within("The adjustment", adjust, -100, 10_000), 100)),
    )
    exact, totals = Fraction(pool // 4) if down else Fraction(pool, 4), [0]
    for _, factor in steps:
        exact *= factor
        totals.append(ceil(exact / NUYEN) * NUYEN)
    return [(step[0], now - was) for step, (was, now) in zip(steps, pairwise(totals), strict=True)]


def availability_relief(pair: Tie) -> int:
    """The dice that an item's Availability loses."""
    return max(0, pair.effective_loyalty - 2)


def lending_limit(connection: int, loyalty: int) -> Money:
    exact = LENDS[connection - 1] * Fraction(4) ** (loyalty - 4)
    return int(exact + Fraction(1, 2)) * NUYEN if loyalty else 0
