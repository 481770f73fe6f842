"""A job's pay, split among the team, and karma."""

from typing import Literal

from .fact import Character, Event, Holder, Intent, Money, Name, Value
from .money import Purse


class Share(Value):
    who: Character
    amount: Money


class PayJob(Intent, kind="jobs.pay"):
    """By `each` or by `total`. `shares` are the exceptions to either."""

    employer: Holder
    team: tuple[Character, ...]
    each: Money | None = None
    total: Money | None = None
    shares: tuple[Share, ...] = ()
    karma: int = 0
    purse: Purse = ""


class AwardKarma(Intent, kind="jobs.award-karma"):
    team: tuple[Character, ...]
    points: int


class SpendKarma(Intent, kind="jobs.spend-karma"):
    who: Character
    points: int


class ConvertKarma(Intent, kind="jobs.convert-karma"):
    who: Character
    points: int
    to: Literal["nuyen", "karma"]
    rate: Money  # for a point
    purse: Purse = ""


class KarmaMoved(Event, kind="jobs.karma-moved"):
    """`earned` points count toward career karma."""

    who: Name
    points: int
    earned: bool = False
