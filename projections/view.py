"""One reader's view of the campaign: the GM's or a player's, up to one point of the story."""

import re
import sqlite3
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from nuyen.events.calendar import parse_period, say_moment
from nuyen.events.codec import decode
from nuyen.events.entry import END, LAST_NUMBER, Entry, place, time_at
from nuyen.events.fact import Data, Moment, fields_of, folded, renamed
from nuyen.events.refusal import Refusal, Unknown, nearest

from .game import Game
from .people import Alias, called, party
from .state import State
from .telling import clock

V = TypeVar("V", bound=Data)
Point = int | str  # an entry's number, or a date

# One seek for each kind, where DISTINCT would read the whole index.
_KINDS = """WITH RECURSIVE seen(name) AS (SELECT '' UNION ALL
    SELECT (SELECT min(kind) FROM entries WHERE kind > name) FROM seen WHERE name NOT NULL)
    SELECT name FROM seen"""
_MENTIONS = "EXISTS (SELECT 1 FROM mentions WHERE who = :who AND place = e.place)"
# Someone with few entries is best searched by name, and a regular by kind.
_IS_BUSY = "SELECT 1 FROM mentions WHERE who = :who LIMIT 1 OFFSET :few"
_FEW = 2_000


class Revision(NamedTuple):
    """How an entry stood before a correction changed it."""

    correction: int
    entry: Entry


def _entry(live: int, body: bytes) -> Entry:
    entry = decode(body)
    return entry if live else entry.but(live=False)


def _holds(body: bytes, words: str) -> bool:
    """Whether the note or a text of the intent holds the words. Most bodies need no decoding."""
    fold = folded.__wrapped__
    if max(re.split(r'[\s"\\]', words), key=len) not in fold(body.decode()):
        return False
    entry = decode(body)
    texts = [held for held in fields_of(entry.intent).values() if type(held) is str]
    return any(words in fold(text) for text in (entry.note, *texts))


class View:
    def __init__(self, db: sqlite3.Connection, viewer: str | None = None, until: int = END) -> None:
        self.db, self.viewer, self.until = db, viewer, until
        self.now: Moment = min(time_at(until), time_at(clock(db)))
        self.state = State(db, until, viewer)
        self.state.now = self.now
        self.state.today = None if until == END else State(db, END, viewer)

    @property
    def title(self) -> str:
        return self.state.need(Game).title

    def at(self, point: Point | None) -> "View":
        """The story up to an entry, or to the end of a day."""
        if point is None:
            return self
        view = View(self.db, self.viewer, min(self.places(point)[1], self.until))
        if view.state.get(Game) is None:
            start = say_moment(self.state.need(Game).start)
            raise Refusal(f"The campaign had not begun by {point}.", f"it starts on {start}.")
        return view

    def places(self, point: Point) -> tuple[int, int]:
        """The first and last place of the story that a number or a date covers."""
        if isinstance(point, int) or (point.isdecimal() and len(point) < 20):
            found = self.entry(int(point)).place
            return found, found
        first, last = parse_period(point)
        return place(first, 0), place(last)

    def entry(self, number: int) -> Entry:
        query = "SELECT live, body FROM entries WHERE number = ? AND place <= ? AND live NOT NULL"
        possible = 0 < number <= LAST_NUMBER
        if possible and (row := self.db.execute(query, (number, self.until)).fetchone()):
            return _entry(*row)
        whole = self.viewer is None and self.until == END
        where = "" if whole else " in this view"
        raise Unknown(f"There is no entry {number}{where}.", "`log` lists the entries.")

    def entries(
        self,
        who: str | None = None,
        *,
        kind: str | None = None,
        start: int = 0,
        grep: str | None = None,
        void: bool = False,
        corrections: bool = True,
        last: int | None = None,
    ) -> Iterator[Entry]:
        """In story order, from the place `start`. `kind` may be a subject or a kind's last part."""
        tables, order = "entries e", "e.place"
        tests = ["live NOT NULL" if void else "live", "1" if corrections else "story"]
        asked: dict[str, Any] = {"start": start, "until": self.until, "last": last}
        if who:
            asked["who"] = party(self.state, who).id
        if kind:
            kinds = {f"kind{at}": name for at, name in enumerate(self._kinds(kind))}
            if not kinds:
                return iter(())
            tests.append(f"kind IN ({', '.join(f':{key}' for key in kinds)})")
            asked |= kinds
        if who and not (kind and self.db.execute(_IS_BUSY, asked | {"few": _FEW}).fetchone()):
            tables, order = "mentions m CROSS JOIN entries e ON e.place = m.place", "m.place"
            tests.append("who = :who")
        elif kind:
            tables += " INDEXED BY kinds"
            tests += [_MENTIONS] * bool(who)
        if grep:
            tests.append("holds(body, :grep)")
            asked["grep"] = folded(grep)
            self.db.create_function("holds", 2, _holds)
        query = f"""SELECT live, body FROM {tables} WHERE {order} BETWEEN :start AND :until
            AND {" AND ".join(tests)} ORDER BY {order}"""
        if last is None:
            return (_entry(*row) for row in self.db.execute(query, asked))
        rows = self.db.execute(f"{query} DESC LIMIT :last", asked).fetchall()
        return (_entry(*row) for row in reversed(rows))

    def check_kind(self, kind: str) -> None:
        """Refuses a kind of which the view holds no entry at all."""
        if not self._kinds(kind):
            kinds = self._kinds()
            hint = nearest(kind, kinds, f"the kinds here are {', '.join(sorted(kinds))}.")
            raise Unknown(f"No entry is of the kind {kind}.", hint)

    def _kinds(self, part: str | None = None) -> list[str]:
        """The kinds of entry that the view holds, or those with this subject or last part."""
        held = [name for (name,) in self.db.execute(_KINDS) if name]
        return [name for name in held if part is None or f".{folded(part)}." in f".{name}."]

    def history(self, entry: Entry) -> list[Revision]:
        """Its earlier versions, oldest first."""
        query = (
            "SELECT correction, live, body FROM changes WHERE number = ? ORDER BY correction DESC"
        )
        versions, later = [], entry
        for correction, live, body in self.db.execute(query, (entry.number,)):
            later = (decode(body) if body else later).but(live=bool(live))
            versions.append(Revision(correction, later))
        return versions[::-1]

    def changed_by(self, correction: int) -> list[int]:
        """The numbers of the story's entries that a correction changed, in story order."""
        query = """SELECT number FROM changes JOIN entries USING (number)
            WHERE correction = ? AND story AND entries.live NOT NULL ORDER BY place"""
        return [number for (number,) in self.db.execute(query, (correction,))]

    def around(self, number: int, correction: int) -> tuple[Entry, Entry]:
        """An entry just before and just after a correction."""
        entry = View(self.db, self.viewer).entry(number)
        versions = [*self.history(entry), Revision(0, entry)]
        turn = [version.correction for version in versions].index(correction)
        return versions[turn].entry, versions[turn + 1].entry

    @cached_property
    def has_renames(self) -> bool:
        return bool(self.state.all(Alias))

    def name(self, who: str) -> str:
        return called(self.state, who) if self.has_renames else who

    def with_names(self, value: V) -> V:
        """The value under the names that its people have at this point."""
        return renamed(value, lambda who, _: self.name(who))
