"""A campaign in one SQLite file."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, Any

from nuyen.events.refusal import Damaged, Refusal

from .log import FORMAT, RESTORE_HINT, Log, Sealed, check_format, counted, user_cache_path

if TYPE_CHECKING:
    from .application import Ledger

APPLICATION_ID = int.from_bytes(b"nuyn")
_SET_UP = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE length (entries INTEGER);
    INSERT INTO length VALUES (0);
"""


def storage_refusal(error: BaseException, name: str) -> Refusal | None:
    """For failures of the disk or the folder, as opposed to damage."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    hints = {
        sqlite3.SQLITE_FULL: "free some disk space; nothing already recorded is lost.",
        sqlite3.SQLITE_IOERR: "check the disk and its space; nothing already recorded is lost.",
        sqlite3.SQLITE_READONLY: "to record, copy it to a folder that you can write to.",
        sqlite3.SQLITE_CANTOPEN: "check that you may write to its folder.",
        sqlite3.SQLITE_BUSY: "another program is holding it; try again.",
    }
    return Refusal(f"Cannot use {name}: {error}.", hints[code]) if code in hints else None


class FileLog(Log):
    def __init__(self, path: str) -> None:
        self.name, self.path = path, os.path.realpath(path)
        self._ledger: Ledger | None = None
        self._opened: tuple[int, int] | None = None

    def stamp(self) -> str:
        # The header is read by hand because SQLite would create or convert a file on opening it.
        try:
            with open(self.path, "rb") as file:
                header, seen = file.read(100), os.fstat(file.fileno())
        except FileNotFoundError:
            hint = "start one with `nuyen init`, or point to yours with -c or NUYEN_CAMPAIGN."
            raise Refusal(f"There is no campaign at {self.name}.", hint) from None
        except OSError as error:
            hint = "point -c at a campaign file."
            raise Refusal(f"Cannot read {self.name}: {error.strerror}.", hint) from None
        if header[:16] != b"SQLite format 3\0" or int.from_bytes(header[68:72]) != APPLICATION_ID:
            raise Damaged(f"{self.name} is not a nuyen campaign.", "check the path given with -c.")
        check_format(self.name, int.from_bytes(header[60:64]))
        if self._opened != (seen.st_dev, seen.st_ino):
            self.close()  # a long-lived connection would go on reading a file that was replaced
            self._opened = (seen.st_dev, seen.st_ino)
        commits = header[24:28].hex()
        return f"{commits} {seen.st_ino} {seen.st_size} {seen.st_mtime_ns} {seen.st_ctime_ns}"

    def cache_paths(self) -> Iterator[str]:
        if os.access(os.path.dirname(self.path), os.W_OK):
            yield self.path + ".cache"
        yield user_cache_path(self.path)

    def rows(self, after: int = 0) -> Iterator[Sealed]:
        with self._open() as ledger:
            recorder: Any = ledger.recorder
            with recorder.datastore.transaction(commit=False) as cursor:
                cursor.execute("SELECT max(entries), page_size FROM length, pragma_page_size")
                expected, page_size = cursor.fetchone()
                # SQLite would read the missing end of a last page as zeros.
                if not expected or os.path.getsize(self.path) % page_size:
                    raise Damaged(f"{self.name} is damaged or cut short.", RESTORE_HINT)
            yield from counted(ledger.rows(after), after, expected)

    def append(self, rows: Sequence[Sealed]) -> None:
        with self._open() as ledger:
            ledger.append(rows)

    def create(self, rows: Iterable[Sealed]) -> None:
        """Built under another name, so that a killed process leaves no half campaign."""
        taken = Refusal(
            f"{self.name} exists already.", "nuyen overwrites nothing; choose another path."
        )
        if os.path.lexists(self.path):
            raise taken
        draft = FileLog(f"{self.path}.{os.urandom(4).hex()}.draft")
        draft.name, left = self.name, iter(rows)
        try:
            open(draft.path, "x").close()
            with closing(draft), draft._open() as ledger:
                recorder: Any = ledger.recorder
                recorder.create_table()
                with closing(sqlite3.connect(draft.path)) as db:
                    db.executescript(f"BEGIN; {_SET_UP} COMMIT;")
                while page := list(islice(left, 20_000)):
                    ledger.append(page)
            open(self.path, "x").close()
            os.replace(draft.path, self.path)
        except FileExistsError:
            raise taken from None
        except OSError as error:
            hint = "choose a folder that exists and that you can write to."
            raise Refusal(f"Cannot create {self.name}: {error.strerror}.", hint) from None
        finally:
            with suppress(OSError):
                os.remove(draft.path)

    def close(self) -> None:
        if self._ledger:
            self._ledger.close()
            self._ledger = None

    @contextmanager
    def _open(self) -> Iterator["Ledger"]:
        from eventsourcing.persistence import PersistenceError

        from .file_application import FileLedger

        try:
            self._ledger = self._ledger or FileLedger(self.path)
            yield self._ledger
        except (PersistenceError, sqlite3.Error) as error:
            cause = error.__cause__ or error
            damaged = Damaged(f"{self.name} is damaged or cut short: {cause}.", RESTORE_HINT)
            raise storage_refusal(cause, self.name) or damaged from None
