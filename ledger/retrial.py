"""Decides a stretch of the story again, and sums up the rows that it should have in the tables.

A stretch starts from the state that the tables hold there, so stretches need not wait for each
other. That trusts nothing: the first starts from no state at all, and if its rows are the stored
ones, the second has started from the right state, and so on.
"""

import gc
import marshal
import signal
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice, repeat
from typing import Any, NamedTuple
from zlib import crc32

from nuyen.events.entry import END
from nuyen.events.refusal import Refusal
from nuyen.projections.game import Game
from nuyen.projections.progress import track
from nuyen.projections.state import State
from nuyen.projections.tables import read_mark, rows_of
from nuyen.projections.telling import Telling, live_entries

from .rework import attempt

_WORTH_A_PROCESS = 10_000  # entries
_STRETCHES, _SHORTEST = 40, 1_000


class Retried(NamedTuple):
    sums: Counter[str]  # by table
    drift: list[tuple[int, str]]  # entries, and what today's rules make of each


def checksum(rows: Iterable[tuple[Any, ...]]) -> int:
    """Blind to order, so that the sums of parts add up to the sum of the whole."""
    return sum(map(crc32, map(marshal.dumps, rows, repeat(2))))  # 2 has no back-references


class _Summing(Telling):
    def __init__(self, db: sqlite3.Connection, after: int) -> None:
        super().__init__(db, None, after)
        self.sums = Counter[str]()

    def _insert(self, table: str, values: list[Any]) -> None:
        if table != "slots":  # a later stretch would replace them
            self.sums[table] += checksum(rows_of(table, values))


def retry(db: sqlite3.Connection, start: int = 0, until: int = END) -> Retried:
    seed, telling, drift = State(db).need(Game).seed, _Summing(db, start - 1), []
    for entry in live_entries(db, start, until):
        telling.reach(entry.time)
        if (today := attempt(entry, telling.state, seed)) == entry.outcome:
            telling.write(entry)
            continue
        telling.state.roll_back()
        telling.retell(entry)
        if not entry.kept:
            how = f"refuse it: {today.message}" if isinstance(today, Refusal) else "differ."
            drift.append((entry.number, how))
    telling.store()
    return Retried(telling.sums, drift)


def _start_helping(*collect_after: int) -> None:
    gc.set_threshold(*collect_after)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C the first process ends this one


def _retry_in_file(path: str, head: str, start: int, until: int) -> Retried | None:
    """None if someone has recorded since, so that the file shows a later snapshot."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN")
        return retry(db, start, until) if read_mark(db).hash == head else None


@contextmanager
def retrying(db: sqlite3.Connection, two_processes: bool) -> Iterator[Callable[[], Retried]]:
    """A second process starts on the stretches at once. The call takes the rest, from the end."""
    entries, head, _ = read_mark(db)
    path = db.execute("PRAGMA database_list").fetchone()[2]
    places = db.execute("SELECT place FROM entries ORDER BY place")
    starts = [at for (at,) in islice(places, 0, None, max(_SHORTEST, entries // _STRETCHES))][1:]
    stretches = list(zip([0, *starts], [*(at - 1 for at in starts), END], strict=True))
    begun: dict[tuple[int, int], Any] = {}

    def finish() -> Retried:
        whole = Retried(Counter(), [])
        for stretch in track(stretches[::-1], "Deciding again", len(stretches)):
            theirs = begun.get(stretch)
            done = theirs and theirs.ready() and theirs.successful() and theirs.get()
            part = done or retry(db, *stretch)
            whole.sums.update(part.sums)
            whole.drift[:0] = part.drift
        return whole

    if not (two_processes and path and entries > _WORTH_A_PROCESS):
        yield finish
        return
    from multiprocessing import get_context

    with get_context("spawn").Pool(1, _start_helping, gc.get_threshold()) as pool:
        for stretch in stretches:
            begun[stretch] = pool.apply_async(_retry_in_file, (path, head, *stretch))
        yield finish
