"""Point buy and stances, and how twelve dice become a stat block."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import accumulate, combinations_with_replacement, compress

from nuyen.events.npcs import Ranks, Scores, Stance
from nuyen.projections.npcs import ABILITIES, ABILITY_OF

POINT_BUY = {
    6: -6, 7: -4, 8: -2, 9: -1, 10: 0, 11: 1, 12: 2, 13: 3, 14: 5, 15: 7, 16: 10, 17: 13, 18: 17,
}  # fmt: skip
LOWEST, LOWEST_GENERATED, HIGHEST = 6, 7, 18
MOST_POINTS = 60
SKILLS, MOST_RANKS = 6, 4

STANCE_OF: dict[str, Stance] = {
    "str": "tough", "dex": "fast", "con": "tough", "int": "vulnerable", "wis": "fast",
    "cha": "vulnerable",
}  # fmt: skip
STANDS_OUT = 15

TALENT_DIE, SKILL_DIE = 20, 100
_LEAST_GAP = 3  # between the best score and the worst, as in the flattest printed example


def cost(scores: Iterable[int]) -> int:
    return sum(POINT_BUY[score] for score in scores)


def stance(scores: Scores) -> Stance:
    best = max(ABILITIES, key=scores.__getitem__)
    return STANCE_OF[best] if scores[best] >= STANDS_OUT else "determined"


@cache
def _spreads(points: int) -> list[tuple[int, ...]]:
    """Every set of six scores, lowest first, that costs exactly this much."""
    every = partial(combinations_with_replacement, r=len(ABILITIES))
    scores = range(LOWEST_GENERATED, HIGHEST + 1)
    costs = map(sum, every(POINT_BUY[score] for score in scores))
    affordable = compress(every(scores), map(points.__eq__, costs))
    return [one for one in affordable if one[-1] - one[0] >= _LEAST_GAP]


def scores_from(talent: Sequence[int], points: int) -> Scores:
    """The spread most like the dice in shape, where two pips stand for a point of score."""
    # The total picks where ties start, so that they favour no ability.
    count = len(ABILITIES)
    order = sorted(range(count), key=lambda at: (talent[at], (at + sum(talent)) % count))

    def misfit(spread: tuple[int, ...]) -> int:
        gaps = [2 * score - talent[at] for score, at in zip(spread, order, strict=True)]
        return count * sum(gap * gap for gap in gaps) - sum(gaps) ** 2

    best = min(_spreads(points), key=misfit)
    return {ability: best[order.index(at)] for at, ability in enumerate(ABILITIES)}


def ranks_from(picks: Sequence[int], scores: Scores) -> Ranks:
    """Each die picks a skill, the first from the best ability. Good scores draw picks and ranks."""
    aptitude = {skill: max(1, scores[ability] - 8) for skill, ability in ABILITY_OF.items()}
    ranks: Ranks = {}
    for die in picks:
        least = 0 if ranks else max(aptitude.values())
        left = [skill for skill in aptitude if skill not in ranks and aptitude[skill] >= least]
        bands = list(accumulate(aptitude[skill] ** 2 for skill in left))
        point = (die - 1) * bands[-1] // SKILL_DIE
        ranks[left[sum(top <= point for top in bands)]] = 1
    for _ in range(scores["int"] - len(ranks)):
        room = [skill for skill in ranks if ranks[skill] < MOST_RANKS]
        ranks[max(room, key=lambda skill: 12 * aptitude[skill] // ranks[skill])] += 1
    return dict(sorted(ranks.items()))
