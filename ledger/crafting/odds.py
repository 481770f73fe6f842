"""The exact odds of an extended test, whose pool loses a die with every roll."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from ..cup import glitches

LARGEST_POOL = 50  # the work grows with its fourth power


class Chances(NamedTuple):
    finish_by: list[Fraction]  # the first roll, the second, ...
    critical_glitch: Fraction

    @property
    def finish(self) -> Fraction:
        return self.finish_by[-1] if self.finish_by else Fraction(0)

    @property
    def usual_rolls(self) -> int | None:
        """Half of the tests that finish have done so by this roll."""
        if not self.finish:
            return None
        return 1 + sum(2 * chance < self.finish for chance in self.finish_by)


def chances(pool: int, needed: int, limit: int | None = None, gremlins: int = 0) -> Chances:
    """Without Edge or helpers, and with glitches that cost no hits."""
    ways, throws = {0: 1}, 1  # of standing at each total, out of all the throws so far
    finished = lost = Fraction(0)
    finish_by = []
    for size in range(pool, 0, -1):
        # With no hits, each die that is not a 1 shows a 2, 3 or 4.
        critical = sum(
            comb(size, ones) * 3 ** (size - ones)
            for ones in range(size + 1)
            if glitches(ones, size, gremlins)
        )
        scoring = [comb(size, hits) * 2**hits * 4 ** (size - hits) for hits in range(size + 1)]
        scoring[0] -= critical
        if limit is not None:
            scoring = [*scoring[:limit], sum(scoring[limit:])]
        throws *= 6**size
        lost += Fraction(critical * sum(ways.values()), throws)
        after: dict[int, int] = {}
        for total, reaching in ways.items():
            for hits, count in enumerate(scoring):
                now = min(needed, total + hits)
                after[now] = after.get(now, 0) + reaching * count
        finished += Fraction(after.pop(needed, 0), throws)
        finish_by.append(finished)
        ways = after
    return Chances(finish_by, lost)
