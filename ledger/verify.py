"""Checks of the whole campaign. Each reports all that it finds, and none changes anything."""

import marshal
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from zlib import crc32

from nuyen.events.amounts import yen
from nuyen.events.fact import Value
from nuyen.events.refusal import Damaged, Refusal
from nuyen.projections.game import Game
from nuyen.projections.money import Account
from nuyen.projections.progress import track
from nuyen.projections.state import State
from nuyen.projections.story import fold, live_entries
from nuyen.projections.tables import SCHEMA, read_mark, scratch_tables
from nuyen.projections.view import View

from .cache import replayed
from .campaign import Campaign
from .log import Log, Sealed, chained, flaw
from .rework import attempt

_WORTH_A_PROCESS = 20_000  # entries


class Finding(Value):
    check: str  # chain, head, money, tables or rules
    entry: int | None
    what: str


Survey = tuple[str, dict[str, int], list[Finding]]  # the head, checksums, and drift


class Verdict(Value):
    entries: int
    head: str | None  # None if the chain is broken
    published_at: int | None  # the entry whose hash was asked about
    findings: tuple[Finding, ...]


def verify(campaign: Campaign, published: str = "", two_processes: bool = False) -> Verdict:
    """`published` is an earlier head hash, or the start of one."""
    log, matched = campaign.log, list[int]()

    def watched(rows: Iterable[Sealed]) -> Iterator[Sealed]:
        for row in rows:
            if row.hash.startswith(published):
                matched.append(row.number)
            yield row

    def check(view: View) -> Verdict:
        entries, head, _ = read_mark(view.db)
        path = view.db.execute("PRAGMA database_list").fetchone()[2]
        rows = watched(chained(log.rows())) if published else chained(log.rows())
        apart = path if two_processes and entries > _WORTH_A_PROCESS else ""
        with (
            _second_opinion(view.db, apart) as opinion,
            closing(replayed(rows, entries, trails=False)) as fresh,
        ):
            findings, wanted = list(_money(fresh)), _checksums(fresh)
            # If others have written since, the second process saw a later snapshot than ours.
            ours, drift = theirs[1:] if (theirs := opinion())[0] == head else _survey(view.db)[1:]
            stale = [table for table in wanted if ours[table] != wanted[table]]
            for table in stale:
                what = f"The read table `{table}` differs from the log; `rebuild` mends it."
                findings.append(Finding("tables", None, what))
            findings += _rules(fresh) if stale else drift
        if published and not matched:
            what = "No entry has that hash: the log was rewritten, or is another campaign's."
            findings.append(Finding("head", None, what))
        return Verdict(entries, head, min(matched, default=None), tuple(findings))

    log.stamp()
    try:
        return campaign.read(check)
    except Damaged as damage:
        entries, findings = _chain(log)
        return Verdict(entries, None, None, findings or (Finding("chain", None, damage.message),))


def _chain(log: Log) -> tuple[int, tuple[Finding, ...]]:
    after, previous, findings = 0, "", []
    try:
        for row in log.rows():
            if wrong := flaw(row, after, previous):
                findings.append(Finding("chain", after + 1, wrong))
            after, previous = row.number, row.hash
    except Damaged as damage:
        findings.append(Finding("chain", None, damage.message))
    return after, tuple(findings)


def _money(db: sqlite3.Connection) -> Iterator[Finding]:
    held = sum(account.clean + account.dirty for account in State(db).all(Account))
    query = "SELECT sum(amount * ((sent IS NULL) - (received IS NULL))), min(amount) FROM legs"
    came_in, least = db.execute(query).fetchone()
    if held != (came_in or 0):
        what = f"Characters hold {yen(held)}, but {yen(came_in or 0)} came in from outside."
        yield Finding("money", None, what)
    if least is not None and least <= 0:
        yield Finding("money", None, f"A payment moves {yen(least)}.")


def _checksums(db: sqlite3.Connection) -> dict[str, int]:
    sums = {table: 0 for table in SCHEMA if table != "mark"}
    for table in sums:
        cursor = db.execute(f"SELECT * FROM {table}")
        while rows := cursor.fetchmany(1_000):
            sums[table] = crc32(marshal.dumps(rows, 2), sums[table])  # 2 has no back-references
    return sums


def _rules(db: sqlite3.Connection) -> Iterator[Finding]:
    seed = State(db).need(Game).seed
    with closing(scratch_tables()) as nothing:
        state = State(nothing)
        for entry in track(live_entries(db), "Deciding again"):
            today = attempt(entry, state, seed)
            if today != entry.outcome:
                state.roll_back()
                fold(state, entry)
                how = f"refuse it: {today.message}" if isinstance(today, Refusal) else "differ."
                if not entry.kept:
                    what = f"Entry {entry.number} stands as stored, but today's rules {how}"
                    yield Finding("rules", entry.number, what)
            state.settle()


def _survey(db: sqlite3.Connection) -> Survey:
    """The half of the work that needs only the read tables."""
    try:
        drift = list(_rules(db))
    except Refusal:  # from tables that are wrong, which their checksums will show
        drift = []
    return read_mark(db).hash, _checksums(db), drift


def _survey_file(path: str) -> Survey:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN")
        return _survey(db)


@contextmanager
def _second_opinion(db: sqlite3.Connection, path: str) -> Iterator[Callable[[], Survey]]:
    """On a second core, if given the tables' path."""
    if not path:
        yield lambda: _survey(db)
        return
    from multiprocessing import get_context

    with get_context("spawn").Pool(1) as pool:
        yield pool.apply_async(_survey_file, (path,)).get
