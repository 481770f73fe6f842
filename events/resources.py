"""Exalted's Resources: finding and buying goods, purses, and making money."""

from .fact import Character, Event, Intent, Moment, Name


class CheckForSale(Intent, kind="resources.for-sale"):
    item: str
    cost: int


class Find(Intent, kind="resources.find"):
    who: Character
    item: str
    cost: int
    town: str = "large-town"  # a size, or a population
    illegal: bool = False
    backgrounds: tuple[str, ...] = ()  # those that apply; the highest counts
    modifier: int = 0


class Buy(Intent, kind="resources.buy"):
    """Without `purse`, the smallest that fits is used if one is needed. 0 uses none."""

    who: Character
    item: str
    cost: int
    purse: int | None = None


class RaisePurse(Intent, kind="resources.raise"):
    who: Character
    push: bool = False
    backgrounds: tuple[str, ...] = ()
    modifier: int = 0


class MakeMoney(Intent, kind="resources.make-money"):
    who: Character
    hurry: int = 0  # the most successes to spend on time
    modifier: int = 0


class Invest(Intent, kind="resources.invest"):
    """Without `purse`, the largest."""

    who: Character
    purse: int | None = None
    modifier: int = 0


class GainPurse(Intent, kind="resources.gain-purse"):
    who: Character
    rating: int


class LosePurse(Intent, kind="resources.lose-purse"):
    who: Character
    rating: int


class PurseGained(Event, kind="resources.purse-gained"):
    who: Name
    rating: int
    usable_from: Moment


class PurseSpent(Event, kind="resources.purse-spent"):
    who: Name
    rating: int


class Strained(Event, kind="resources.strained"):
    who: Name
    penalty: int
    until: Moment


class StandingLost(Event, kind="resources.standing-lost"):
    """A dot of a background, for a while. The sheet keeps the full rating."""

    who: Name
    background: str
    start: Moment
    until: Moment


class Traded(Event, kind="resources.traded"):
    who: Name
    banked: int
    until: Moment


class BankEmptied(Event, kind="resources.bank-emptied"):
    """The banked successes bought a dot, or a botch lost them."""

    who: Name
