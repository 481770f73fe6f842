"""Booking a sheet's rows as one command.

A GM keeps adding to the same sheet, sorts it, saves it in another format and imports it again. So
a row is known by what it says, not by its place or spelling: its fingerprint is a hash of its
date, parties and amount, followed by one of its note. Fingerprints are counted, so two identical
rows are two payments, and a third one added later is new.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from heapq import merge
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter
from sys import intern
from typing import NamedTuple, TypeVar
from zlib import crc32

from nuyen.events.amounts import yen
from nuyen.events.calendar import month_of, say_moment
from nuyen.events.entry import place
from nuyen.events.fact import Moment, Money, Value, folded
from nuyen.events.imports import ImportPayment
from nuyen.events.money import Purse
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal
from nuyen.projections.audit.legs import legs
from nuyen.projections.imports import after_the_rest, imported
from nuyen.projections.money import account
from nuyen.projections.progress import track
from nuyen.projections.state import State
from nuyen.projections.view import View

from ..command import Command, Dated
from ..limits import TEXT_LENGTH
from .cells import Period
from .parties import Parties
from .sheet import Problems, Row, Sheet, Spelling

T = TypeVar("T")
_PASSES = 5  # over the rows of one day, for money that changes hands several times
_PAYMENT = 14  # characters of a fingerprint; the rest are the note's
_ENTRIES_SHOWN = 20


class Leeway(Value):
    """What the GM allows an import that would otherwise be refused."""

    create: bool = False
    outsiders: tuple[str, ...] = ()
    book_gaps: bool = False
    move_early: bool = False
    leave_removed: bool = False


class Imported(Value):
    payments: int
    already_imported: int
    without_money: int
    moved: int
    created: tuple[str, ...]
    ignored_columns: tuple[str, ...]
    encoding: str


class _Payment(NamedTuple):
    """A row under the campaign's ids, at the time when it will be booked."""

    line: int
    time: Moment
    written: Period
    payer: str
    payee: str
    amount: Money
    purse: Purse
    note: str

    @property
    def fingerprint(self) -> str:
        ends = f"{folded(self.payer)}\t{folded(self.payee)}"
        payment = f"{self.written.first}\t{ends}\t{self.amount}\t{self.purse == 'dirty'}"
        digest = blake2b(payment.encode(), digest_size=_PAYMENT // 2).hexdigest()
        return f"{digest}{crc32(self.note.encode()):08x}"


def import_csv(command: Command, path: str, spelling: Spelling, leeway: Leeway) -> Imported:
    if command.options.on or command.options.replace:
        raise Refusal("Each row has its own date and entry.", "leave out --on and --replace.")
    view = command.view()
    source = os.path.basename(path).encode(errors="replace").decode()
    sheet = Sheet(path, spelling, month_of(view.now) // 12, command.options.secret)
    parties = Parties(view, leeway.create, leeway.outsiders)
    rows = list(_placed(view, _drained(_oldest_first(sheet.rows)), parties, sheet.problems))
    parties.excuse(sheet.unread)
    new, removed = _not_imported(view, rows, source)
    known, moved = len(rows) - len(new), 0
    del rows
    for at, row in enumerate(new):
        if (since := parties.both_since(row.payer, row.payee)) > row.time:
            if not leeway.move_early:
                sheet.problems.add(row.line, parties.too_early(row.time, row.payer, row.payee))
            new[at], moved = row._replace(time=since), moved + 1
    new.sort(key=attrgetter("time"))
    new = list(_affordable(view, new, parties, None if leeway.book_gaps else sheet.problems))
    sheet.problems.refuse_any()
    if new and removed and not leeway.leave_removed:
        raise _edited(source, removed)
    count, joining = len(new), sorted(parties.joining, key=itemgetter(0)) if new else []
    items = (_dated(row, source, leeway.book_gaps) for row in _drained(new))
    command.insert(track(merge(joining, items, key=itemgetter(0)), "Importing", count))
    created = tuple(parties.created) if count else ()
    return Imported(count, known, sheet.idle, moved, created, tuple(sheet.ignored), sheet.encoding)


def _drained(rows: list[T]) -> Iterator[T]:
    """Lets go of each row as it is used, which a large import needs the memory of."""
    rows.reverse()
    while rows:
        yield rows.pop()


def _oldest_first(rows: list[Row]) -> list[Row]:
    """A newest-first sheet is read from the bottom, which puts each day's rows in order too."""
    steps = sum((b.period > a.period) - (b.period < a.period) for a, b in pairwise(rows))
    if steps < 0:
        rows.reverse()
    return rows


def _placed(
    view: View, rows: Iterable[Row], parties: Parties, problems: Problems
) -> Iterator[_Payment]:
    times: dict[Period, Moment] = {}
    world = parties.holder(WORLD, 0, problems)
    for line, period, payer, payee, amount, purse, note in rows:
        ends = parties.holder(payer, line, problems), parties.holder(payee, line, problems)
        if period not in times:
            times[period] = after_the_rest(view, *period)
        if ends[0] and ends[0] == ends[1]:
            hint = "name two parties on each row."
            problems.add(line, Refusal(f"{payer} is both payer and payee.", hint))
        else:  # the world stands in for an unknown name, or false overdrafts would follow
            payer, payee = ends[0] or world, ends[1] or world
            yield _Payment(line, times[period], period, payer, payee, amount, purse, note)


def _not_imported(
    view: View, rows: list[_Payment], source: str
) -> tuple[list[_Payment], list[int]]:
    """The new rows, and the entries from this file whose rows have since been edited or removed."""
    wanted: Counter[str] = Counter()
    found: Counter[str] = Counter()
    related, others = set[str](), []  # the files that share a row with this one; entries that don't
    for entry, intent in imported(view):
        wanted = wanted or Counter(row.fingerprint for row in rows)
        if found[mark := intent.fingerprint] < wanted[mark]:
            found[mark] += 1
            related.add(intent.source)
        else:
            others.append((intern(intent.source), mark[:_PAYMENT], entry.time, entry.number))
    if not wanted:
        return rows, []
    # In a file that is plainly the same sheet, a row with another note is the same payment.
    reworded = Counter(payment for name, payment, _, _ in others if name in related)
    new = [row for row in rows if not _take(found, row.fingerprint)]
    if reworded:
        new = [row for row in new if not _take(reworded, row.fingerprint[:_PAYMENT])]
    own = [other[1:] for other in others if other[0] == source]
    if source not in related:  # all its notes were changed, or it has only the name in common
        payments = {mark[:_PAYMENT] for mark in wanted}
        return new, [number for payment, _, number in own if payment in payments]
    first = min(row.written.first for row in rows)  # older rows may have been cleared away
    return new, [n for payment, time, n in own if time >= first and _take(reworded, payment)]


def _take(counts: Counter[str], key: str) -> bool:
    if there := counts[key] > 0:
        counts[key] -= 1
    return there


def _edited(source: str, numbers: list[int]) -> Refusal:
    shown = " ".join(map(str, numbers[:_ENTRIES_SHOWN]))
    more = f" and {len(numbers) - _ENTRIES_SHOWN:,} more" * (len(numbers) > _ENTRIES_SHOWN)
    return Refusal(
        f"Rows of {source} were changed or removed after they were imported, so a payment could be"
        f" booked twice. They are {'entries' if numbers[1:] else 'entry'} {shown}{more}.",
        f"`undo {shown}` and import again, or add --leave-removed to let them stand.",
    )


class _Tally:
    """The balances as the rows will meet them, among the payments that are recorded already."""

    def __init__(self, view: View, start: Moment, parties: Parties) -> None:
        self.parties, self.before = parties, State(view.db, place(start))
        self.moved: dict[tuple[str, bool], Money] = defaultdict(int)
        self.opening: dict[tuple[str, bool], Money] = {}
        self.later = legs(view, "place > ?", place(start))
        self.next = next(self.later, None)

    def reach(self, time: Moment) -> None:
        while (leg := self.next) and leg.time <= time:
            self.moved[leg.payer, bool(leg.left_dirty)] -= leg.amount
            self.moved[leg.payee, bool(leg.arrived_dirty)] += leg.amount
            self.next = next(self.later, None)

    def is_dirty(self, row: _Payment) -> bool:
        return row.purse == "dirty" if row.purse else row.payer in self.parties.paying_dirty

    def lacks(self, row: _Payment) -> Money:
        if row.payer in self.parties.bottomless:
            return 0
        if (key := (row.payer, self.is_dirty(row))) not in self.opening:
            own = account(self.before, row.payer)
            self.opening[key] = own.held(key[1]) if own else 0
        return max(0, row.amount - self.opening[key] - self.moved[key])

    def pay(self, row: _Payment, gap: Money = 0) -> _Payment:
        dirty = self.is_dirty(row)
        self.moved[row.payer, dirty] += gap - row.amount
        self.moved[row.payee, dirty] += row.amount
        return row


def _affordable(
    view: View, rows: list[_Payment], parties: Parties, problems: Problems | None
) -> Iterator[_Payment]:
    """A sheet seldom orders the rows of one day, so a payment waits for that day's income."""
    tally = _Tally(view, rows[0].time if rows else view.now, parties)
    for time, day in groupby(rows, attrgetter("time")):
        tally.reach(time)
        left = list(day)
        for _ in range(_PASSES):
            trying, left = left, []
            for row in trying:
                if tally.lacks(row):
                    left.append(row)
                else:
                    yield tally.pay(row)
            if len(left) in (0, len(trying)):
                break
        for row in left:
            if (gap := tally.lacks(row)) and problems:
                problems.add(row.line, _overdraft(row, gap, tally.is_dirty(row), parties))
            yield tally.pay(row, gap)


def _overdraft(row: _Payment, gap: Money, dirty: bool, parties: Parties) -> Refusal:
    hint = "add the missing income, or add --book-gaps to book it as an unexplained gap."
    if row.payer in parties.created:
        hint += " Name a new employer or shop with --outsider NAME: outsiders never run out."
    return Refusal(
        f"{parties.view.name(row.payer)} has {yen(row.amount - gap)}"
        f" {'dirty' if dirty else 'clean'}, {yen(gap)} short of {yen(row.amount)}.",
        hint,
    )


def _dated(row: _Payment, source: str, book_gap: bool) -> Dated:
    note = row.note
    if row.time > row.written.last:
        note = f"{note[: TEXT_LENGTH - 30]} (dated {say_moment(row.written.first)})".lstrip()
    intent = ImportPayment(
        row.payer, row.payee, row.amount, row.purse, book_gap, source, row.fingerprint
    )
    return Dated(row.time, intent, note)
