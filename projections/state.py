"""The records at one point of the story, read on demand and changed in memory."""

import sqlite3
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.json import Decoder

from nuyen.events.entry import END
from nuyen.events.fact import SUBJECTS, Moment, folded, per_class, subject_of
from nuyen.events.refusal import Unknown, nearest

from .record import Record

R = TypeVar("R", bound=Record)
Slot = tuple[type[Record], str, str]  # a record's class, owner and the rest of its key
Change = tuple[Record | None, Record | None]  # before and after

_VALUE = """(SELECT value FROM records r WHERE (r.kind, r.owner, r.rest) = (s.kind, s.owner, s.rest)
    AND r.place <= :until ORDER BY r.place DESC LIMIT 1)"""
_ALL = f"SELECT owner, rest, {_VALUE} FROM slots s WHERE kind = :kind AND (alive OR last > :until)"
_ONE = """SELECT value FROM records WHERE kind = ? AND owner = ? AND rest = ? AND place <= ?
    ORDER BY place DESC LIMIT 1"""


class Unannounced(Record, kind="game.unannounced", key=("slot",)):
    """Marks a record that a secret entry created, so that what follows by itself stays secret."""

    slot: str


class Missing(Unknown):
    """A fold met no record. In a player's view that is normal: its entry was secret."""


@per_class
def _decoder(cls: type[Record]) -> Decoder[Any]:
    return Decoder(cls)


def read_record(cls: type[R], value: bytes | None) -> R | None:
    return None if value is None else _decoder(cls).decode(value)


def _slot_of(cls: type[Record], key: Any) -> Slot:
    # Numbers are padded so that they sort as numbers.
    parts = (key or [""]) if type(key) is tuple else [key]
    owner, *rest = [folded(part) if isinstance(part, str) else f"{part:012}" for part in parts]
    return cls, owner, "\t".join(rest)


slot_of: Callable[[Any, Any], Slot] = lru_cache(maxsize=8192)(_slot_of)


def _mark(slot: Slot) -> str:
    return f"{slot[0].kind}/{slot[1]}/{slot[2]}"


class _Shelf(set[Slot]):
    """The slots in memory that hold one owner's records of one kind."""

    complete = False


class State:
    """The same class serves the rules, the folds and the reports."""

    def __init__(self, db: sqlite3.Connection, until: int = END, viewer: str | None = None) -> None:
        self.db, self.until, self.viewer = db, until, viewer
        self.now: Moment = 0
        self.today: State | None = None  # lets a report on the past take a name given since
        self.entry = 0  # the number of the entry being decided or folded
        self.secret = False  # whether the GM made that entry secret
        self.legs: list[tuple[Any, ...]] = []  # its payments, for the `legs` table
        self.has_dropped = False  # a record, since `mark_unannounced`
        self._records: dict[Slot, Any] = {}  # None stands for "known to be absent"
        self._shelves: dict[type[Record], dict[str, _Shelf]] = {}
        self._complete: set[type[Record]] = set()
        self._before: dict[Slot, Record | None] = {}

    def get(self, cls: type[R], *key: str | int) -> R | None:
        slot = slot_of(cls, key)
        found: R | None = self._records.get(slot) or self.at(slot)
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
        return [self._records[slot] for shelf in shelves for slot in sorted(shelf)]

    def put(self, record: Record) -> None:
        cls = record.__class__
        slot = slot_of(cls, cls.key_of(record))
        if before := self._records.get(slot):
            self._before.setdefault(slot, before)
            self._records[slot] = record
        else:
            self._set(slot, record)

    def drop(self, record: Record) -> None:
        self.has_dropped = True
        self._set(slot_of(record.__class__, record.key), None)

    def add(self, record: Record, **deltas: int) -> None:
        """Puts the record with some of its tallies moved."""
        self.put(record.but(**{name: getattr(record, name) + by for name, by in deltas.items()}))

    def begin(self, number: int, time: Moment, secret: bool = False) -> None:
        self.entry, self.now, self.secret = number, time, secret

    def take(self) -> list[tuple[Slot, Record | None, Record | None]]:
        """What changed since the last `take`, before and after. Clears `legs` too."""
        changes, records = [], self._records
        for slot, before in self._before.items():
            if (after := records.get(slot)) != before:
                changes.append((slot, before, after))
        self._before, self.legs = {}, []
        return changes

    def settle(self) -> None:
        """Lets the changes stand, without listing them."""
        self._before, self.legs = {}, []

    def roll_back(self) -> None:
        for slot, before in list(self._before.items()):
            self._set(slot, before)
        self.settle()

    def mark_unannounced(self, secret: bool) -> None:
        """Marks what a secret entry has created, and unmarks what any entry has dropped."""
        self.has_dropped = False
        for slot, before in list(self._before.items()):
            if self._records[slot] is None:
                self._set(slot_of(Unannounced, _mark(slot)), None)
            elif secret and before is None and not (slot[0].secret or slot[0].always_seen):
                self.put(Unannounced(_mark(slot)))

    def touches_unannounced(self, also: list[Slot]) -> bool:
        return any(self.get(Unannounced, _mark(slot)) for slot in [*self._before, *also])

    def subjects(self) -> list[str]:
        """The subjects that the campaign has used by now."""
        in_memory = {
            subject_of(cls.kind) for cls, shelves in self._shelves.items() if any(shelves.values())
        }
        stored = "SELECT 1 FROM slots WHERE kind BETWEEN ? AND ? AND (alive OR last > ?) LIMIT 1"
        return [
            subject
            for subject in SUBJECTS
            if subject in in_memory
            or self.db.execute(stored, (f"{subject}.", f"{subject}/", self.until)).fetchone()
        ]

    def at(self, slot: Slot) -> Any:
        if slot not in self._records:
            cls, owner, rest = slot
            if cls in self._complete or self._shelf(cls, owner).complete:
                return None
            row = self.db.execute(_ONE, (cls.kind, owner, rest, self.until)).fetchone()
            self._hold(slot, read_record(cls, row and row[0]))
        return self._records[slot]

    def _shelf(self, cls: type[Record], owner: str) -> _Shelf:
        try:
            return self._shelves[cls][owner]
        except KeyError:
            return self._shelves.setdefault(cls, {}).setdefault(owner, _Shelf())

    def _set(self, slot: Slot, record: Record | None) -> None:
        self._before.setdefault(slot, self.at(slot))
        self._hold(slot, record)

    def _hold(self, slot: Slot, record: Record | None) -> None:
        self._records[slot] = record
        shelf = self._shelf(slot[0], slot[1])
        if record is None:
            shelf.discard(slot)
        else:
            shelf.add(slot)

    def _read(self, cls: type[Record], query: str, owner: str = "") -> None:
        asked = {"kind": cls.kind, "until": self.until, "owner": owner}
        for whose, rest, value in self.db.execute(query, asked).fetchall():
            if value is not None and (cls, whose, rest) not in self._records:
                self._hold((cls, whose, rest), read_record(cls, value))
