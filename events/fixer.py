"""The fixer's game: business, laundering, networks and the police."""

from typing import Annotated, Literal

from .fact import SECRET, Character, Event, Intent, Moment, Money, Month, Name, Value
from .lifestyle import Level
from .money import Purse

Status = Literal["part-timer", "street-dealer", "established", "johnson", "crime-boss", "top-dog"]
Dealings = Literal["very-poor", "poor", "average", "exceptional", "incredible", "superb"]
# What weighs on a fixer for a while. A slump is a Part-Timer's very poor month.
Setback = Literal["poor", "slump", "failed-laundering"]
Sentence = Literal["fine", "prison", "release", "informant"]


class Figures(Value):
    """What the GM states of a fixer. None leaves a figure as it is."""

    status: Status | None = None
    reputation: int | None = None
    police_trouble: int | None = None
    income_multiplier: int | None = None
    setbacks: tuple[Setback, ...] | None = None
    type: str | None = None
    deals: tuple[str, ...] | None = None
    area: str | None = None
    associates: int | None = None
    concentration: str | None = None
    informant: bool | None = None


class Wash(Value):
    """What to launder and how. A share stays a share, so that it follows a correction."""

    amount: Money | None = None
    percent: int = 100  # of the dirty money, if there is no amount
    via: Name = ""
    skill: int | None = None  # the hired launderer's, in place of their sheet's
    cover: str = ""
    modifier: int = 0  # to the target
    concentration: str = "criminal"


class StartFixer(Intent, kind="fixer.start"):
    who: Character
    figures: Figures = Figures()
    police_successes: Annotated[int | None, SECRET] = None
    surveillance_dice: Annotated[int | None, SECRET] = None
    lifestyle: Level | None = None
    network: bool = False
    in_play: bool = False  # not a new character: nothing to buy, and no free month
    charge: bool = False
    purse: Purse = ""


class SetFixer(Intent, kind="fixer.set"):
    who: Character
    figures: Figures = Figures()
    police_successes: Annotated[int | None, SECRET] = None
    surveillance_dice: Annotated[int | None, SECRET] = None

    def is_secret(self) -> bool:
        return self.figures == Figures()


class CloseShop(Intent, kind="fixer.close"):
    who: Character
    closed: bool = True


class PayUpgrade(Intent, kind="fixer.first-rent"):
    """What a new fixer's lifestyle costs above the one that comes with their status."""

    who: Character


class DoBusiness(Intent, kind="fixer.month"):
    who: Character
    modifier: int = 0


class Launder(Intent, kind="fixer.launder"):
    who: Character
    wash: Wash = Wash()


class SetOrder(Intent, kind="fixer.order"):
    """A standing order to launder at month ends. No wash cancels it."""

    who: Character
    wash: Wash | None = None
    above: Money = 0


class Hire(Intent, kind="fixer.hire"):
    who: Character
    worker: str
    private_enterprising: int = 0
    equipment_acquisition: int = 0
    hours: int | None = None  # else all that they can


class SetHours(Intent, kind="fixer.hours"):
    who: Character
    worker: str
    hours: int | None = None


class Dismiss(Intent, kind="fixer.dismiss"):
    who: Character
    worker: str


class UseSkill(Intent, kind="fixer.skill"):
    who: Character
    skill: Literal["equipment-acquisition", "evaluate"]
    item: str
    target: int
    concentration: str = ""
    modifier: int = 0


class Recognize(Intent, kind="fixer.recognize"):
    who: Character
    by: Name = ""
    pool: int | None = None  # else the onlooker's Intelligence
    modifier: int = 0


class Arrest(Intent, kind="fixer.arrest"):
    who: Character
    anyway: Annotated[bool, SECRET] = False


class SettleArrest(Intent, kind="fixer.outcome"):
    who: Character
    sentence: Sentence
    fine: Money = 0
    months: int | None = None  # in prison; else until released
    tally: Annotated[int | None, SECRET] = 0  # the police successes that remain; None keeps all
    purse: Purse = ""


class Expose(Intent, kind="fixer.expose"):
    who: Character
    levels: int = 2


class FixerStarted(Event, kind="fixer.started"):
    who: Name
    status: Status
    reputation: int
    police_trouble: int
    income_multiplier: int
    setbacks: tuple[Setback, ...]
    cost: Money  # in Resources, at character creation


class TradeSet(Event, kind="fixer.trade-set"):
    """None leaves a thing as it was."""

    who: Name
    type: str | None = None
    deals: tuple[str, ...] | None = None
    area: str | None = None
    associates: int | None = None
    concentration: str | None = None


class StandingChanged(Event, kind="fixer.standing-changed"):
    who: Name
    status: Status | None = None
    reputation: int = 0
    police_trouble: int = 0
    income_multiplier: int = 0
    begun: tuple[Setback, ...] = ()
    lifted: tuple[Setback, ...] = ()


class ShopClosed(Event, kind="fixer.closed"):
    who: Name
    closed: bool


class UpgradeOwed(Event, kind="fixer.upgrade-owed"):
    """0 once it is settled."""

    who: Name
    amount: Money


class BusinessDone(Event, kind="fixer.business-done"):
    who: Name
    month: Month
    dealings: Dealings


class Laundered(Event, kind="fixer.laundered"):
    who: Name
    month: Month
    amount: Money
    kept: Money


class OrderSet(Event, kind="fixer.order-set"):
    who: Name
    wash: Wash | None
    above: Money


class Hired(Event, kind="fixer.hired"):
    who: Name
    worker: str
    private_enterprising: int = 0
    equipment_acquisition: int = 0
    hours: int | None = None
    crew: bool = False


class HoursSet(Event, kind="fixer.hours-set"):
    who: Name
    worker: str
    hours: int | None


class Dismissed(Event, kind="fixer.dismissed"):
    who: Name
    worker: str


class HeatChanged(Event, kind="fixer.heat-changed", secret=True):
    who: Name
    successes: int = 0
    surveillance_dice: int = 0


class ArrestOrdered(Event, kind="fixer.arrest-ordered", secret=True):
    halts = True

    who: Name


class CaseClosed(Event, kind="fixer.case-closed", secret=True):
    who: Name


class Arrested(Event, kind="fixer.arrested"):
    who: Name


class Sentenced(Event, kind="fixer.sentenced"):
    who: Name
    sentence: Sentence
    until: Moment | None = None


class InformantSet(Event, kind="fixer.informant-set"):
    who: Name
    informant: bool
