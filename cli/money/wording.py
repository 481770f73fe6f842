"""Payments in words."""

from collections.abc import Iterable

from nuyen.events.amounts import yen
from nuyen.events.entry import Entry
from nuyen.events.money import AccountAdded, AddAccount, Hidden, OpenBalance, Paid, Pay

from ..wording import headlines, tells


def mix(payments: Iterable[Paid]) -> str:
    """Like "¥500", "¥500 dirty" or "¥500 (¥200 clean, ¥300 dirty)"."""
    sums = [0, 0]
    for payment in payments:
        sums[payment.dirty] += payment.amount
    clean, dirty = sums
    if clean and dirty:
        return f"{yen(clean + dirty)} ({yen(clean)} clean, {yen(dirty)} dirty)"
    return f"{yen(dirty)} dirty" if dirty else yen(clean)


@headlines
def pay(intent: Pay, entry: Entry) -> str:
    return f"{intent.payer} pays {intent.payee} {mix(entry.every(Paid))}"


@headlines
def add_account(intent: AddAccount, entry: Entry) -> str:
    return f"{intent.who} opens the account {intent.account}"


@headlines
def open_balance(intent: OpenBalance, entry: Entry) -> str:
    return f"{intent.holder} starts with {mix(entry.every(Paid))}"


@headlines
def hidden(intent: Hidden, entry: Entry) -> str:
    return "; ".join(map(paid, entry.every(Paid)))


@tells
def paid(event: Paid) -> str:
    if event.laundered:
        return f"{yen(event.amount)} comes out clean for {event.payee}"
    purpose = f": {event.purpose}" if event.purpose else ""
    kind = "dirty" if event.dirty else "clean"
    return f"{event.payer} pays {event.payee} {yen(event.amount)} {kind}{purpose}"


@tells
def account_added(event: AccountAdded) -> str:
    return f"pay into it as {event.who}:{event.account}"
