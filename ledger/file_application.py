"""The `eventsourcing` application, fitted to a campaign file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteApplicationRecorder, SQLiteCursor

from .application import STREAM, Ledger
from .log import Sealed

# An editor may have left text or NULL in a column; the hash check then names the entry.
_PAGE = """SELECT originator_version, topic, CAST(ifnull(state, '') AS BLOB) FROM stored_events
    WHERE originator_id = ? AND originator_version > ? ORDER BY originator_version LIMIT ?"""


class CountingRecorder(SQLiteApplicationRecorder):
    def _insert_events(
        self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **_: Any
    ) -> None:
        """In one statement, since we need no notification ids, and with the count beside them."""
        SQLiteAggregateRecorder._insert_events(self, c, stored_events)
        c.execute("UPDATE length SET entries = ?", (stored_events[-1].originator_version,))


class FileLedger(Ledger):
    def __init__(self, path: str) -> None:
        super().__init__({
            "PERSISTENCE_MODULE": "eventsourcing.sqlite",
            "SQLITE_DBNAME": f"{Path(path).as_uri()}?mode=rw",
            "SQLITE_LOCK_TIMEOUT": "30",
        })  # fmt: skip

    def construct_recorder(self) -> CountingRecorder:
        datastore = vars(self.factory)["datastore"]
        # Keeps the library from switching to WAL, in which the file alone is not the whole
        # campaign and a read-only folder cannot be opened.
        datastore.pool.is_journal_mode_wal = True
        return CountingRecorder(datastore)

    def page(self, after: int, size: int) -> list[Sealed]:
        """Twice as fast as through the library's `StoredEvent`s, which a rebuild feels."""
        with vars(self.factory)["datastore"].transaction(commit=False) as cursor:
            cursor.execute(_PAGE, (STREAM, after, size))
            return list(map(Sealed._make, cursor.fetchall()))
