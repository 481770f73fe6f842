"""Folds entries in story order, into the rows of `records`, `slots`, `legs` and `mentions`."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import starmap
from typing import Any, TypeVar

from msgspec.json import encode

from nuyen.events.calendar import month_of, month_start
from nuyen.events.codec import decode
from nuyen.events.entry import END, Entry, time_at
from nuyen.events.fact import named

from .game import note_missed_months
from .record import Record, fold_of
from .state import Missing, Slot, State
from .tables import insert_rows

T = TypeVar("T")
BATCH = 40_000  # values that wait to be inserted
# Entries that go through each stage together. One at a time, the stages push each other out of
# the processor's caches, and a fold takes a sixth longer.
_PAGE = 300


def clock(db: sqlite3.Connection, until: int = END) -> int:
    """The place of the latest live entry of the story."""
    query = "SELECT place FROM entries WHERE place <= ? AND live AND story ORDER BY place DESC"
    row = db.execute(query + " LIMIT 1", (until,)).fetchone()
    return int(row[0]) if row else 0


def paged(cursor: sqlite3.Cursor, read: Callable[..., T]) -> Iterator[T]:
    while rows := cursor.fetchmany(_PAGE):
        yield from [*starmap(read, rows)]


def live_entries(
    db: sqlite3.Connection,
    start: int = 0,
    until: int = END,
    read: Callable[[bytes], Entry] = decode,
) -> Iterator[Entry]:
    query = "SELECT body FROM entries WHERE place BETWEEN ? AND ? AND live AND story ORDER BY place"
    return paged(db.execute(query, (start, until)), read)


def fold(state: State, entry: Entry) -> None:
    state.begin(entry.number, entry.time, entry.secret)
    for event in entry.events:
        try:
            fold_of(event.__class__)(state, event)
        except Missing:
            if state.viewer is None:
                raise


def mentioned(entry: Entry) -> set[str]:
    return named(entry.intent, *entry.events)


class Telling:
    """Goes on from the state that the tables hold at the place `after`."""

    def __init__(self, db: sqlite3.Connection, viewer: str | None = None, after: int = END) -> None:
        self.db, self.viewer = db, viewer
        self.before: dict[Slot, Record | None] = {}  # each record as it was when first touched
        self._rows: dict[str, list[Any]] = defaultdict(list)  # by table, one row after another
        self._slots: dict[Slot, tuple[int, bool]] = {}
        self._told: list[tuple[int, Entry, list[Any], list[Any]]] = []  # with legs and changes
        self._resume(after)

    def _resume(self, after: int) -> None:
        self.end, self._next_month = clock(self.db, after), 0
        self.state = State(self.db, self.end, self.viewer)
        self.state.now = time_at(self.end)

    def reach(self, time: int) -> None:
        """Call before folding or deciding an entry of this time."""
        if time >= self._next_month and self.end:
            months = range(month_of(time_at(self.end)), month_of(time))
            if not months:
                self._next_month = month_start(months.stop + 1)
            elif self.viewer is None:
                note_missed_months(self.state, months)

    def retell(self, entry: Entry) -> None:
        self.reach(entry.time)
        fold(self.state, entry)
        self.write(entry)

    def write(self, entry: Entry) -> None:
        """Notes what the entry has done to `state`."""
        state = self.state
        self.end = entry.place
        if entry.secret or state.has_dropped:
            state.mark_unannounced(entry.secret)
        self._told.append((self.end, entry, state.legs, state.take()))
        if len(self._told) > _PAGE:
            self._make_rows()
            if len(self._rows["records"]) > BATCH:
                self.store()

    def _make_rows(self) -> None:
        mentions, legs, records = (self._rows[name] for name in ("mentions", "legs", "records"))
        for place, entry, _, _ in self._told:
            for who in mentioned(entry):
                mentions += who, place
        for place, _, payments, changes in self._told:
            for number, leg in enumerate(payments):
                legs += place, number, *leg
            for slot, before, after in changes:
                self.before.setdefault(slot, before)
                self._slots[slot] = place, after is not None
                # sqlite3 binds a bytearray several times faster than bytes.
                value = None if after is None else bytearray(encode(after))
                records += slot[0].kind, slot[1], slot[2], place, value
        self._told.clear()

    def store(self) -> None:
        """Moves the rows noted so far into the tables."""
        self._make_rows()
        for (cls, owner, rest), last in self._slots.items():
            self._rows["slots"] += cls.kind, owner, rest, *last
        self._slots.clear()
        for table, values in self._rows.items():
            if values:
                self._insert(table, values)
                values.clear()

    def _insert(self, table: str, values: list[Any]) -> None:
        insert_rows(self.db, table, values)
