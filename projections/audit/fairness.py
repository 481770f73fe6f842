"""Are these dice fair? A test that a GM may run after every session.

A chi-square test promises its 5% only if it is run once, on a large sample. A table looks again
whenever someone has a good night, and so would see a false alarm sooner or later. This is a
betting test instead. `evidence` is how much likelier the faces are under a mixture of loaded dice
than under a fair one. For fair dice it is a martingale with mean 1, so the chance that it ever
reaches 20 is at most 1 in 20 (Ville's inequality), at any sample size and however often one
looks. That also makes it exact for exploding dice, whose number depends on the faces.
"""

from collections.abc import Sequence
from math import exp, lgamma, log
from typing import Literal

Verdict = Literal["too-few", "no-sign", "suspect"]

FALSE_ALARMS = 0.05  # for a whole report, over the whole campaign
DICE_PER_FACE = 40  # with fewer, even a face that comes up twice too often tends to be missed
# How many fair throws each imagined die is held to: few for a crude bias, many for a subtle one.
_FIRMNESS = (10, 80)


def evidence(faces: Sequence[int]) -> float:
    """As a logarithm. The stake goes in thirds on high or low, on one face, and on any shape."""
    sides, total = len(faces), sum(faces)
    high = max(1, round(sides * 0.37))  # the hits: 5 and 6, 7 to 10, or a Fate die's plus
    groups = [(sum(faces[-high:]), high, 1 / 3), *((n, 1, 1 / 3 / sides) for n in faces)]
    bets = [([(n, size), (total - n, sides - size)], stake) for n, size, stake in groups]
    bets.append(([(n, 1) for n in faces], 1 / 3))
    wins = [
        _likelihood_ratio(counts, firmness) + log(stake / len(_FIRMNESS))
        for counts, stake in bets
        for firmness in _FIRMNESS
    ]
    best = max(wins)
    return best + log(sum(exp(win - best) for win in wins))


def _likelihood_ratio(groups: Sequence[tuple[int, int]], firmness: int) -> float:
    """Of a Dirichlet mixture over a fair die. A group is a count, and how many faces it covers."""
    total, sides = map(sum, zip(*groups, strict=True))
    ratio = lgamma(firmness) - lgamma(firmness + total)
    for count, size in groups:
        fair = size / sides
        ratio += lgamma(firmness * fair + count) - lgamma(firmness * fair) - count * log(fair)
    return ratio


def chance(faces: Sequence[int], comparisons: int = 1) -> float:
    """At most how often fair dice ever look this uneven, in any of so many sets."""
    return exp(min(0, log(comparisons) - evidence(faces)))


def verdict(faces: Sequence[int], comparisons: int = 1) -> Verdict:
    if chance(faces, comparisons) <= FALSE_ALARMS:
        return "suspect"
    return "too-few" if sum(faces) < DICE_PER_FACE * len(faces) else "no-sign"
