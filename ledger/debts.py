"""Rules for lending, repaying and forgiving."""

from typing import Literal

from nuyen.events.amounts import MOST, divide_up, yen
from nuyen.events.calendar import say_moment
from nuyen.events.debts import (
    AddDebt,
    ChargeInterest,
    Cleared,
    Forgive,
    InterestCharged,
    Lend,
    Owed,
    Repay,
    Terms,
)
from nuyen.events.fact import Money, Span
from nuyen.events.money import Purse
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, within
from nuyen.projections.debts import Debt, owed_to, say_percent
from nuyen.projections.people import called
from nuyen.projections.state import State

from .cup import Dice
from .money import positive, spend, spendable
from .rules import Events, decides

WHOLE = 100_00  # a hundred percent


def pay_or_owe(state: State, who: str, amount: Money, purpose: str, purse: Purse = "") -> Events:
    """To the world, from all accounts and clean money first. A shortfall becomes a debt."""
    paid = min(amount, spendable(state, who, purse or "clean-first", every_account=True))
    yield from spend(state, who, WORLD, paid, purpose, purse, "clean-first", every_account=True)
    if paid < amount:
        yield Owed(who, WORLD, amount - paid, Terms(reason=f"{purpose} arrears"))


def _parties(state: State, *holders: str) -> tuple[str, str]:
    debtor, creditor = (holder.partition(":")[0] for holder in holders)
    if debtor == creditor:
        raise Refusal(f"{called(state, debtor)} is on both sides of that.", "name two parties.")
    return debtor, creditor


def _terms(state: State, terms: Terms, span: Span) -> Terms:
    within("Monthly interest, in hundredths of a percent,", terms.monthly, 0, WHOLE)
    return terms.but(due=state.now + span if span else terms.due, hidden=state.secret)


@decides
def lend(intent: Lend, state: State, dice: Dice) -> Events:
    debtor, creditor = _parties(state, intent.borrower, intent.lender)
    amount = positive(intent.amount, "A loan")
    rate = within("Interest, in hundredths of a percent,", intent.interest, 0, 10 * WHOLE)
    if (due := intent.terms.due) is not None and due < state.now:
        raise Refusal(f"{say_moment(due)} has passed.", "enter an old debt with `debt add`.")
    yield from spend(state, intent.lender, intent.borrower, amount, "loan", intent.purse)
    if rate:
        interest = (f"{say_percent(rate)} interest", divide_up(amount * rate, WHOLE))
        amount = dice.work_out("owed", ("lent", amount), interest, at_least=1, unit="money")
    yield Owed(debtor, creditor, amount, _terms(state, intent.terms, intent.within))


@decides
def add_debt(intent: AddDebt, state: State, dice: Dice) -> Events:
    pair = _parties(state, intent.debtor, intent.creditor)
    yield Owed(*pair, positive(intent.amount, "A debt"), _terms(state, intent.terms, intent.within))


def _open_to(state: State, debtor: str, creditor: str) -> list[Debt]:
    """A secret entry settles secret debts, and an open one the rest, so players' books add up."""
    debts = owed_to(state, debtor, creditor)
    if (same := [debt for debt in debts if debt.terms.hidden == state.secret]) or not debts:
        return same
    how = "leave out" if state.secret else "add"
    raise Refusal(f"That debt is {'not ' * state.secret}secret.", f"{how} --secret.")


def _amount_owed(state: State, debtor: str, creditor: str, asked: Money | None) -> Money:
    total = sum(debt.owes for debt in _open_to(state, debtor, creditor))
    one, other = called(state, debtor), called(state, creditor)
    if not total:
        turned = owed_to(state, creditor, debtor)
        hint = f"{other} owes {one}; name the debtor first." if turned else "`debts` lists them."
        raise Refusal(f"{one} owes {other} nothing.", hint)
    if asked is not None and positive(asked, "An amount") > total:
        hint = "leave the amount out to clear it all."
        raise Refusal(f"{one} owes {other} only {yen(total)}, not {yen(asked)}.", hint)
    return asked or total


def _clear(
    state: State, debtor: str, creditor: str, amount: Money, how: Literal["repaid", "forgiven"]
) -> Events:
    for debt in _open_to(state, debtor, creditor):
        if part := min(amount, debt.owes):
            amount -= part
            yield Cleared(debtor, creditor, part, debt.terms, how, closes=part == debt.owes)


@decides
def repay(intent: Repay, state: State, dice: Dice) -> Events:
    pair = _parties(state, intent.debtor, intent.creditor)
    amount = _amount_owed(state, *pair, intent.amount)
    yield from spend(state, intent.debtor, intent.creditor, amount, "repayment", intent.purse)
    yield from _clear(state, *pair, amount, "repaid")


@decides
def forgive(intent: Forgive, state: State, dice: Dice) -> Events:
    pair = _parties(state, intent.debtor, intent.creditor)
    return _clear(state, *pair, _amount_owed(state, *pair, intent.amount), "forgiven")


@decides
def charge_interest(intent: ChargeInterest, state: State, dice: Dice) -> Events:
    pair = intent.debtor, intent.creditor
    debts = [d for d in owed_to(state, *pair) if d.terms.monthly and d.charged < intent.month]
    if not (debts := [debt for debt in debts if debt.terms.hidden == intent.hidden]):
        raise Refusal(f"{called(state, intent.debtor)} owes nothing that bears interest.")
    for debt in debts:
        amount = min(divide_up(debt.owes * debt.terms.monthly, WHOLE), max(0, MOST - debt.owes))
        yield InterestCharged(*pair, amount, debt.terms, intent.month)
