"""Checks for what has been left too long."""

from collections.abc import Iterator

from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment

from ..debts import Debt
from ..view import View
from .finding import Finding


def overdue_debts(view: View) -> Iterator[Finding]:
    for debt in sorted(view.state.all(Debt), key=lambda debt: debt.entry):
        if (due := debt.terms.due) is not None and due < view.now:
            debtor, creditor = view.name(debt.debtor), view.name(debt.creditor)
            what = f"{debtor} still owes {creditor} {yen(debt.owes)}, due {say_moment(due)}."
            yield Finding((debt.entry,), (debt.debtor, debt.creditor), what, debt.owes)
