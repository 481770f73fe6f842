"""The log: one append-only stream of entries, each sealed with a hash over the one before."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any, NamedTuple

from nuyen.events.refusal import Damaged, Refusal

FORMAT = 1
PATIENCE = 300  # seconds to wait for another writer; longer than the largest import
RESTORE_HINT = "restore it from a backup; `verify` lists all that is wrong."

_HASH = slice(len(b'{"hash":"'), len(b'{"hash":"') + 64)
_BODY = slice(_HASH.stop + len(b'","entry":'), -1)


class Sealed(NamedTuple):
    """An entry as stored. `state` is the JSON object {"hash": ..., "entry": ...}."""

    number: int
    topic: str
    state: bytes

    @property
    def hash(self) -> str:
        return self.state[_HASH].decode(errors="replace")

    @property
    def body(self) -> bytes:
        return self.state[_BODY]


class Clash(Refusal):
    """Another writer, with read tables of their own, appended first."""


def _state(number: int, topic: str, body: bytes, previous: str) -> bytes:
    digest = _sha256()(f"{previous}\n{number}\n{topic}\n".encode())
    digest.update(body)
    return b"".join((b'{"hash":"', digest.hexdigest().encode(), b'","entry":', body, b"}"))


@cache
def _sha256() -> Any:
    """Slow to import, and a report hashes nothing."""
    from hashlib import sha256

    return sha256


def seal(number: int, topic: str, body: bytes, previous: str) -> Sealed:
    return Sealed(number, topic, _state(number, topic, body, previous))


def flaw(row: Sealed, after: int, previous: str) -> str:
    """What is wrong with the row that follows entry `after`, if anything."""
    number, topic, state = row
    if number != after + 1:
        gap = f"Entries {after + 1} to {number - 1} are"
        return f"{f'Entry {after + 1} is' if number == after + 2 else gap} missing."
    if _state(number, topic, state[_BODY], previous) != state:
        return f"Entry {number} does not match its hash: it was edited or moved."
    return ""


def chained(rows: Iterable[Sealed], after: int = 0, previous: str = "") -> Iterator[Sealed]:
    """Passes the rows on for as long as they continue the chain."""
    for row in rows:
        if wrong := flaw(row, after, previous):
            raise Damaged(f"The campaign is damaged. {wrong}", RESTORE_HINT)
        after, previous = after + 1, row.state[_HASH].decode()
        yield row


def counted(rows: Iterable[Sealed], after: int, expected: int) -> Iterator[Sealed]:
    """A chain cannot tell that its last links are gone; the count kept beside it can."""
    for row in rows:
        after = row[0]
        yield row
    if after < max(1, expected):
        message = f"The campaign is cut short: it ends at entry {after} of {expected}."
        raise Damaged(message, RESTORE_HINT)


def check_format(name: str, stored: int) -> None:
    if stored > FORMAT:
        message = f"{name} is in format {stored}, and this nuyen reads up to {FORMAT}."
        raise Damaged(message, "upgrade nuyen.")


class Log(ABC):
    name: str  # for messages; never holds a password

    @abstractmethod
    def stamp(self) -> str:
        """Cheap, and different whenever the log may have changed. Refuses a foreign log."""

    @abstractmethod
    def cache_paths(self) -> Iterator[str]:
        """Where its read tables may live, best first."""

    @abstractmethod
    def rows(self, after: int = 0) -> Iterator[Sealed]:
        """Unchecked, and paged."""

    @abstractmethod
    def append(self, rows: Sequence[Sealed]) -> None:
        """All or nothing. Raises `Clash` if one of the numbers is taken."""

    @abstractmethod
    def create(self, rows: Iterable[Sealed]) -> None:
        """Makes the log with these rows, all or nothing, and never over an existing one."""

    @abstractmethod
    def close(self) -> None: ...

    def may_be_edited(self, then: str, now: str) -> bool:
        """Whether two differing stamps can mean that old entries were touched."""
        return True

    def turn(self) -> AbstractContextManager[None]:
        """Held by a writer, where the lock on its read tables does not keep others out."""
        return nullcontext()

    def hash_at(self, number: int) -> str:
        return next((row.hash for row in self.rows(number - 1)), "")


def open_log(location: str) -> Log:
    scheme, is_url, _ = location.partition("://")
    if not is_url:
        from .file_log import FileLog

        return FileLog(location)
    if scheme not in ("postgresql", "postgres"):
        raise Refusal(
            "That URL is not PostgreSQL's.", "give a path, or postgresql://HOST/DATABASE."
        )
    try:
        from .server_log import ServerLog
    except ImportError:
        hint = 'install it from a checkout with `pip install ".[postgres]"`.'
        raise Refusal("A shared campaign needs the extra nuyen[postgres].", hint) from None
    return ServerLog(location)


def user_cache_path(identity: str) -> str:
    """For a log with no folder of its own that we can write to."""
    from platformdirs import user_cache_path

    folder = user_cache_path("nuyen", appauthor=False)
    return str(folder / f"{_sha256()(identity.encode(errors='replace')).hexdigest()[:32]}.cache")
