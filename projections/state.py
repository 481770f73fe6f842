"""The records at one point of the story, read on demand and changed in memory."""

import sqlite3
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.json import Decoder

from nuyen.events.entry import END
from nuyen.events.fact import SUBJECTS, Event, Moment, folded, per_class, subject_of
from nuyen.events.refusal import Unknown, nearest

from .record import Record, fold_of

R = TypeVar("R", bound=Record)
Slot = tuple[type[Record], str, str]  # a record's class, owner and the rest of its key
Change = tuple[Record | None, Record | None]  # before and after

_VALUE = """(SELECT value FROM records r WHERE (r.kind, r.owner, r.rest) = (s.kind, s.owner, s.rest)
    AND r.place <= :until ORDER BY r.place DESC LIMIT 1)"""
_ALL = f"SELECT owner, rest, {_VALUE} FROM slots s WHERE kind = :kind AND (alive OR last > :until)"
_ONE = """SELECT value FROM records WHERE kind = ? AND owner = ? AND rest = ? AND place <= ?
    ORDER BY place DESC LIMIT 1"""


class Unannounced(Record, kind="game.unannounced", key=("slot",)):
    """Marks a record that the table would know of, had its entry not been secret."""

    slot: str


class Missing(Unknown):
    """A fold met no record. In a player's view that is normal: its entry was secret."""


@per_class
def _decoder(cls: type[Record]) -> Decoder[Any]:
    return Decoder(cls)


def read_record(cls: type[R], value: bytes | None) -> R | None:
    return None if value is None else _decoder(cls).decode(value)


@lru_cache(maxsize=8192)
def slot_key(key: tuple[str | int, ...]) -> tuple[str, str]:
    # Numbers are padded so that they sort as numbers.
    owner, *rest = [
        folded(part) if isinstance(part, str) else f"{part:012}" for part in key or [""]
    ]
    return owner, "\t".join(rest)


def _mark(slot: Slot) -> str:
    return f"{slot[0].kind}/{slot[1]}/{slot[2]}"


class _Shelf(dict[str, Any]):
    """One owner's records of one kind. None stands for "known to be absent"."""

    complete = False


class State:
    """The same class serves the rules, the folds and the reports."""

    def __init__(self, db: sqlite3.Connection, until: int = END, viewer: str | None = None) -> None:
        self.db, self.until, self.viewer = db, until, viewer
        self.now: Moment = 0
        self.entry = 0  # the number of the entry being decided or folded
        self.legs: list[tuple[Any, ...]] = []  # its payments, for the `legs` table
        self._unannounced = False
        self._shelves: dict[type[Record], dict[str, _Shelf]] = {}
        self._complete: set[type[Record]] = set()
        self._before: dict[Slot, Record | None] = {}

    def get(self, cls: type[R], *key: str | int) -> R | None:
        found: R | None = self.at((cls, *slot_key(key)))
        return found

    def need(self, cls: type[R], *key: str | int) -> R:
        """For folds, whose events name only what exists."""
        if (found := self.get(cls, *key)) is None:
            raise Missing(f"There is no {cls.__name__.lower()} {', '.join(map(str, key))}.")
        return found

    def look_up(self, cls: type[R], what: str, *key: str, hint: str = "") -> R:
        """For rules and reports: refuses a name that the GM mistyped, offering the nearest."""
        if (found := self.get(cls, *key)) is None:
            known = [str(record.key[-1]) for record in self.all(cls, *key[:-1][:1])]
            raise Unknown(f"There is no {what} called {key[-1]}.", nearest(key[-1], known, hint))
        return found

    def all(self, cls: type[R], owner: str | None = None) -> list[R]:
        """In key order. With an owner, only that owner's are read."""
        if owner is None:
            if cls not in self._complete:
                self._read(cls, _ALL)
                self._complete.add(cls)
            shelves = [shelf for _, shelf in sorted(self._shelves.get(cls, {}).items())]
        else:
            shelves = [self._shelf(cls, folded(owner))]
            if not shelves[0].complete and cls not in self._complete:
                self._read(cls, _ALL + " AND owner = :owner", folded(owner))
            shelves[0].complete = True
        return [shelf[rest] for shelf in shelves for rest in sorted(shelf) if shelf[rest]]

    def put(self, record: Record) -> None:
        slot = (record.__class__, *slot_key(record.key))
        if self._unannounced and self.at(slot) is None:
            self._set((Unannounced, *slot_key((_mark(slot),))), Unannounced(_mark(slot)))
        self._set(slot, record)

    def drop(self, record: Record) -> None:
        self._set((record.__class__, *slot_key(record.key)), None)

    def add(self, record: Record, **deltas: int) -> None:
        """Puts the record with some of its tallies moved."""
        self.put(record.but(**{name: getattr(record, name) + by for name, by in deltas.items()}))

    def begin(self, number: int, time: Moment, unannounced: bool = False) -> None:
        self.entry, self.now, self._unannounced = number, time, unannounced

    def evolve(self, event: Event) -> None:
        fold_of(event.__class__)(self, event)

    def take(self) -> dict[Slot, Change]:
        """What changed since the last `take`. Clears `legs` too."""
        changes = {}
        for slot, before in self._before.items():
            if (after := self.at(slot)) != before:
                changes[slot] = (before, after)
        self.settle()
        return changes

    def settle(self) -> None:
        """Lets the changes stand, without listing them."""
        self._before, self.legs = {}, []

    def roll_back(self) -> None:
        for slot, before in list(self._before.items()):
            self._set(slot, before)
        self.settle()

    def touches_unannounced(self, also: list[Slot]) -> bool:
        return any(self.get(Unannounced, _mark(slot)) for slot in [*self._before, *also])

    def subjects(self) -> list[str]:
        """The subjects that the campaign has used by now."""
        in_memory = {
            subject_of(cls.kind)
            for cls, shelves in self._shelves.items()
            if any(any(shelf.values()) for shelf in shelves.values())
        }
        stored = "SELECT 1 FROM slots WHERE kind BETWEEN ? AND ? AND (alive OR last > ?) LIMIT 1"
        return [
            subject
            for subject in SUBJECTS
            if subject in in_memory
            or self.db.execute(stored, (f"{subject}.", f"{subject}/", self.until)).fetchone()
        ]

    def at(self, slot: Slot) -> Any:
        cls, owner, rest = slot
        try:
            return self._shelves[cls][owner][rest]
        except KeyError:
            shelf = self._shelf(cls, owner)
            if shelf.complete or cls in self._complete:
                return None
            row = self.db.execute(_ONE, (cls.kind, owner, rest, self.until)).fetchone()
            return shelf.setdefault(rest, read_record(cls, row and row[0]))

    def _shelf(self, cls: type[Record], owner: str) -> _Shelf:
        return self._shelves.setdefault(cls, {}).setdefault(owner, _Shelf())

    def _set(self, slot: Slot, record: Record | None) -> None:
        self._before.setdefault(slot, self.at(slot))
        cls, owner, rest = slot
        shelf = self._shelves[cls][owner]
        shelf[rest] = record
        # Without this, listing an inventory would slow with every item ever sold.
        if record is None and (shelf.complete or cls in self._complete):
            del shelf[rest]

    def _read(self, cls: type[Record], query: str, owner: str = "") -> None:
        asked = {"kind": cls.kind, "until": self.until, "owner": owner}
        for whose, rest, value in self.db.execute(query, asked).fetchall():
            if value is not None and not (shelf := self._shelf(cls, whose)).complete:
                shelf.setdefault(rest, read_record(cls, value))
