"""Free rolls, and the Edge that any Shadowrun 5 test can spend."""

from typing import Literal

from .entry import EdgeUse
from .fact import Character, Event, Intent, Name, Value


class Effort(Value):
    """What a player adds to a Shadowrun 5 test."""

    modifier: int = 0
    edge: EdgeUse = ""
    buy_hits: bool = False
    specialised: bool = False


class FreeRoll(Intent, kind="dice.roll"):
    """In Fate the pool is the skill. A Shadowrun 2 roll without a target is open-ended."""

    who: Name
    pool: int
    system: Literal["sr5", "sr2", "exalted", "fate"] = "sr5"
    limit: int | None = None
    threshold: int | None = None
    target: int | None = None
    effort: Effort = Effort()
    against: int | None = None  # an opposing pool
    extended: bool = False
    glitch_costs: bool = False
    helpers: tuple[int, ...] = ()  # each helper's pool
    skill: int | None = None  # the leader's, which caps teamwork dice


class SpendEdge(Intent, kind="dice.spend-edge"):
    who: Character
    points: int = 1


class RefreshEdge(Intent, kind="dice.refresh-edge"):
    """Without `points`, back to full."""

    who: Character
    points: int | None = None


class EdgeSpent(Event, kind="dice.edge-spent"):
    """Negative points are a refresh."""

    who: Name
    points: int


class TestEnded(Event, kind="dice.test-ended"):
    """The result of a free roll that took several throws."""

    __test__ = False

    who: Name
    hits: int
    passed: bool
