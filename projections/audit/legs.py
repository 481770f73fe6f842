"""The payments of the story, as rows of the `legs` table."""

from collections.abc import Iterator
from typing import NamedTuple

from nuyen.events.entry import number_at, time_at
from nuyen.events.fact import Moment, Money, folded

from ..money import Account, own_books
from ..view import View


class Leg(NamedTuple):
    """One payment. Legs sort in story order."""

    place: int
    turn: int  # within its entry, from 0
    payer: str
    left_dirty: int
    sent: int | None  # all that has left the payer's balance so far; None for an outsider
    payee: str
    arrived_dirty: int
    received: int | None  # the same, into the payee's
    amount: Money
    purpose: str = ""
    source: int = 0

    @property
    def entry(self) -> int:
        return number_at(self.place)

    @property
    def time(self) -> Moment:
        return time_at(self.place)

    @property
    def laundered(self) -> bool:
        return self.left_dirty > self.arrived_dirty


def legs(view: View, where: str, *values: object, order: str = "place, leg") -> Iterator[Leg]:
    # The plus keeps SQLite from preferring the primary key to the index that `where` suits.
    query = f"SELECT * FROM legs WHERE {where} AND amount AND +place <= ? ORDER BY {order}"
    return map(Leg._make, view.db.execute(query, (*values, view.until)))


def owner_of(holder: str) -> str:
    return holder.partition(":")[0]


def accounts_of(view: View, holder: str) -> list[Account]:
    """All of a character's accounts, or the one in NAME:ACCOUNT."""
    name, colon, account = holder.partition(":")
    who = own_books(view.state, name)
    if not colon:
        return view.state.all(Account, who)
    if folded(account) in ("", "main"):
        return [view.state.get(Account, who, "") or Account(who)]
    hint = "`account list` shows them."
    return [view.state.look_up(Account, "account", who, account, hint=hint)]
