"""Lifestyles and their rent. A character's main one has no name."""

from typing import Literal

from .fact import Character, Event, Intent, Money, Month, Name
from .money import Purse

Level = Literal["street", "squatter", "low", "middle", "high", "luxury"]


class SetLifestyle(Intent, kind="lifestyle.set"):
    who: Character
    level: Level
    cost: Money | None = None  # a month, in place of the table's
    paid_through: Month | None = None
    name: str = ""


class EndLifestyle(Intent, kind="lifestyle.end"):
    who: Character
    name: str = ""


class PayAhead(Intent, kind="lifestyle.pay-ahead"):
    who: Character
    months: int
    name: str = ""
    purse: Purse = ""


class PayRent(Intent, kind="lifestyle.rent"):
    """For all of a character's lifestyles that are not paid for the month."""

    who: Character
    month: Month


class MovedIn(Event, kind="lifestyle.moved-in"):
    who: Name
    name: str
    level: Level
    cost: Money | None = None


class MovedOut(Event, kind="lifestyle.moved-out"):
    who: Name
    name: str


class PaidThrough(Event, kind="lifestyle.paid-through"):
    who: Name
    name: str
    month: Month
    rate: Money = 0  # what each of those months was paid, if the lifestyle has changed since


class PricedAsFixer(Event, kind="lifestyle.priced-as-fixer"):
    """From now on they pay Shadowrun 2 prices."""

    who: Name
