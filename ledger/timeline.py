"""Which entries count, and as what: it follows from the directives of the live corrections."""

import sqlite3
from heapq import heappop, heappush
from itertools import chain
from typing import NamedTuple

from msgspec.json import Decoder

from nuyen.events.codec import decode, unpack
from nuyen.events.correction import Directive
from nuyen.events.entry import Entry

from .cup import edge_roll

_DIRECTIVE = Decoder(Directive)
_ON_ENTRY = """SELECT correction, live, d.body FROM directives d JOIN entries ON number = correction
    WHERE target = ? ORDER BY correction, turn"""


class Plan(NamedTuple):
    """What the directives now say of one entry that a correction touches."""

    place: int
    story: bool  # False for a correction
    was_live: bool
    live: bool
    directives: tuple[Directive, ...] = ()  # the live ones, oldest first
    accepted: bool = False  # an acceptance of today's rule has just come into force
    withdrawn: int = 0  # the earliest correction whose keep or accept is withdrawn


def plans(db: sqlite3.Connection, new: list[Directive]) -> dict[int, Plan]:
    """Newest first, since a correction can be the target only of later ones."""
    fresh: dict[int, list[Directive]] = {}
    for directive in new:
        for number in directive.entries:
            fresh.setdefault(number, []).append(directive)
    waiting = sorted(-number for number in fresh)
    found: dict[int, Plan] = {}
    while waiting:
        if (number := -heappop(waiting)) in found:
            continue
        found[number] = plan = _plan(db, number, found, fresh.get(number, []))
        if not plan.story and plan.live != plan.was_live:
            (body,) = db.execute("SELECT body FROM entries WHERE number = ?", (number,)).fetchone()
            for directive in vars(decode(body).intent)["directives"]:
                for target in directive.entries:
                    heappush(waiting, -target)
    return found


def _plan(
    db: sqlite3.Connection, number: int, found: dict[int, Plan], new: list[Directive]
) -> Plan:
    standing, accepted, withdrawn = [], False, 0
    for correction, was_live, body in db.execute(_ON_ENTRY, (number,)):
        directive = _DIRECTIVE.decode(body)
        if found[correction].live if correction in found else was_live:
            standing.append(directive)
            accepted |= directive.action == "accept" and not was_live
        elif was_live and directive.action in ("keep", "accept"):
            withdrawn = withdrawn or correction
    standing += new
    query = "SELECT place, story, live FROM entries WHERE number = ?"
    place, story, was_live = db.execute(query, (number,)).fetchone()
    live = all(directive.action != "void" for directive in standing)
    return Plan(place, story, bool(was_live), live, tuple(standing) * live, accepted, withdrawn)


def version_before(db: sqlite3.Connection, entry: Entry, correction: int) -> Entry:
    """With 0, the entry as first recorded."""
    query = """SELECT body FROM changes WHERE number = ? AND correction >= ? AND body NOT NULL
        ORDER BY correction LIMIT 1"""
    row = db.execute(query, (entry.number, correction)).fetchone()
    return decode(row[0]) if row else entry


def as_kept(db: sqlite3.Connection, entry: Entry) -> Entry:
    """The version that a keep pinned, which a reroll since withdrawn may have replaced."""
    query = "SELECT body FROM changes WHERE number = ? AND body NOT NULL ORDER BY correction DESC"
    earlier = (decode(body) for (body,) in db.execute(query, (entry.number,)))
    return next((version for version in chain([entry], earlier) if version.kept), entry)


def last_live(db: sqlite3.Connection, entry: Entry, before: int) -> tuple[Entry, int]:
    """The entry as it last stood live before a correction, and the log's last entry just then."""
    query = """SELECT correction, step FROM changes c JOIN entries e ON e.number = correction
        WHERE c.number = ? AND correction <= ? AND c.live ORDER BY correction DESC LIMIT 1"""
    correction, step = db.execute(query, (entry.number, before)).fetchone()
    return version_before(db, entry, correction), step - 1


def as_directed(first: Entry, plan: Plan) -> Entry:
    """The entry as first recorded, with every live revision of what was asked applied."""
    entry = first
    for directive in plan.directives:
        given = {one.name: one for one in entry.given}
        for one in directive.given:
            given.pop(edge_roll(one.name), None)
        entry = entry.but(
            intent=unpack(directive.intent) if directive.intent else entry.intent,
            given=tuple((given | {one.name: one for one in directive.given}).values()),
            note=entry.note if directive.note is None else directive.note,
            secret=entry.secret if directive.secret is None else directive.secret,
        )
        if directive.action != "revise" or directive.intent or directive.given:
            entry = entry.but(kept=directive.action == "keep")
    return entry
