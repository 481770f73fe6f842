"""The exact odds of a roll that has not been thrown."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from nuyen.events.entry import Roll, added

from .cup import glitches

_TAIL = 12  # how far past the pool or the target an unbounded result is followed


class Odds(NamedTuple):
    at_least: dict[int, Fraction]  # the chance of each result or a better one
    success: Fraction | None  # where the roll has something to reach
    mishap: Fraction  # of a glitch, all ones or a botch


def odds(roll: Roll) -> Odds:
    at_least = _at_least(roll)
    if roll.limit is not None:
        at_least = {result: chance for result, chance in at_least.items() if result <= roll.limit}
    needed = 1 if roll.system == "sr2" else roll.threshold
    if needed is None:
        return Odds(at_least, None, _mishap(roll))
    return Odds(at_least, at_least.get(max(needed, min(at_least)), Fraction(0)), _mishap(roll))


def _reaches(target: int) -> Fraction:
    """The chance that one exploding d6 comes to the target or more."""
    sixes, rest = divmod(target - 1, 6)
    return Fraction(6 - rest, 6 ** (sixes + 1))


def _at_least(roll: Roll) -> dict[int, Fraction]:
    pool, least = roll.pool, 0
    if roll.system == "sr2-open":
        return {0: Fraction(1)} | {n: 1 - (1 - _reaches(n)) ** pool for n in range(1, 19)}
    # One die, as whole-number weights of scoring 0, 1, 2, ... out of `whole`.
    if roll.system == "sr2":
        hit = _reaches(roll.target or 2)
        die, whole = [hit.denominator - hit.numerator, hit.numerator], hit.denominator
    elif roll.system == "exalted":
        die, whole = [6, 3, 1], 10
    elif roll.system in ("fate", "sum"):
        die, whole = [1] * roll.sides, roll.sides
        least = pool if roll.system == "sum" else added(roll.modifiers) - pool
    elif roll.edge == "push":
        return _pushed(pool, max(pool, min(roll.threshold or 0, 300)) + _TAIL)
    else:
        die, whole = ([4, 5], 9) if roll.edge == "second-chance" else ([2, 1], 3)
    ways = [1]
    for _ in range(pool):
        ways = [
            sum(ways[n - k] * weight for k, weight in enumerate(die) if 0 <= n - k < len(ways))
            for n in range(len(ways) + len(die) - 1)
        ]
    return {least + n: Fraction(sum(ways[n:]), whole**pool) for n in range(len(ways))}


def _pushed(pool: int, most: int) -> dict[int, Fraction]:
    """Each die ends on a 5 with chance 1/5, and the 6s before that are negative binomial."""
    if not pool:
        return {0: Fraction(1)}
    at_least, left = {}, Fraction(1)
    for total in range(most + 1):
        at_least[total] = left
        ways = sum(
            comb(pool, total - sixes) * 4 ** (pool - total + sixes) * comb(pool + sixes - 1, sixes)
            * 6 ** (total - sixes)
            for sixes in range(max(0, total - pool), total + 1)
        )  # fmt: skip
        left -= Fraction(ways, 6 ** (pool + total))
    return at_least


def _mishap(roll: Roll) -> Fraction:
    pool = roll.pool
    if roll.system == "exalted":
        return Fraction(6**pool - 5**pool, 10**pool)
    if roll.system.startswith("sr2"):
        return Fraction(min(pool, 1), 6**pool)
    if roll.system != "sr5" or not roll.can_glitch:
        return Fraction(0)
    # After a Close Call only a critical glitch leaves one, and then the other dice are 2 to 4.
    others = 3 if roll.edge == "close-call" else 5
    ways = sum(
        comb(pool, ones) * others ** (pool - ones)
        for ones in range(pool + 1)
        if glitches(ones, pool, roll.gremlins)
    )
    return Fraction(ways, 6**pool)
