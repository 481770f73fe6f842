"""Files entries and corrections in the read tables.

Entries arrive in log order, and state is folded in story order. So taking in an entry or a
correction only files it and notes the earliest place that it disturbed; `flush` then cuts the
records back to there and folds the rest once.
"""

import sqlite3

from msgspec.json import encode as encode_value

from nuyen.events.codec import Stored, decode, decode_bare, encode, entry_of, header
from nuyen.events.correction import Correction
from nuyen.events.entry import END, Entry
from nuyen.events.entry import place as place_of

from .progress import track
from .record import record_class
from .secrecy import redact, redact_correction
from .state import State
from .telling import BATCH, Telling, live_entries, mentioned

_CORRECTION = "correction."


class Story(Telling):
    def __init__(self, db: sqlite3.Connection, viewer: str | None = None) -> None:
        super().__init__(db, viewer)
        self._disturbed = END

    def absorb(self, body: bytes) -> None:
        """Takes in the log's next entry."""
        if (head := header(body)).intent[0].startswith(_CORRECTION):
            self._correct(entry_of(head))
        elif self.viewer is None:
            at = self._file(body, head, head.intent[0].partition("@")[0])
            self._disturbed = min(self._disturbed, at)
        elif seen := redact(entry_of(head), self.viewer):
            self._file_entry(seen)
            self._disturbed = min(self._disturbed, seen.place)

    def add(self, entry: Entry, body: bytes) -> None:
        """Takes in a new last entry of the story, whose events `state` has folded already."""
        self._file(body, entry, entry.intent.kind)
        self.write(entry)

    def _file(self, body: bytes, head: Stored | Entry, kind: str) -> int:
        """Stores the entry itself, and returns its place."""
        at, rows = place_of(head.time, head.number), self._rows["entries"]
        rows += (
            head.number, at, 1, int(not kind.startswith(_CORRECTION)), kind, head.author,
            head.command, head.step, head.key, bytearray(body),
        )  # fmt: skip
        if len(rows) > BATCH:
            self.store()
        return at

    def _file_entry(self, entry: Entry) -> None:
        self._file(encode(entry), entry, entry.intent.kind)

    def flush(self) -> None:
        """Makes the tables reflect everything taken in."""
        self.store()
        if self._disturbed != END:
            start, self._disturbed = self._disturbed, END
            self._cut(start)
            self._resume(start - 1)
            later = live_entries(self.db, start, read=decode_bare)
            for entry in track(later, "Retelling the story"):
                self.retell(entry)
            self.store()

    def _cut(self, start: int) -> None:
        """Forgets all state from a place on."""
        run, head = self.db.execute, State(self.db)
        here = "kind = ? AND owner = ? AND rest = ?"
        last = f"SELECT place, value NOT NULL FROM records WHERE {here} ORDER BY place DESC LIMIT 1"
        for key in run("SELECT kind, owner, rest FROM slots WHERE last >= ?", (start,)).fetchall():
            slot = (record_class(key[0]), key[1], key[2])
            self.before.setdefault(slot, head.at(slot))
            run(f"DELETE FROM records WHERE {here} AND place >= ?", (*key, start))
            if left := run(last, key).fetchone():
                run(f"UPDATE slots SET last = ?, alive = ? WHERE {here}", (*left, *key))
            else:
                run(f"DELETE FROM slots WHERE {here}", key)
        run("DELETE FROM legs WHERE place >= ?", (start,))

    def _correct(self, entry: Entry) -> None:
        intent = entry.intent
        assert isinstance(intent, Correction)
        self.store()
        # A player's tables take a secret correction's results, and keep no trace of it.
        by = None if self.viewer is not None and entry.secret else entry.number
        changed = [
            *(self._set_live(number, False, by) for number in entry.voided),
            *(self._set_live(number, True, by) for number in entry.restored),
            *(self._revise(decode(body), by) for body in entry.revisions),
        ]
        self.store()
        if self.viewer is None:
            self._file_entry(entry.but(voided=(), restored=(), revisions=()))
            for turn, directive in enumerate(intent.directives):
                body = encode_value(directive.but(entries=()))
                for number in directive.entries:
                    self._rows["directives"] += number, entry.number, turn, body
        elif by and any(changed):
            self._file_entry(redact_correction(entry, intent, self._was_changed))
        else:
            self.db.execute("DELETE FROM changes WHERE correction = ?", (entry.number,))

    def _was_changed(self, number: int, correction: int) -> bool:
        query = "SELECT 1 FROM changes WHERE number = ? AND correction = ?"
        return bool(self.db.execute(query, (number, correction)).fetchone())

    def _set_live(self, number: int, live: bool, by: int | None) -> bool:
        """True if that changed the story."""
        query = "SELECT place, story, live, body FROM entries WHERE number = ?"
        if (row := self.db.execute(query, (number,)).fetchone()) is None:
            return False
        place, story, was, body = row
        if story and not live:  # it may never be folded, and `log NAME --all` must find it
            for who in mentioned(decode_bare(body)):
                self._rows["mentions"] += who, place
        shown = int(live) if live or by else None
        self.db.execute("UPDATE entries SET live = ? WHERE number = ?", (shown, number))
        if by and was is not None:
            self.db.execute("INSERT INTO changes VALUES (?, ?, ?, NULL)", (number, by, was))
        if story:
            self._disturbed = min(self._disturbed, place)
        return bool(story)

    def _revise(self, revision: Entry, by: int | None) -> bool:
        """True if an entry that was to be seen has changed."""
        run, number, place = self.db.execute, revision.number, revision.place
        row = run("SELECT body FROM entries WHERE number = ?", (number,)).fetchone()
        before = row and decode(row[0])
        after = revision if self.viewer is None else redact(revision, self.viewer)
        if after == before:
            return False
        self._disturbed = min(self._disturbed, place)
        for who in mentioned(before) if before else ():
            run("DELETE FROM mentions WHERE who = ? AND place = ?", (who, place))
        run("DELETE FROM entries WHERE number = ?", (number,))
        if after:
            self._file_entry(after)
        if not (after and before and by) or (after.secret > before.secret and self.viewer):
            run("DELETE FROM changes WHERE number = ?", (number,))
            return False
        run(
            "INSERT INTO changes VALUES (?, ?, 1, ?) "
            "ON CONFLICT (number, correction) DO UPDATE SET body = excluded.body",
            (number, by, row[0]),
        )
        return True
