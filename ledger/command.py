"""One command: entries decided against the read tables, and appended together or not at all."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

from nuyen.events.calendar import parse_period, say_moment
from nuyen.events.codec import decode, encode
from nuyen.events.entry import Entry, Given, place, time_at
from nuyen.events.fact import Intent, Moment, Value, named
from nuyen.events.refusal import Refusal
from nuyen.projections.game import Game, Missed
from nuyen.projections.people import Party
from nuyen.projections.state import Change, State, slot_of
from nuyen.projections.story import Story
from nuyen.projections.tables import read_mark
from nuyen.projections.telling import clock
from nuyen.projections.view import View

from .cache import replayed
from .cup import Ask, Dice
from .limits import check_limits, check_text
from .log import Log, Sealed, seal
from .rules import follow, with_ids

_READ_BACK = 1_000  # entries of a command; the rest of a bulk import are more of the same
Chosen = tuple[int, ...] | str  # entry numbers, or "all"


class Options(Value):
    """What any recording takes."""

    given: tuple[Given, ...] = ()
    note: str = ""
    secret: bool = False
    on: str = ""  # a date, to back-date
    replace: int = 0
    dry_run: bool = False
    key: str = ""
    request: str = ""  # what was asked, in any stable form, to compare under one key
    script: bool = False  # the key stands for every step of the command
    # How to settle conflicts:
    accept: Chosen = ()
    keep: Chosen = ()
    void: Chosen = ()


class Dated(NamedTuple):
    time: Moment
    intent: Intent
    note: str = ""
    automatic: bool = False


def refuse_unused(names: Sequence[str], rolled: Iterable[str]) -> Refusal:
    rolls = ", ".join(dict.fromkeys(rolled))
    hint = f"the rolls are: {rolls}." if rolls else "leave the dice out."
    return Refusal(f"No {f'{names[0]} ' if names[0] else ''}roll is made here.", hint)


def storable(entry: Entry) -> bytes:
    try:
        return encode(entry)
    except TypeError as error:
        raise Refusal(f"That cannot be stored: {error}.", "use smaller figures.") from None


class Command:
    """A command is one step, or one step per line of a script."""

    def __init__(self, db: sqlite3.Connection, log: Log, author: str, dry_run: bool) -> None:
        self.db, self.log, self.author, self.dry_run = db, log, author, dry_run
        self.rows: list[Sealed] = []  # to append
        self.last, self.head, _ = read_mark(db)
        self.first = self.last + 1
        self.story = Story(db)
        self.ask: Ask | None = None
        self.uncertain = False  # a dry run has reached dice that it must not show
        self._previews: dict[int, Entry] = {}
        self._recorded = datetime.now(UTC).isoformat(timespec="microseconds")
        self._pasts: dict[int, sqlite3.Connection] = {}
        self.begin_step(Options())

    def begin_step(self, options: Options) -> bool:
        """False if the key shows that this step was recorded before."""
        check_text("note", options.note)
        check_text("key", options.key)
        self.options, self.step = options, self.last + 1
        self.repeated: range | None = None
        self.offered = list(options.given)
        self._rolled: dict[str, None] = {}
        self._request = options.key and sha256(ascii(options.request).encode()).hexdigest()[:32]
        self.story.flush()
        self.story.before.clear()
        find = "SELECT number, body FROM entries WHERE key = ? AND key != ''"
        if options.key and (row := self.db.execute(find, (options.key,)).fetchone()):
            if (keyed := decode(row[1])).request != self._request:
                message = f"The key {options.key} belongs to another command, entry {row[0]}."
                raise Refusal(message, "give each command a key of its own.")
            run = ("command", keyed.command) if options.script else ("step", keyed.step)
            self.repeated, self.offered = self.run_of(*run), []
        return self.repeated is None

    def end_step(self) -> None:
        if self.offered:
            raise refuse_unused([given.name for given in self.offered], self._rolled)
        self.story.flush()

    @property
    def state(self) -> State:
        """The state after everything recorded so far."""
        self.story.state.now = self.now
        return self.story.state

    @property
    def now(self) -> Moment:
        return time_at(self.story.end)

    def view(self) -> View:
        self.story.flush()
        return View(self.db)

    def record(self, *intents: Intent) -> None:
        """Now, or as the options say: back-dated, or in place of an earlier entry."""
        if self.options.replace:
            from .correction import replace

            replace(self, intents)
        else:
            time = self._time_on(self.options.on) if self.options.on else self.now
            self.insert(Dated(time, intent) for intent in intents)

    def insert(self, items: Iterable[Dated]) -> None:
        """Each at its own time, earliest first. The clock moves to the last."""
        left, earlier = iter(items), []
        for item in left:
            if item.time >= self.now:
                left = chain([item], left)
                break
            earlier.append(item)
        if earlier:
            from .correction import back_date

            back_date(self, earlier)
        for item in left:
            self.add(item)

    def add(self, item: Dated) -> Entry:
        """At the end of the story."""
        assert item.time >= self.now, "items come earliest first"
        self.story.reach(item.time)
        entry = self.decide_new(self.draft(item), self.story.state)
        self.story.add(entry, self.append(entry))
        return entry

    def draft(self, item: Dated) -> Entry:
        number, options = self.last + 1, self.options
        first = number == self.step
        note = item.note or options.note * (not item.automatic)
        return Entry(
            number, item.time, item.intent, (), (), (), (), note, options.secret, item.automatic,
            False, self._recorded, self.author, self.first, self.step,
            options.key * first, self._request * first,
        )  # fmt: skip

    def decide_new(self, draft: Entry, state: State) -> Entry:
        check_limits(draft.intent)
        if draft.note:
            check_text("note", draft.note)
        game = state.get(Game)
        # A dry run throws other dice than the real thing will, so that it cannot be used to peek.
        seed = os.urandom(16).hex() if self.dry_run or not game else game.seed
        strict = [given.name for given in self.offered] if self.offered else ()
        dice = Dice(seed, draft.number, self.offered, strict, self.ask)
        state.begin(draft.number, draft.time, draft.secret)
        intent = with_ids(draft.intent, state)
        outcome = follow(intent, state, dice)
        events, rolls, workings = outcome.events, outcome.rolls, outcome.workings
        if self.offered:
            self.offered = [given for given in self.offered if given.name not in dice.used]
            self._rolled.update((roll.name, None) for roll in rolls)
        # What the whole table, or a month end, would tell of something secret is secret too.
        public = draft.automatic or intent.is_public() or any(event.is_public() for event in events)
        about = [slot_of(Party, who) for who in named(intent)] if public else []
        entry = draft.but(
            intent=intent, events=events, rolls=rolls, workings=workings,
            given=tuple(dice.used.values()),
            secret=draft.secret or (public and state.touches_unannounced(about)),
        )  # fmt: skip
        if self.dry_run and (self.uncertain or dice.certain):
            self._previews[entry.number] = _preview(entry, None if self.uncertain else dice.certain)
            self.uncertain = True
        return entry

    def append(self, entry: Entry) -> bytes:
        """Seals the entry. It must read back, or it would lock the GM out of the campaign."""
        body = storable(entry)
        if len(self.rows) < _READ_BACK:
            decode(body)
        self.rows.append(row := seal(entry.number, entry.intent.topic, body, self.head))
        self.last, self.head = row.number, row.hash
        return body

    @contextmanager
    def tentatively(self) -> Iterator[int]:
        """Takes back what is appended within, if that ends in a refusal. Gives the rows so far."""
        before = len(self.rows), self.last, self.head
        try:
            yield before[0]
        except Refusal:
            kept, self.last, self.head = before
            del self.rows[kept:]
            raise

    def run_of(self, column: str, first: int) -> range:
        """The numbers of the step or the command that starts at an entry."""
        query = f"SELECT number FROM entries WHERE number > ? AND {column} != ? ORDER BY number"
        row = self.db.execute(query + " LIMIT 1", (first, first)).fetchone()
        return range(first, row[0] if row else self.last + 1)

    def known_at(self, number: int, viewer: str | None = None) -> sqlite3.Connection:
        rows = chain(self.log.rows(), self.rows)
        if viewer is not None:
            return replayed(rows, number, viewer)
        if number not in self._pasts:
            self._pasts[number] = replayed(rows, number)
        return self._pasts[number]

    @property
    def numbers(self) -> range:
        """Of this step's entries."""
        return self.repeated or range(self.step, self.last + 1)

    def entries(self) -> Iterator[Entry]:
        view = self.view()
        return (self._previews.get(number) or view.entry(number) for number in self.numbers)

    def is_preview(self, entry: Entry) -> bool:
        """True if it stops short of dice that are not yet thrown."""
        return entry.number in self._previews

    def changes(self) -> list[Change]:
        """Each record that this step touched, before and after."""
        self.story.flush()
        touched = {} if self.uncertain else self.story.before
        return [(before, self.story.state.at(slot)) for slot, before in touched.items()]

    def newly_missed(self) -> list[Missed]:
        return [now for was, now in self.changes() if isinstance(now, Missed) and was is None]

    def _time_on(self, date: str) -> Moment:
        """After whatever else happened on that day."""
        first, last = parse_period(date)
        if first > self.now:
            raise Refusal(
                f"{date} is in the future: it is {say_moment(self.now)}.",
                f"move the clock first, with `advance {date}`.",
            )
        self.story.flush()
        return max(first, time_at(clock(self.db, place(last))))


def _preview(entry: Entry, certain: tuple[int, int] | None) -> Entry:
    events, workings = certain or (0, 0)
    rolls = tuple(
        roll
        if certain and roll.typed + roll.edge_typed == len(roll.dice + roll.edge_dice)
        else roll.but(
            dice=(), edge_dice=(), typed=0, edge_typed=0, result=0, mishap="", source="unthrown"
        )
        for roll in entry.rolls
    )
    return entry.but(events=entry.events[:events], workings=entry.workings[:workings], rolls=rolls)
