"""Checks of the whole campaign. Each reports all that it finds, and none changes anything."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import starmap, takewhile, zip_longest
from operator import ne

from nuyen.events.amounts import yen
from nuyen.events.codec import decode
from nuyen.events.fact import Value
from nuyen.events.refusal import Damaged
from nuyen.projections.money import Account
from nuyen.projections.progress import track
from nuyen.projections.state import State
from nuyen.projections.story import Story
from nuyen.projections.tables import SCHEMA, read_mark, scratch_tables
from nuyen.projections.telling import mentioned
from nuyen.projections.view import View

from .campaign import Campaign
from .log import Log, Sealed, chained, flaw
from .retrial import Retried, checksum, retry, retrying

# Tables that follow from the log without any fold.
_FILED = ("entries", "changes", "directives")
_SLOTS = "SELECT kind, owner, rest, max(place), value NOT NULL FROM records GROUP BY 1, 2, 3"


class Finding(Value):
    check: str  # chain, head, money, tables or rules
    entry: int | None
    what: str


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
        rows = watched(chained(log.rows())) if published else chained(log.rows())
        with (
            retrying(view.db, two_processes) as retried,
            closing(scratch_tables(indexed=False)) as fresh,
        ):
            story = Story(fresh)
            read = takewhile(lambda row: row.number <= entries, rows)
            for row in track(read, "Reading the log", entries):
                story.absorb(row.body)
            story.store()
            stale, sound = [], view.db
            if (drift := _drift_if_sound(view.db, fresh, retried)) is None:
                story.flush()
                stale = [name for name in SCHEMA if name != "mark" and _differs(name, sound, fresh)]
                sound, drift = fresh, retry(fresh).drift
            findings = list(_money(sound))
        for table in stale:
            what = f"The read table `{table}` differs from the log; `rebuild` mends it."
            findings.append(Finding("tables", None, what))
        for number, how in drift:
            what = f"Entry {number} stands as stored, but today's rules {how}"
            findings.append(Finding("rules", number, what))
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


def _differs(table: str, *both: sqlite3.Connection) -> bool:
    return any(starmap(ne, zip_longest(*(db.execute(f"SELECT * FROM {table}") for db in both))))


def _drift_if_sound(
    db: sqlite3.Connection, filed: sqlite3.Connection, retried: Callable[[], Retried]
) -> list[tuple[int, str]] | None:
    """One pass checks both rules and tables. None means that only a fresh fold can tell."""
    if any(_differs(table, db, filed) for table in _FILED):
        return None
    told = SCHEMA.keys() - {"mark", *_FILED}
    held = Counter({table: checksum(db.execute(f"SELECT * FROM {table}")) for table in told})
    undone = db.execute("SELECT place, body FROM entries WHERE story AND NOT live")
    mentions = ((who, at) for at, body in undone for who in mentioned(decode(body)))
    wanted = Counter(mentions=checksum(mentions), slots=checksum(db.execute(_SLOTS)))
    try:
        sums, drift = retried()
    except Exception:  # wrong records can trip a rule; any other fault comes up again
        return None
    return drift if wanted + sums == held else None
