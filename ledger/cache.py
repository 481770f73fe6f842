"""Keeps one set of read tables, the GM's or a player's, in step with the log.

The tables remember the log's stamp. While it is unchanged, a report never opens the log. A
writer holds the tables' write lock from catching up until it has appended and projected, which
queues writers; readers meanwhile use the last snapshot. The log is written first, so a crash in
between leaves a stale stamp, and the next command catches up.
"""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile

from nuyen.events.refusal import Refusal
from nuyen.projections.progress import track
from nuyen.projections.story import Story
from nuyen.projections.tables import Mark, read_mark, scratch_tables, start_over, tune, write_mark

from .log import PATIENCE, Log, Sealed, chained


def project(db: sqlite3.Connection, rows: Iterable[Sealed], viewer: str | None) -> Sealed | None:
    """Returns the last row."""
    story, row = Story(db, viewer), None
    for row in track(rows, "Reading the log"):
        story.absorb(row.body)
    story.flush()
    return row


def replayed(rows: Iterable[Sealed], until: int, viewer: str | None = None) -> sqlite3.Connection:
    """Temporary tables of what the log said when entry `until` was its last."""
    db = scratch_tables()
    project(db, takewhile(lambda row: row.number <= until, rows), viewer)
    return db


class Cache:
    def __init__(self, log: Log, viewer: str | None = None) -> None:
        self.log, self.viewer = log, viewer
        self.path = ""
        self._db: sqlite3.Connection | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A snapshot that holds every finished command."""
        self.log.stamp()
        db = self._connect()
        try:
            for _ in self._waiting():
                db.execute("BEGIN")
                if read_mark(db).stamp == self.log.stamp():
                    break
                db.rollback()
                if _try(db, "BEGIN IMMEDIATE"):
                    self._catch_up(db)
                    db.commit()
                    db.execute("BEGIN")
                    break
            yield db
        finally:
            db.rollback()

    @contextmanager
    def writing(self, afresh: bool = False) -> Iterator[sqlite3.Connection]:
        """Rolls back whatever the caller does not commit."""
        self.log.stamp()
        db = self._connect()
        try:
            self._insist(db, "BEGIN IMMEDIATE")
            if afresh:
                start_over(db)
            self._catch_up(db)
            db.execute("SAVEPOINT caught_up")
            try:
                yield db
            except Refusal:
                with suppress(sqlite3.Error):  # the catching up may have been long
                    self.abandon(db)
                raise
        finally:
            db.rollback()

    def abandon(self, db: sqlite3.Connection) -> None:
        db.execute("ROLLBACK TO caught_up")
        db.commit()

    def commit(self, db: sqlite3.Connection, last: Sealed) -> None:
        """After an append. The command has landed, so a failure here only leaves us behind."""
        with suppress(sqlite3.Error, Refusal):
            stamp = self.log.stamp()
            overtaken = self.log.hash_at(last.number + 1)
            write_mark(db, Mark(last.number, last.hash, stamp + " behind" * bool(overtaken)))
            db.commit()

    def discard(self) -> None:
        self.close()
        for ending in ("-wal", "-shm", "") if self.path else ():
            with suppress(OSError):
                os.remove(self.path + ending)

    def discard_players(self) -> None:
        from glob import escape, glob

        for path in glob(f"{escape(self.path)}-as-*") if self.path else ():
            with suppress(OSError):
                os.remove(path)

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _catch_up(self, db: sqlite3.Connection) -> None:
        number, head, seen = read_mark(db)
        if (stamp := self.log.stamp()) == seen:
            return
        if number and self.viewer is None and self.log.may_be_edited(seen, stamp):
            for _ in chained(self.log.rows()):
                pass
        if not number or self.log.hash_at(number) != head:
            start_over(db)
            number, head = 0, ""
        if last := project(db, chained(self.log.rows(number), number, head), self.viewer):
            number, head = last.number, last.hash
        write_mark(db, Mark(number, head, stamp))

    def _connect(self) -> sqlite3.Connection:
        if self._db is None:
            self.path = self._claim()
            self._db = db = sqlite3.connect(self.path, timeout=0, isolation_level=None)
            db.execute("PRAGMA busy_timeout = 5000")
            tune(db)
            self._insist(db, "PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
        return self._db

    def _claim(self) -> str:
        """The first place where we can keep a file that only its owner reads."""
        whose = ""
        if self.viewer is not None:
            from hashlib import sha256

            whose = f"-as-{sha256(self.viewer.encode()).hexdigest()[:16]}"
        for path in (path + whose for path in self.log.cache_paths()):
            with suppress(OSError):
                if not os.path.exists(path):
                    os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
                    os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
                if os.path.isfile(path) and os.access(path, os.R_OK | os.W_OK):
                    return path
        return ""  # SQLite's name for a temporary database

    def _insist(self, db: sqlite3.Connection, statement: str) -> None:
        for _ in self._waiting():
            if _try(db, statement):
                return

    def _waiting(self) -> Iterator[None]:
        """Short, uneven pauses: SQLite's own grow longer, which starves whoever waited most."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            yield
            time.sleep(0.001 + os.urandom(1)[0] / 64_000)
        raise Refusal(f"Another command is still writing to {self.log.name}.", "try again later.")


def _try(db: sqlite3.Connection, statement: str) -> bool:
    """False if someone else holds the lock."""
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 0")
    try:
        db.execute(statement)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")
    return True
