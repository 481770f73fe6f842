"""The read tables: a disposable SQLite database that reflects the log up to one entry."""

import os
import sqlite3
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32


class Table(NamedTuple):
    columns: str
    key: str = ""

    @property
    def width(self) -> int:
        return self.columns.count(",") + 1


SCHEMA = {
    # The entry and hash that the tables reflect, and how the log looked from outside just then.
    "mark": Table("number, hash, stamp, version"),
    # Each entry as it now stands. `live` is NULL where a player must not see that it was undone.
    "entries": Table(
        "number INTEGER PRIMARY KEY, place, live, story, kind, author, command, step, key, body"
    ),
    "mentions": Table("who, place", "who, place"),
    # How an entry stood before a correction. `body` is NULL if it was only voided or restored.
    "changes": Table("number, correction, live, body", "number, correction"),
    "directives": Table("target, correction, turn, body", "target, correction, turn"),
    # Every version of every record, so that any point of the story is an index seek.
    "records": Table("kind, owner, rest, place, value", "kind, owner, rest, place"),
    "slots": Table("kind, owner, rest, last, alive", "kind, owner, rest"),
    # One row per payment. `sent` and `received` are the running totals out of the payer's balance
    # and into the payee's, this payment included, or NULL for an outsider.
    "legs": Table(
        "place, leg, payer, left_dirty, sent, payee, arrived_dirty, received, amount, purpose,"
        " source",
        "place, leg",
    ),
}
_INDEXES = (
    "story_order ON entries (place)",
    "kinds ON entries (kind, place)",
    "keys ON entries (key) WHERE key != ''",
    "changes_by_correction ON changes (correction)",
    "legs_sold ON legs (source) WHERE source != 0",
    "legs_out ON legs (payer, left_dirty, sent) WHERE sent IS NOT NULL",
    "legs_in ON legs (payee, arrived_dirty, received) WHERE received IS NOT NULL",
)


_STATEMENT = 64  # rows, which keeps within the 999 values that an older SQLite binds


class Mark(NamedTuple):
    number: int = 0
    hash: str = ""
    stamp: str = ""


@cache
def _version() -> int:
    """A checksum of the folds' source, so that no release can forget to outdate old tables."""
    checksum = 0
    for folder, folders, files in os.walk(os.path.dirname(__file__)):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(files):
            with open(os.path.join(folder, name), "rb") as source:
                checksum = crc32(source.read(), checksum)
    return checksum


def read_mark(db: sqlite3.Connection) -> Mark:
    """An empty mark if the tables are missing or another release made them."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'mark'").fetchone():
        return Mark()
    row = db.execute("SELECT * FROM mark").fetchone()
    return Mark(*row[:3]) if row and row[-1] == _version() else Mark()


def write_mark(db: sqlite3.Connection, mark: Mark) -> None:
    db.execute("DELETE FROM mark")
    db.execute("INSERT INTO mark VALUES (?, ?, ?, ?)", (*mark, _version()))


def start_over(db: sqlite3.Connection, indexed: bool = True) -> None:
    for name, (columns, key) in SCHEMA.items():
        db.execute(f"DROP TABLE IF EXISTS {name}")
        rest = f", PRIMARY KEY ({key})) WITHOUT ROWID" if key else ")"
        db.execute(f"CREATE TABLE {name} ({columns}{rest}")
    for index in _INDEXES * indexed:
        db.execute(f"CREATE INDEX {index}")


def rows_of(table: str, values: list[Any]) -> Iterator[tuple[Any, ...]]:
    return zip(*[iter(values)] * SCHEMA[table].width, strict=True)


def insert_rows(db: sqlite3.Connection, table: str, values: list[Any]) -> None:
    """`values` holds one row after another. Many rows to a statement cost a third less."""
    clash = {"slots": "REPLACE", "mentions": "IGNORE"}.get(table, "FAIL")
    width = SCHEMA[table].width
    row, size = f"({','.join('?' * width)})", _STATEMENT * width
    insert, whole = f"INSERT OR {clash} INTO {table} VALUES {row}", len(values) // size * size
    if whole:
        many = (values[start : start + size] for start in range(0, whole, size))
        db.executemany(insert + f",{row}" * (_STATEMENT - 1), many)
    db.executemany(insert, rows_of(table, values[whole:]))


def tune(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA page_size = 16384")
    db.execute("PRAGMA cache_size = -4000")
    db.execute("PRAGMA secure_delete = OFF")  # the log holds all the same


def scratch_tables(indexed: bool = True) -> sqlite3.Connection:
    """Empty tables in a private temporary file, which SQLite deletes on closing."""
    db = sqlite3.connect("", isolation_level=None)
    tune(db)
    db.execute("PRAGMA journal_mode = OFF")
    db.execute("BEGIN")
    start_over(db, indexed)
    return db
