"""One line of the log: an intent, its dice and arithmetic, and what followed."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Literal, TypeVar

from msgspec import Raw

from .fact import Event, Intent, Moment, Name, Value

System = Literal["sr2", "sr2-open", "sr5", "exalted", "fate", "sum"]
Mishap = Literal["", "all-ones", "glitch", "critical-glitch", "botch"]
EdgeUse = Literal["", "push", "second-chance", "close-call"]
Line = tuple[str, int]  # a reason, and what it adds
_ADDS = itemgetter(1)
E = TypeVar("E", bound=Event)


def added(lines: Iterable[Line]) -> int:
    return sum(map(_ADDS, lines))


class Roll(Value):
    """One throw. `result` is hits, successes, the highest die or the total, by system."""

    name: str
    system: System
    who: Name  # empty for the GM's own dice
    pool: int
    modifiers: tuple[Line, ...]  # what makes up the pool; in Fate, what adds to the dice
    dice: tuple[int, ...]  # an exploded die is its total
    result: int
    typed: int = 0  # how many of the dice, from the left, were thrown at the table
    source: Literal["dice", "called", "bought", "ruling", "unthrown"] = "dice"
    mishap: Mishap = ""
    target: int | None = None  # Shadowrun 2: what each die must reach
    threshold: int | None = None  # what the result must reach
    limit: int | None = None
    sides: int = 6
    edge: EdgeUse = ""
    edge_dice: tuple[int, ...] = ()
    edge_typed: int = 0  # as `typed`, for the Edge dice
    gremlins: int = 0
    can_glitch: bool = True
    remark: str = ""
    secret: bool = False
    aside: bool = False  # never the main roll of its entry

    @property
    def passed(self) -> bool:
        return self.result >= (1 if self.threshold is None else self.threshold)


class Working(Value):
    """A figure and its explanation, made of the same lines so that they cannot disagree."""

    name: str
    lines: tuple[Line, ...]
    unit: Literal["", "money", "span"] = ""
    secret: bool = False

    @property
    def total(self) -> int:
        return added(self.lines)


class Given(Value):
    """What the table supplied for one roll or working. A roll without one is generated."""

    name: str  # empty means the main roll
    dice: tuple[int, ...] = ()
    result: int | None = None
    attempt: int = 0  # a reroll's entry number, so that it generates other dice
    ruling: bool = False
    pool: int = 0  # the pool that it was first given for


class Outcome(Value):
    events: tuple[Event, ...]
    rolls: tuple[Roll, ...]
    workings: tuple[Working, ...]


class Entry(Value):
    number: int
    time: Moment
    intent: Intent
    events: tuple[Event, ...] = ()
    rolls: tuple[Roll, ...] = ()
    workings: tuple[Working, ...] = ()
    given: tuple[Given, ...] = ()
    note: str = ""
    secret: bool = False
    automatic: bool = False  # recorded by a month end
    kept: bool = False  # stands as recorded, whatever the rules now say
    recorded: str = ""  # real time, UTC
    author: str = ""
    command: int = 0  # the first entry of the append that stored it
    step: int = 0  # the first entry of its line in that command
    key: str = ""
    request: str = ""  # a digest of what was asked under that key
    # What a correction changed:
    voided: tuple[int, ...] = ()
    restored: tuple[int, ...] = ()
    revisions: tuple[Raw, ...] = ()  # entries, left encoded since there may be thousands
    live: bool = True  # never stored: it follows from later corrections

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.events, self.rolls, self.workings)

    @property
    def place(self) -> int:
        return place(self.time, self.number)

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def find(self, kind: type[E]) -> E | None:
        """The first such event. A player's copy of the entry may lack it."""
        return next(iter(self.every(kind)), None)

    def roll(self, name: str) -> Roll | None:
        return next((roll for roll in self.rolls if roll.name == name), None)


# Story order is game time, then entry number. One integer holds both, so an index can seek it.
_NUMBER_BITS = 29
LAST_NUMBER = (1 << _NUMBER_BITS) - 1
END = (1 << 63) - 1


def place(time: Moment, number: int = LAST_NUMBER) -> int:
    return time << _NUMBER_BITS | number


def time_at(story_place: int) -> Moment:
    return story_place >> _NUMBER_BITS


def number_at(story_place: int) -> int:
    return story_place & LAST_NUMBER
