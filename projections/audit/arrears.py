"""Checks for what has been left too long."""

from collections.abc import Iterator
from itertools import pairwise

from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment
from nuyen.events.entry import number_at

from ..debts import Debt
from ..fixer.records import Fixer
from ..fixer.tables import ABOVE_THE_BANDS, MONEY_BANDS
from ..money import balance
from ..people import party
from ..view import View
from .finding import Finding
from .why import why

_LATEST = 5  # entries named for a dirty balance


def overdue_debts(view: View) -> Iterator[Finding]:
    for debt in sorted(view.state.all(Debt), key=lambda debt: debt.entry):
        if debt.is_overdue(view.now) and (due := debt.terms.due):
            debtor, creditor = view.name(debt.debtor), view.name(debt.creditor)
            what = f"{debtor} still owes {creditor} {yen(debt.owes)}, due {say_moment(due)}."
            yield Finding((debt.entry,), (debt.debtor, debt.creditor), what, debt.owes)


def near_a_police_band(view: View) -> Iterator[Finding]:
    """Fixers whose dirty money is in the top fifth of its band. The police are the GM's secret."""
    for fixer in view.state.all(Fixer) if view.viewer is None else ():
        who, dirty = fixer.who, balance(view.state, fixer.who).dirty
        for (top, now), (_, then) in pairwise([*MONEY_BANDS, (0, ABOVE_THE_BANDS)]):
            if 4 * top < 5 * dirty <= 5 * top and not party(view.state, who).retired:
                (reasons,) = why(view, who, "dirty", last=_LATEST)
                what = (
                    f"{view.name(who)} holds {yen(dirty)} dirty. "
                    f"Above {yen(top)}, the police's target drops by {now - then}."
                )
                entries = tuple(number_at(turn.place) for turn in reasons.turns)
                yield Finding(entries, (who,), what, dirty)
