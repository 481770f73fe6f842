"""Gear: getting it, selling it, hiding it, and the papers for it."""

from typing import Literal

from .dice import Effort
from .fact import Character, EntryNumber, Event, Intent, Moment, Money, Name, Span, Value
from .money import Purse
from .people import WORLD

Fit = Literal["human", "dwarf", "troll"]
Got = Literal["bought", "black-market", "creation", "loot", "gift", "crafted"]
REAL_SIN = "real"


class Availability(Value):
    """A rating of 0 is the dash of the gear lists."""

    rating: int = 0
    legality: Literal["", "R", "F"] = ""

    def __str__(self) -> str:
        return f"{self.rating or '-'}{self.legality}"


class Details(Value):
    """What else is known of an item. None is "not said"."""

    rating: int | None = None
    category: str | None = None  # what a licence may name instead of the item
    concealability: int | None = None
    grams: int | None = None
    fit: Fit | None = None
    device: int | None = None
    incompatible: tuple[str, ...] | None = None
    throwback: bool | None = None
    wireless: bool | None = None
    stored: bool | None = None  # not carried
    concealed: bool | None = None
    idle: bool | None = None  # set aside for something incompatible


class Goods(Value):
    item: str
    availability: Availability
    price: Money  # the list price of one
    qty: int = 1
    details: Details = Details()


class Pick(Value):
    """Some of what a character holds."""

    item: str
    qty: int = 1


class Buy(Intent, kind="gear.buy"):
    """Without `where`, standard goods come from a shop and the rest from the black market."""

    who: Character
    goods: Goods
    where: Literal["", "shop", "black-market", "creation"] = ""
    offer: Money | None = None  # for all of them
    surcharge: int = 0  # percent
    sin: str = ""
    seller: Name = WORLD
    via: Name = ""  # who searches instead, with `pool` and `limit`
    pool: int | None = None
    limit: int | None = None
    fee: Money = 0
    reached: bool = False  # spares a Hard to Reach contact's availability check
    anyway: bool = False  # without waiting after a failed search
    effort: Effort = Effort()
    purse: Purse = ""


class Loot(Intent, kind="gear.add"):
    who: Character
    goods: Goods


class Give(Intent, kind="gear.give"):
    who: Character
    to: Name
    pick: Pick


class Lose(Intent, kind="gear.lose"):
    who: Character
    pick: Pick


class SetDetails(Intent, kind="gear.set"):
    who: Character
    item: str
    details: Details


class Fence(Intent, kind="gear.fence"):
    who: Character
    picks: tuple[Pick, ...]
    via: Name = ""
    buyer: Name = WORLD
    buyer_pool: int = 6
    buyer_limit: int | None = None
    reached: bool = False
    glitch_costs: bool = False
    found: bool = False  # a buyer is at hand
    at_least: int = 0  # percent of the list price; below it they walk away
    hold: bool = False  # leave the offer open
    effort: Effort = Effort()


class AnswerOffer(Intent, kind="gear.answer"):
    who: Character
    accept: bool


class Resolve(Intent, kind="gear.resolve"):
    who: Character
    complication: EntryNumber = 0  # its entry; else their oldest


class Spot(Intent, kind="gear.spot"):
    who: Character
    item: str
    by: Name = ""
    pool: int | None = None  # the observer's, if not from a sheet
    hidden: bool = False
    pat_down: bool = False
    concealability: int | None = None
    modifier: int = 0  # the observer's
    effort: Effort = Effort()  # the one hiding it


class Lift(Intent, kind="gear.lift"):
    who: Character
    effort: Effort = Effort()


class Switch(Intent, kind="gear.wireless"):
    who: Character
    on: bool
    item: str = ""  # else everything


class MakeThrowback(Intent, kind="gear.throwback"):
    who: Character
    item: str
    by: Character = ""
    glitch_costs: bool = False
    effort: Effort = Effort()


class Use(Intent, kind="gear.use"):
    who: Character
    item: str


class AddSin(Intent, kind="gear.add-sin"):
    who: Character
    alias: str
    rating: int


class AddLicence(Intent, kind="gear.licence"):
    who: Character
    covers: str
    sin: str = ""


class ExposeSin(Intent, kind="gear.expose"):
    who: Character
    what: str  # a fake SIN, or one of its licences


class Acquired(Event, kind="gear.acquired"):
    who: Name
    goods: Goods
    how: Got
    arrives: Moment = 0
    source: int = 0  # the entry that paid for it, if not this one


class Parted(Event, kind="gear.parted"):
    who: Name
    item: str
    qty: int
    lot: int  # the entry in which these were got
    how: Literal["sold", "given", "lost", "used", "never came"]


class Described(Event, kind="gear.described"):
    who: Name
    item: str
    details: Details


class Searched(Event, kind="gear.searched"):
    who: Name
    item: str
    found: bool
    takes: Span  # to the delivery, or else to the next try


class Traced(Event, kind="gear.traced"):
    """A legal purchase's data trail."""

    who: Name
    sin: str
    item: str


class BuyerSought(Event, kind="gear.buyer-sought"):
    who: Name
    found: bool
    takes: Span


class Offered(Event, kind="gear.offered"):
    who: Name
    buyer: Name
    picks: tuple[Pick, ...]
    percent: int
    amount: Money
    standard: bool = False  # some are standard goods


class OfferEnded(Event, kind="gear.offer-ended"):
    who: Name
    how: Literal["taken", "refused", "withdrawn"]


class Complicated(Event, kind="gear.complicated"):
    who: Name
    what: str


class Resolved(Event, kind="gear.resolved"):
    who: Name
    complication: int
    what: str


class Observed(Event, kind="gear.observed"):
    who: Name
    item: str
    noticed: bool


class Lifted(Event, kind="gear.lifted"):
    who: Name
    kilograms: int
    until: Moment


class PapersSet(Event, kind="gear.papers-set"):
    """Adds a SIN, a licence to one, or exposes it."""

    who: Name
    sin: str
    rating: int | None = None
    licence: str = ""
    exposed: bool = False
