"""Playing a fixer's coming months many times over, by the rules that record them."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from nuyen.events.calendar import add_months, month_end, month_of
from nuyen.events.fact import Money, Month, Value, fields_of
from nuyen.events.fixer import DoBusiness, SetOrder, Status
from nuyen.events.money import Paid
from nuyen.projections.fixer.month_end import business, first_rent, standing_orders
from nuyen.projections.fixer.records import Fixer, heat, laundry
from nuyen.projections.lifestyle import rent
from nuyen.projections.money import balance
from nuyen.projections.state import State
from nuyen.projections.view import View

from ..cup import Dice
from ..rules import decide, follow
from .standing import LADDER

MONTH_END = (business, standing_orders, first_rent, rent)
Sample = tuple[Money, Money, Money, Status, bool]  # income, clean, dirty, status, arrested


class Outlook(Value):
    """One month over all runs. Low and high leave out the worst and the best tenth."""

    policy: str
    month: Month
    income_low: Money
    income_median: Money
    income_high: Money
    clean_median: Money
    dirty_median: Money
    status_chances: dict[str, float]  # the share of runs at each
    arrest_chance: float  # the share of runs that have come to one by now


def forecast(
    view: View, one: Fixer, policy: str, order: SetOrder | None, months: int, runs: int
) -> Iterator[Outlook]:
    """Without an order, the fixer's own stands."""
    add_months(view.now, months + 1)  # refuses to run off the calendar
    first = max(month_of(view.now), one.rolled + 1)
    span = range(month_of(view.now), first + months)
    played = [list(_run(view, one.who, order, span, run))[-months:] for run in range(runs)]
    for month, samples in enumerate(zip(*played, strict=True), first):
        income, clean, dirty, statuses, arrests = map(sorted, zip(*samples, strict=True))
        at = Counter(statuses)
        yield Outlook(
            policy, month, income[runs // 10], income[runs // 2], income[-1 - runs // 10],
            clean[runs // 2], dirty[runs // 2], {status: at[status] / runs for status in LADDER},
            sum(arrests) / runs,
        )  # fmt: skip


def _run(view: View, who: str, order: SetOrder | None, span: range, run: int) -> Iterator[Sample]:
    # No campaign's seed can hold a NUL, so a forecast foretells no real die.
    seed, state = f"forecast\0{run}", State(view.db, view.until)
    state.now = view.now
    if order and (order.wash or laundry(state, who).order):
        decide(order, state, Dice(seed, 0))
    for month in span:
        state.now, income = month_end(month), 0
        # Numbered by month and stage, so that every policy meets the same luck.
        for number, stage in zip(count(month * len(MONTH_END)), MONTH_END):
            for intent in [
                intent for intent in stage(state, month) if fields_of(intent)["who"] == who
            ]:
                outcome = follow(intent, state, Dice(seed, number))
                if isinstance(intent, DoBusiness):
                    income = sum(paid.amount for paid in outcome.events if isinstance(paid, Paid))
        held, one = balance(state, who), state.need(Fixer, who)
        yield (
            income,
            held.clean,
            held.dirty,
            one.status,
            one.in_custody or heat(state, who).arrested,
        )
