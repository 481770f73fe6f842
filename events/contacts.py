"""Contacts: who knows whom, who owes whom, and what a runner asks of them."""

from typing import Literal

from .dice import Effort
from .fact import Character, EntryNumber, Event, Intent, Moment, Money, Name, Span, Value
from .money import Purse
from .people import WORLD

Check = Literal["knowledge", "active", "gear", "networking"]
Tag = Literal["blackmailed", "family", "intimidated"]
Outlook = Literal["", "advantageous", "annoying", "harmful", "disastrous"]
Answer = Literal["unavailable", "delayed", "complication", "available"]
# Empty means nuyen, or chips if the runner is short.
Payment = Literal["", "nuyen", "chips", "task", "nothing"]


class Approach(Value):
    """What the GM says applies to one request."""

    aspects: tuple[str, ...] = ()
    faction_dice: int = 0
    cash_chips: int = 0
    teamwork: int = 0  # the helpers' hits
    modifier: int = 0
    reached: bool = False  # spares a Hard to Reach contact's availability check


class Terms(Value):
    """How a favor is paid for, if it comes to one."""

    pay: Payment = ""
    task: str = ""
    purse: Purse = ""
    adjust: int = 0  # percent
    fee: Money | None = None  # the GM's figure, in place of the table's


class AddContact(Intent, kind="contacts.add", public=True):
    name: str
    connection: int
    archetype: str = "generalist"
    aspects: tuple[str, ...] = ()
    negative_aspects: tuple[str, ...] = ()
    faction: str = ""


class SetContact(Intent, kind="contacts.set", public=True):
    """Aspects are added to those that the contact has. None leaves a field alone."""

    contact: Name
    connection: int | None = None
    archetype: str | None = None
    aspects: tuple[str, ...] = ()
    negative_aspects: tuple[str, ...] = ()
    faction: str | None = None
    drop_aspects: tuple[str, ...] = ()


class Between(Intent):
    """Anything between a contact and one runner."""

    contact: Name
    character: Character


class Link(Between, kind="contacts.link"):
    """Starts a tie, or changes one. None leaves a figure alone."""

    loyalty: int | None = None
    chips: int | None = None
    tags: tuple[Tag, ...] = ()
    untags: tuple[Tag, ...] = ()
    memory_wiped: bool = False


class Drop(Between, kind="contacts.drop"):
    pass


class Dock(Between, kind="contacts.dock"):
    points: int = 1
    favor: int = 0  # the rating of a favor demanded in recompense


class KnowAGuy(Intent, kind="contacts.know-a-guy"):
    guy: AddContact
    character: Character


class Keep(Between, kind="contacts.keep"):
    pass


class DoFavor(Intent, kind="contacts.favor"):
    giver: Name
    receiver: Name
    rating: int


class Call(Between, kind="contacts.call"):
    pass


class TryLoyalty(Between, kind="contacts.loyalty-test"):
    found_out: bool = False  # a Blissfully Unaware contact learns what the runner is
    modifier: int = 0


class Service(Between):
    """A request that the contact rolls Capability for. `what` is in the GM's words."""

    what: str = ""
    approach: Approach = Approach()
    terms: Terms = Terms()


class Ask(Service, kind="contacts.ask"):
    threshold: int | None = None
    free_only: bool = False


class Network(Service, kind="contacts.network"):
    connection: int = 1  # of the person sought


class Hire(Service, kind="contacts.hire"):
    rating: int | None = None
    hours: int = 1
    drain: int | None = None
    threshold: int | None = None


class Request(Service, kind="contacts.request"):
    """The favor test. `fiat` settles it without dice."""

    rating: int = 1
    check: Check = "active"
    hours: int = 1
    outlook: Outlook = ""
    bargaining_chip: bool = False
    fiat: bool | None = None


class GearSearch(Service):
    """`what` is the item."""

    availability: int = 0
    legality: Literal["", "R", "F"] = ""
    price: Money = 0
    offer: Money | None = None
    anyway: bool = False  # without waiting after a failed search
    paperwork: bool = False  # a licence or a good excuse, for a Blissfully Unaware contact


class FindGear(GearSearch, kind="contacts.gear"):
    pass


class Assist(GearSearch, kind="contacts.assist"):
    """The runner rolls, and the contact makes the item easier to find."""

    effort: Effort = Effort()


class FindOutFlake(Intent, kind="contacts.flake"):
    promise: EntryNumber  # the entry in which it was made
    refund: bool = False


class FinishTask(Intent, kind="contacts.finish-task"):
    task: EntryNumber  # the entry that opened it
    bought_off: bool = False
    purse: Purse = ""


class Borrow(Between, kind="contacts.borrow"):
    item: str
    worth: Money
    until: Moment | None = None
    purse: Purse = ""
    reached: bool = False


class GiveBack(Between, kind="contacts.return"):
    item: str
    damages: Money = 0
    lost: bool = False
    purse: Purse = ""


class Bail(Between, kind="contacts.bail"):
    amount: Money
    payee: Name = WORLD
    reached: bool = False


class Described(Event, kind="contacts.described", public=True):
    who: Name
    connection: int
    archetype: str
    aspects: tuple[str, ...]
    negative_aspects: tuple[str, ...]
    faction: str


class Redescribed(Event, kind="contacts.redescribed", public=True):
    """Only what changed, so that it repeats nothing that an earlier entry kept secret."""

    who: Name
    connection: int | None = None
    archetype: str | None = None
    faction: str | None = None
    aspects: tuple[str, ...] = ()
    negative_aspects: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()


class OfPair(Event):
    character: Name
    contact: Name


class Linked(OfPair, kind="contacts.linked"):
    loyalty: int
    chips: int = 0
    tags: tuple[Tag, ...] = ()
    temporary: bool = False


class Relinked(OfPair, kind="contacts.relinked"):
    """Only what changed, like `Redescribed`."""

    loyalty: int | None = None
    chips: int | None = None
    tags: tuple[Tag, ...] = ()
    untags: tuple[Tag, ...] = ()
    temporary: bool | None = None


class Unlinked(OfPair, kind="contacts.unlinked"):
    pass


class ChipsMoved(OfPair, kind="contacts.chips-moved"):
    """Positive is in the runner's favor."""

    by: int
    reason: Literal["favor", "cashed", "kept"] = "favor"


class LoyaltyLost(OfPair, kind="contacts.loyalty-lost"):
    points: int


class Called(OfPair, kind="contacts.called"):
    answer: Answer


class Served(OfPair, kind="contacts.served"):
    success: bool
    hits: int = 0  # those that the runner gets the good of
    takes: Span = 0
    slowed: int = 1  # how many times the usual time
    discreet: bool = False  # of a delivery


class Priced(OfPair, kind="contacts.priced"):
    rating: int
    price: Money
    paid_in: Payment


class TaskSet(OfPair, kind="contacts.task-set"):
    what: str
    worth: Money


class TaskClosed(OfPair, kind="contacts.task-closed"):
    task: int
    what: str


class Lent(OfPair, kind="contacts.lent"):
    item: str
    worth: Money
    until: Moment | None = None


class GivenBack(OfPair, kind="contacts.given-back"):
    item: str


class Flaked(OfPair, kind="contacts.flaked", secret=True):
    """An Unreliable contact's promise is empty, and the runner does not know yet."""

    what: str
    ordered: bool = False  # it is an item
    clean: Money = 0  # what was paid for that item
    dirty: Money = 0


class FlakeFound(OfPair, kind="contacts.flake-found"):
    promise: int
    what: str
