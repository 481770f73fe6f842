"""Accounts, each with a clean and a dirty balance."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from nuyen.events.entry import Entry
from nuyen.events.fact import Holder, Moment, Money, Name, SignedMoney, Value
from nuyen.events.money import AccountAdded, Paid
from nuyen.events.refusal import Refusal

from .people import character, characters, keeps_books
from .record import Figure, Record, evolves
from .state import State


class Account(Record, kind="money.account", key=("who", "name")):
    """The main account has no name. The totals received give each nuyen its place in a trail."""

    always_seen = True

    who: Name
    name: str = ""
    clean: Annotated[Money, Figure(settable=False)] = 0
    dirty: Annotated[Money, Figure(settable=False)] = 0
    clean_in: int = 0
    dirty_in: int = 0

    @property
    def holder(self) -> str:
        return f"{self.who}:{self.name}" if self.name else self.who

    def held(self, dirty: bool) -> Money:
        return self.dirty if dirty else self.clean


class Balance(Value):
    name: Name
    clean: Money
    dirty: Money


class Movement(Value):
    """A line of a register: one payment, and the character's balances after it."""

    entry: int
    game_time: Moment
    payer: Holder
    payee: Holder
    amount: Money
    clean_change: SignedMoney
    dirty_change: SignedMoney
    clean: Money
    dirty: Money
    purpose: str
    note: str


def account(state: State, holder: str) -> Account | None:
    """None for an outsider."""
    who, _, name = holder.partition(":")
    return state.get(Account, who, name) or (
        Account(who, name) if keeps_books(state, who) else None
    )


def balance(state: State, who: str) -> Balance:
    """All of a character's accounts together."""
    accounts = state.all(Account, who)
    return Balance(who, sum(a.clean for a in accounts), sum(a.dirty for a in accounts))


def own_books(state: State, name: str) -> str:
    """The id of a character whose books this view holds."""
    found = character(state, name)
    if not keeps_books(state, found.id):
        raise Refusal(f"This view does not hold {found.name}'s books.", "leave out --as.")
    return found.id


def balances(state: State, name: str | None = None) -> list[Balance]:
    if name:
        return [balance(state, own_books(state, name))]
    rows = ((found, balance(state, found.id)) for found in characters(state, retired=True))
    return [row for found, row in rows if not found.retired or row.clean or row.dirty]


def movements(opening: Balance, entries: Iterable[Entry]) -> Iterator[Movement]:
    who, clean, dirty = opening.name, opening.clean, opening.dirty
    for entry in entries:
        for paid in entry.every(Paid):
            pays, is_paid = (holder.partition(":")[0] == who for holder in (paid.payer, paid.payee))
            if pays or is_paid:
                change = [0, 0]
                change[paid.dirty] -= paid.amount * pays
                change[paid.arrives_dirty] += paid.amount * is_paid
                clean, dirty = clean + change[0], dirty + change[1]
                yield Movement(
                    entry.number, entry.time, paid.payer, paid.payee, paid.amount, change[0],
                    change[1], clean, dirty, paid.purpose, entry.note,
                )  # fmt: skip


@evolves
def paid(state: State, event: Paid) -> None:
    sent = received = None
    amount, left, arrived = event.amount, event.dirty, event.arrives_dirty
    if a := account(state, event.payer):
        clean, dirty = (a.clean, a.dirty - amount) if left else (a.clean - amount, a.dirty)
        state.put(Account(a.who, a.name, clean, dirty, a.clean_in, a.dirty_in))
        sent = a.dirty_in - dirty if left else a.clean_in - clean
    if a := account(state, event.payee):
        clean, dirty = (0, amount) if arrived else (amount, 0)
        totals = a.clean_in + clean, a.dirty_in + dirty
        state.put(Account(a.who, a.name, a.clean + clean, a.dirty + dirty, *totals))
        received = totals[arrived]
    state.legs.append((
        event.payer, int(left), sent, event.payee, int(arrived), received, event.amount,
        event.purpose, event.source,
    ))  # fmt: skip


@evolves
def account_added(state: State, event: AccountAdded) -> None:
    state.put(Account(event.who, event.account))
