"""Who owes whom, and by when."""

from collections.abc import Iterator
from typing import Annotated

from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment
from nuyen.events.debts import ChargeInterest, Cleared, InterestCharged, Owed, Terms
from nuyen.events.fact import Moment, Money, Month, Name, Value
from nuyen.events.people import WORLD

from .people import called, party
from .record import Due, Figure, Record, at_month_end, evolves, falls_due
from .state import State


class Debt(Record, kind="debts.debt", key=("debtor", "creditor", "label")):
    """Debts on the same terms are one."""

    debtor: Name
    creditor: Name
    label: str
    terms: Terms
    entry: int  # the one that opened it
    owes: Annotated[Money, Figure(settable=False)] = 0  # a kept repayment can overpay it
    charged: Month = 0  # the last month whose interest is in it

    def is_overdue(self, now: Moment) -> bool:
        return self.owes > 0 and self.terms.due is not None and self.terms.due < now


class DebtRow(Value):
    debtor: Name
    creditor: Name
    amount: Money
    due: Moment | None
    overdue: bool
    monthly_interest: str | None
    reason: str
    secret: bool


def say_percent(hundredths: int) -> str:
    return f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".") + "%"


def say_terms(terms: Terms) -> str:
    due = "" if terms.due is None else f"due {say_moment(terms.due)}"
    monthly = f"{say_percent(terms.monthly)} a month" * bool(terms.monthly)
    return ", ".join(filter(None, [terms.reason, due, monthly, "secret" * terms.hidden]))


def owed_to(state: State, debtor: str, creditor: str) -> list[Debt]:
    """In the order of repayment: what is due soonest, then the oldest."""
    debts = [
        debt for debt in state.all(Debt, debtor) if debt.creditor == creditor and debt.owes > 0
    ]
    return sorted(debts, key=lambda debt: (debt.terms.due is None, debt.terms.due, debt.entry))


def debt_rows(state: State, name: str | None = None) -> list[DebtRow]:
    who = name and party(state, name).id
    return [
        DebtRow(
            debt.debtor, debt.creditor, debt.owes, terms.due, debt.is_overdue(state.now),
            say_percent(terms.monthly) if terms.monthly else None, terms.reason, terms.hidden,
        )
        for debt in state.all(Debt)
        for terms in [debt.terms]
        if not who or who in (debt.debtor, debt.creditor)
    ]  # fmt: skip


@evolves
def owed(state: State, event: Owed) -> None:
    key = event.debtor, event.creditor, say_terms(event.terms)
    state.add(state.get(Debt, *key) or Debt(*key, event.terms, state.entry), owes=event.amount)


@evolves
def cleared(state: State, event: Cleared) -> None:
    debt = state.need(Debt, event.debtor, event.creditor, say_terms(event.terms))
    if event.closes:
        state.drop(debt)
    else:
        state.add(debt, owes=-event.amount)


@evolves
def interest_charged(state: State, event: InterestCharged) -> None:
    debt = state.need(Debt, event.debtor, event.creditor, say_terms(event.terms))
    state.add(debt.but(charged=event.month), owes=event.amount)


@at_month_end(40)
def interest(state: State, month: Month) -> Iterator[ChargeInterest]:
    bearing = (debt for debt in state.all(Debt) if debt.terms.monthly and debt.charged < month)
    for debtor, creditor, hidden in dict.fromkeys(
        (debt.debtor, debt.creditor, debt.terms.hidden) for debt in bearing if debt.owes > 0
    ):
        if not any(party(state, who).retired for who in (debtor, creditor)):
            yield ChargeInterest(debtor, creditor, month, hidden)


@falls_due
def dated_debts(state: State) -> Iterator[Due]:
    for row in debt_rows(state):
        # Arrears and fines have no date.
        if row.amount > 0 and (row.due is not None or row.creditor == WORLD):
            what = f"owes {called(state, row.creditor)} {yen(row.amount)}"
            what += f" ({row.reason})" * bool(row.reason) + ", overdue" * row.overdue
            yield Due(row.due, row.debtor, what)
