"""A fixer's working week. Hours are summed in quarters, in which the formula is exact."""

from typing import NamedTuple

from nuyen.events.amounts import NUYEN, divide_up
from nuyen.events.fact import Money

from ..game import Setting
from ..people import sheet
from ..state import State
from .records import Worker

WAGES = Setting(
    "fixer.wages",
    ("once", "four-times"),
    "How often in a month a network is paid for its weekly hours.",
)
LEAST_HOURS = 2
WAKING_HOURS = 112
MOST_DELEGATED = 90  # percent
CREW_SHARE = 60  # percent
HOURS_PER_MULTIPLIER = 5  # an hour costs a fifth of the Income Multiplier


class Week(NamedTuple):
    needed: int
    delegated: int
    paid_hours: int  # in a month

    @property
    def own(self) -> int:
        return self.needed - self.delegated

    @property
    def break_even(self) -> int:
        """The business roll that covers the wages in an average month."""
        return divide_up(self.paid_hours, HOURS_PER_MULTIPLIER)

    def wages(self, multiplier: int) -> Money:
        return self.paid_hours * multiplier * NUYEN // HOURS_PER_MULTIPLIER


def hours_needed(state: State, who: str) -> int:
    rating = sheet(state, who).rating
    hours = (rating("private-enterprising") + 4) ** 2 - rating("equipment-acquisition")
    return max(LEAST_HOURS, hours)


def most_quarters(worker: Worker, needed: int) -> int:
    if worker.crew:
        return 4 * (needed * CREW_SHARE // 100)
    return (worker.private_enterprising + 4) ** 2 + worker.equipment_acquisition


def quarters(worker: Worker, needed: int) -> int:
    most = most_quarters(worker, needed)
    return most if worker.hours is None else min(most, 4 * worker.hours)


def whole_hours(quarter_hours: int) -> int:
    return (quarter_hours + 2) // 4


def week(state: State, who: str) -> Week:
    needed = hours_needed(state, who)
    offered = whole_hours(sum(quarters(worker, needed) for worker in state.all(Worker, who)))
    delegated = min(offered, needed * MOST_DELEGATED // 100)
    return Week(
        needed, delegated, delegated and delegated * (1 if WAGES.of(state) == "once" else 4)
    )
