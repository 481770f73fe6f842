"""Deciding the rest of the story again after the timeline has changed.

Undo, reroll, replace and back-dating are one mechanism. Walk the story from the first place that
changed, and decide each entry again with its own dice. Most come out as stored, and cost nothing
more. When one does not, the cause is either the new timeline or a release that changed the rule.
To tell which, decide it on the old timeline too:

    today's rules give, on the old timeline | so
    ----------------------------------------+------------------------------------------------
    the same as on the new one              | the correction does not touch it; it stands
    its stored outcome                      | the correction changed it; take the new outcome
    anything else                           | a conflict: a rule fix must not slip in unasked

An entry that the rules now refuse is a conflict too. The walk carries on as if each conflict were
voided, so that the GM hears of all of them at once.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from msgspec import Raw

from nuyen.events.codec import decode
from nuyen.events.correction import Directive
from nuyen.events.entry import Entry, Outcome, place, time_at
from nuyen.events.fact import fields_of
from nuyen.events.refusal import Refusal, Unkeepable
from nuyen.projections.game import Game
from nuyen.projections.progress import track
from nuyen.projections.state import Missing, State
from nuyen.projections.telling import clock, fold, paged

from .command import Command, Dated, Options, refuse_unused, storable
from .cup import Dice
from .rules import decide
from .timeline import Plan, as_directed, as_kept, last_live, plans, version_before

Way = Literal["accept", "keep", "void"]
_WAYS: tuple[Way, ...] = ("accept", "keep", "void")
_SHOWN = 20
_TIME = attrgetter("time")  # a merge by it puts new entries after others of the same minute


class Conflict(NamedTuple):
    entry: Entry
    reason: str
    ways: tuple[Way, ...]


class Conflicts(Refusal):
    def __init__(self, conflicts: list[Conflict]) -> None:
        ways = [f"--{way}" for way in _WAYS if any(way in c.ways for c in conflicts)]
        count = "a later entry" if len(conflicts) == 1 else f"{len(conflicts):,} later entries"
        example = ",".join(str(conflict.entry.number) for conflict in conflicts[:_SHOWN])
        super().__init__(
            f"That conflicts with {count}.",
            f"repeat it with {' or '.join(ways)}, each with numbers or `all`,"
            f" like --void {example if len(conflicts) <= _SHOWN else 'all'}.",
        )
        self.conflicts = conflicts


def _numbered(options: Options, way: Way) -> tuple[int, ...]:
    return () if (chosen := getattr(options, way)) == "all" else tuple(chosen)


def _way_chosen(options: Options, number: int, possible: Sequence[Way]) -> Way | None:
    """A number beats "all"; of several that say "all", the gentlest that applies."""
    chosen = [way for way in _WAYS if number in _numbered(options, way)]
    chosen = chosen or [way for way in _WAYS if getattr(options, way) == "all"]
    return next((way for way in chosen if way in possible), None)


def attempt(entry: Entry, state: State, seed: str, strict: Sequence[str] = ()) -> Outcome | Refusal:
    """What today's rules make of an entry."""
    dice = Dice(seed, entry.number, entry.given, strict)
    state.begin(entry.number, entry.time, entry.secret)
    try:
        outcome = decide(entry.intent, state, dice)
    except Refusal as refusal:
        return refusal
    if strict and (unused := [name for name in strict if name not in dice.used]):
        raise refuse_unused(unused, [roll.name for roll in outcome.rolls])
    return outcome


def _alike(one: Outcome | Refusal, other: Outcome | Refusal) -> bool:
    return (
        one.args == other.args
        if isinstance(one, Refusal) and isinstance(other, Refusal)
        else one == other
    )


class Reworking:
    """One walk. Its lists are what the correction entry will hold."""

    def __init__(self, command: Command) -> None:
        self.command, self.db = command, command.db
        self.seed = command.state.need(Game).seed
        self.now = command.now  # the clock as the correction leaves it
        self.voided: list[int] = []
        self.restored: list[int] = []
        self.revisions: list[Raw] = []
        self.settled: dict[Way, list[int]] = {way: [] for way in _WAYS}
        self.conflicts: list[Conflict] = []

    def walk(self, directives: list[Directive], news: Sequence[Dated]) -> list[Directive]:
        """Appends the new entries. Returns the directives, with those that settle conflicts."""
        command, planned = self.command, plans(self.db, directives)
        for number, plan in planned.items():
            if plan.live != plan.was_live and not (plan.live and plan.story):
                (self.restored if plan.live else self.voided).append(number)
        asked = {d.entries[0]: d for d in directives if d.action == "revise"}
        places = [plan.place for plan in planned.values() if plan.story]
        if start := min([*places, *(place(new.time) for new in news[:1])], default=0):
            self.state, self.now = State(self.db, start - 1), time_at(clock(self.db, start - 1))
            later: Iterable[Entry | Dated] = merge(self._later(start, planned), news, key=_TIME)
            for one in track(later, "Deciding again"):
                if isinstance(one, Dated):
                    command.append(command.decide_new(command.draft(one), self.state))
                    self.now = one.time
                elif self._again(one, planned.get(one.number), asked.get(one.number)):
                    self.now = one.time
                self.state.settle()
        if self.conflicts:
            raise Conflicts(self.conflicts)
        for way in _WAYS:
            for number in set(_numbered(self.command.options, way)) - set(self.settled[way]):
                raise Refusal(
                    f"Entry {number} has no conflict to {way}.", f"leave it out of --{way}."
                )
        return directives + [Directive(way, tuple(n)) for way, n in self.settled.items() if n]

    def _later(self, start: int, planned: dict[int, Plan]) -> Iterator[Entry]:
        query = "SELECT number, live, body FROM entries WHERE place >= ? AND story ORDER BY place"

        def read(number: int, live: bool, body: bytes) -> Entry | None:
            return decode(body) if (planned[number].live if number in planned else live) else None

        return filter(None, paged(self.db.execute(query, (start,)), read))

    def _again(self, stored: Entry, plan: Plan | None, asked: Directive | None) -> bool:
        """False if the entry is to be void."""
        wanted = as_directed(version_before(self.db, stored, 0), plan) if plan else stored
        strict = [one.name for one in asked.given] if asked else ()
        new = attempt(wanted, self.state, self.seed, strict)
        if plan is None and new == stored.outcome:
            return True
        if asked and (strict or asked.intent) and isinstance(new, Refusal):
            raise new
        entry = self._judge(stored, wanted, new, plan)
        was_live = plan is None or plan.was_live
        if entry is None:
            self.state.roll_back()
            self.voided += [stored.number] * was_live
            return False
        self.restored += [stored.number] * (not was_live)
        if entry != stored:
            self.revisions.append(Raw(bytearray(storable(entry))))  # without orjson's spare room
        return True

    def _judge(
        self, stored: Entry, wanted: Entry, new: Outcome | Refusal, plan: Plan | None
    ) -> Entry | None:
        """The entry as it will stand, with `state` to match, or None if it is to be void."""
        base, known = (as_kept(self.db, stored), 0) if wanted.kept else self._baseline(stored, plan)
        same_ask = (wanted.intent, wanted.given) == (base.intent, base.given)
        taken = None if isinstance(new, Refusal) else wanted.but(**fields_of(new))
        as_stored = wanted.but(**fields_of(base.outcome))
        keepable = same_ask and not isinstance(new, Unkeepable)
        if new == base.outcome:
            return taken
        if not wanted.kept:
            tables = self.command.known_at(known) if known else self.db
            old = attempt(base, State(tables, base.place - 1), self.seed)
            stands = same_ask and not base.kept and _alike(old, new)
            if (
                taken
                and not stands
                and (old == base.outcome or base.kept or (plan and plan.accepted))
            ):
                return taken
        else:
            stands = keepable
        if stands:
            if self._stand(as_stored):
                return as_stored
            keepable, taken = False, None
        reason = new.message if isinstance(new, Refusal) else "The rule has changed since."
        possible: dict[Way, Any] = {"accept": taken, "keep": keepable, "void": True}
        ways = tuple(way for way in _WAYS if possible[way])
        way = _way_chosen(options := self.command.options, stored.number, ways)
        lost_subject = stored.automatic and isinstance(new, Refusal)
        if lost_subject and stored.number not in _numbered(options, "keep"):
            way = "void"
        if way == "keep" and not self._stand(as_stored):
            way, ways = None, ("void",)
        if way is None:
            self.conflicts.append(Conflict(stored, reason, ways))
            return None
        self.settled[way].append(stored.number)
        return {"accept": taken, "keep": as_stored.but(kept=True), "void": None}[way]

    def _baseline(self, stored: Entry, plan: Plan | None) -> tuple[Entry, int]:
        """The version to compare with, and the last entry of the log in which it held."""
        if plan and (plan.withdrawn or not plan.was_live):
            return last_live(self.db, stored, plan.withdrawn or self.command.last)
        return stored, 0

    def _stand(self, entry: Entry) -> bool:
        """Folds the entry's own events in place of today's. False if they name what is gone."""
        self.state.roll_back()
        try:
            fold(self.state, entry)
        except Missing:
            return False
        return True
