"""Debts in words."""

from nuyen.events import debts
from nuyen.events.amounts import yen
from nuyen.events.calendar import say_month
from nuyen.events.entry import Entry
from nuyen.events.money import Paid
from nuyen.projections.debts import say_terms

from ..money.wording import mix
from ..wording import headlines, tells


def _on(terms: debts.Terms) -> str:
    return f" ({words})" if (words := say_terms(terms)) else ""


@headlines
def lend(intent: debts.Lend, entry: Entry) -> str:
    debt = entry.find(debts.Owed)
    back = f" for {yen(debt.amount)} back" if debt and debt.amount != intent.amount else ""
    terms = _on(debt.terms) if debt else ""
    return f"{intent.lender} lends {intent.borrower} {mix(entry.every(Paid))}{back}{terms}"


@headlines
def add_debt(intent: debts.AddDebt, entry: Entry) -> str:
    return "".join(map(owed, entry.every(debts.Owed)))


@headlines
def repay(intent: debts.Repay, entry: Entry) -> str:
    return f"{intent.debtor} repays {intent.creditor} {mix(entry.every(Paid))}"


@headlines
def forgive(intent: debts.Forgive, entry: Entry) -> str:
    amount = sum(event.amount for event in entry.every(debts.Cleared))
    return f"{intent.creditor} forgives {intent.debtor} {yen(amount)}"


@headlines
def charge_interest(intent: debts.ChargeInterest, entry: Entry) -> str:
    amount = yen(sum(event.amount for event in entry.every(debts.InterestCharged)))
    return f"{intent.debtor} owes {intent.creditor} {amount} interest for {say_month(intent.month)}"


@tells
def owed(event: debts.Owed) -> str:
    return f"{event.debtor} owes {event.creditor} {yen(event.amount)}{_on(event.terms)}"


@tells
def cleared(event: debts.Cleared) -> str:
    rest = ", which ends the debt" if event.closes else " of the debt"
    return f"{yen(event.amount)} is {event.how}{rest}{_on(event.terms)}"


@tells
def interest_charged(event: debts.InterestCharged) -> str:
    return f"{yen(event.amount)} is added to the debt{_on(event.terms)}"
