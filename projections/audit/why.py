"""The entries behind a figure, read backward from today so that the latest cost the least."""

from collections.abc import Iterator
from heapq import merge
from itertools import groupby, islice
from typing import Any, NamedTuple

from nuyen.events.fact import folded, marks

from ..figures import Reading, find_figure, key_words
from ..money import Account, own_books
from ..people import find_party
from ..state import read_record, slot_of
from ..view import View
from .legs import accounts_of, legs, owner_of

_BALANCES = {"clean": False, "dirty": True, "unlaundered": True}  # is it the dirty one?
_VERSIONS = """SELECT place, value FROM records
    WHERE kind = ? AND owner = ? AND rest = ? AND place <= ? ORDER BY place DESC"""


class Turn(NamedTuple):
    """What one entry did to the figure. None stands for no such figure."""

    place: int
    before: Any
    after: Any


class Reasons(NamedTuple):
    owner: str
    figure: str
    of: str  # the account, contact or item, if the owner has one figure for each
    value: Any
    marks: frozenset[Any]
    turns: list[Turn]  # oldest first
    complete: bool


def why(view: View, name: str, figure: str, of: str = "", last: int | None = None) -> list[Reasons]:
    """With `last`, only that many of the latest changes."""
    who = find_party(view.state, owner_of(name))
    if who and who.character:
        own_books(view.state, who.id)
        if (dirty := _BALANCES.get(folded(figure))) is not None:
            return [_balance(view, who.id, of or name.partition(":")[2], dirty, last)]
    found = []
    for reading in find_figure(view.state, name, figure, of):
        owner, rest = key_words(view.state, reading.record)
        turns = _latest(_turns(view, reading), last)
        found.append(Reasons(owner, reading.name, rest, reading.value, reading.marks, *turns))
    return found


def _latest(turns: Iterator[Turn], last: int | None) -> tuple[list[Turn], bool]:
    return list(islice(turns, last))[::-1], next(turns, None) is None


def _turns(view: View, reading: Reading) -> Iterator[Turn]:
    cls, owner, rest = slot_of(type(reading.record), reading.record.key)
    since, after = 0, reading.value
    for place, stored in view.db.execute(_VERSIONS, (cls.kind, owner, rest, view.until)):
        before = getattr(read_record(cls, stored), reading.field, None)
        before = before.get(reading.name) if isinstance(before, dict) else before
        if before != after:
            yield Turn(since, before, after)
        since, after = place, before
    if after is not None:
        yield Turn(since, None, after)


def _balance(view: View, who: str, of: str, dirty: bool, last: int | None) -> Reasons:
    """All accounts together, as `balance` gives it, unless `of` picks one."""
    accounts = accounts_of(view, f"{who}:{of}" if of else who)
    held, figure = sum(a.held(dirty) for a in accounts), "dirty" if dirty else "clean"
    of = of and (accounts[0].name or "main")
    turns = _latest(_payments(view, accounts, dirty, held), last)
    return Reasons(view.name(who), figure, of, held, marks(Account)[figure], *turns)


def _payments(view: View, accounts: list[Account], dirty: bool, held: int) -> Iterator[Turn]:
    """From the legs, since an account's record also changes with its other balance."""
    flows = []
    for a in accounts:
        came = a.dirty_in if dirty else a.clean_in
        into = "payee = ? AND arrived_dirty = ? AND received <= ?"
        out_of = "payer = ? AND left_dirty = ? AND sent <= ?"
        income = legs(view, into, a.holder, dirty, came, order="received DESC")
        spent = legs(view, out_of, a.holder, dirty, came - a.held(dirty), order="sent DESC")
        flows.append((leg.place, leg.amount) for leg in income)
        flows.append((leg.place, -leg.amount) for leg in spent)
    for place, parts in groupby(merge(*flows, key=lambda flow: -flow[0]), lambda flow: flow[0]):
        if change := sum(amount for _, amount in parts):
            yield Turn(place, held - change, held)
            held -= change
