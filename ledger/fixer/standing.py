"""Moving a fixer up and down: status, and the setbacks that come and go."""

from collections.abc import Iterator

from nuyen.events.fixer import Setback, StandingChanged, Status
from nuyen.projections.fixer.records import BEST_REPUTATION, Fixer
from nuyen.projections.fixer.tables import STATUSES

LADDER = tuple(STATUSES)
# What each adds to Reputation, Police Trouble and the Income Multiplier while it lasts.
SETBACKS: dict[Setback, tuple[int, int, int]] = {
    "poor": (1, 0, 0),
    "slump": (0, 1, -20),
    "failed-laundering": (0, 1, 0),
}


def shifted(fixer: Fixer, reputation: int = 0, trouble: int = 0, multiplier: int = 0) -> Fixer:
    return fixer.but(
        reputation=max(BEST_REPUTATION, fixer.reputation + reputation),
        police_trouble=max(0, fixer.police_trouble + trouble),
        income_multiplier=max(0, fixer.income_multiplier + multiplier),
    )


def suffering(fixer: Fixer, setback: Setback) -> Fixer:
    """Setbacks do not stack."""
    if setback in fixer.setbacks:
        return fixer
    return shifted(fixer, *SETBACKS[setback]).but(setbacks=(*fixer.setbacks, setback))


def rid_of(fixer: Fixer, setback: Setback) -> Fixer:
    if setback not in fixer.setbacks:
        return fixer
    rest = tuple(other for other in fixer.setbacks if other != setback)
    return shifted(fixer, *(-by for by in SETBACKS[setback])).but(setbacks=rest)


def ranked(fixer: Fixer, status: Status) -> Fixer:
    """A new status changes the multiplier, and nothing else."""
    if status == fixer.status:
        return fixer
    slump = SETBACKS["slump"][2] * ("slump" in fixer.setbacks)
    return fixer.but(status=status, income_multiplier=STATUSES[status].income_multiplier + slump)


def promoted(fixer: Fixer, levels: int) -> Fixer:
    rung = LADDER.index(fixer.status) + levels
    return ranked(fixer, LADDER[max(0, min(rung, len(LADDER) - 1))])


def change(old: Fixer, new: Fixer) -> Iterator[StandingChanged]:
    if new != old:
        yield StandingChanged(
            old.who,
            new.status if new.status != old.status else None,
            new.reputation - old.reputation,
            new.police_trouble - old.police_trouble,
            new.income_multiplier - old.income_multiplier,
            tuple(setback for setback in new.setbacks if setback not in old.setbacks),
            tuple(setback for setback in old.setbacks if setback not in new.setbacks),
        )
