"""Loans and other debts. Percentages are in hundredths of a percent."""

from typing import Literal

from .fact import Event, Holder, Intent, Moment, Money, Month, Name, Span, Value
from .money import Purse


class Terms(Value):
    """What tells one debt from another between the same two parties."""

    due: Moment | None = None
    monthly: int = 0  # interest added at each month end
    reason: str = ""
    hidden: bool = False  # opened by a secret entry, and so kept apart from what players know


class Lend(Intent, kind="debts.loan"):
    lender: Holder
    borrower: Holder
    amount: Money
    terms: Terms = Terms()
    within: Span = 0  # due this long after the entry
    interest: int = 0  # added once
    purse: Purse = ""


class AddDebt(Intent, kind="debts.add"):
    """An old debt: no cash moves."""

    debtor: Name
    creditor: Name
    amount: Money
    terms: Terms = Terms()
    within: Span = 0


class Repay(Intent, kind="debts.repay"):
    debtor: Holder
    creditor: Holder
    amount: Money | None = None  # else all
    purse: Purse = ""


class Forgive(Intent, kind="debts.forgive"):
    debtor: Name
    creditor: Name
    amount: Money | None = None


class ChargeInterest(Intent, kind="debts.interest"):
    debtor: Name
    creditor: Name
    month: Month
    hidden: bool = False


class Owed(Event, kind="debts.owed"):
    debtor: Name
    creditor: Name
    amount: Money
    terms: Terms = Terms()


class Cleared(Event, kind="debts.cleared"):
    """`closes` says that nothing of this debt is left."""

    debtor: Name
    creditor: Name
    amount: Money
    terms: Terms
    how: Literal["repaid", "forgiven"]
    closes: bool


class InterestCharged(Event, kind="debts.interest-charged"):
    debtor: Name
    creditor: Name
    amount: Money
    terms: Terms
    month: Month
