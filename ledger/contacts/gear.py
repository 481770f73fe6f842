"""Finding gear through a contact, and finding out that a promise was empty."""

from collections.abc import Generator

from nuyen.events.amounts import divide_up
from nuyen.events.contacts import (
    Assist,
    FindGear,
    FindOutFlake,
    Flaked,
    FlakeFound,
    GearSearch,
    Served,
)
from nuyen.events.entry import Line, Roll
from nuyen.events.fact import Event, Money
from nuyen.events.gear import Availability, Goods, Parted, Searched
from nuyen.events.money import Paid
from nuyen.events.refusal import Refusal, Unknown, within
from nuyen.projections.contacts import Flake
from nuyen.projections.gear import Item
from nuyen.projections.people import sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..gear.inventory import acquire
from ..gear.market import attention, check_wait, premium, search_result
from ..limits import new_name
from ..money import spend
from ..rules import Events, decides
from .capability import availability_relief
from .services import worth_their_while
from .visit import Visit, check_scruples, pay_contact

DISCREET_FROM = 2  # Loyalty


class Search(Visit):
    intent: GearSearch

    def __init__(self, intent: GearSearch, state: State, dice: Dice) -> None:
        super().__init__(intent, state, dice, "gear")
        self.item = new_name(intent.what, "item")
        self.offer: Money = intent.price if intent.offer is None else intent.offer
        self.premium: Line = premium(intent.price, self.offer)
        within("Availability", intent.availability, 0, 99)
        check_scruples(state, intent.contact, intent.legality, intent.paperwork)
        if not intent.anyway:
            check_wait(state, intent.character, self.item)
        self._payments()  # refuses before any die shows whether it would have been found

    def _payments(self) -> list[Paid]:
        purpose, purse = f"buying {self.item}", self.intent.terms.purse
        return list(pay_contact(self.state, *self.pair.ends, self.offer, purpose, purse))

    def oppose(self, search: Roll) -> Generator[Event, None, bool]:
        """The item's roll, and what comes of the two. True if the item is bought."""
        pool = (
            ("Availability", self.intent.availability),
            ("Loyalty", -availability_relief(self.pair)),
        )
        item = self.dice.sr5("availability", "", *pool, can_glitch=False, aside=True)
        found, takes = search_result(search, item, self.intent.price)
        slowed, flakes = self.slowness(), self.flakes()
        if not self.answered:
            return False
        yield Searched(self.pair.character, self.item, found, takes * slowed if found else takes)
        yield from attention(self.pair.character, search, f"looking for {self.item}")
        if not found:
            yield Served(*self.pair.ends, False, takes=takes)
            return False
        net, discreet = search.result - item.result, self.loyalty >= DISCREET_FROM
        yield Served(*self.pair.ends, True, net, takes * slowed, slowed, discreet)
        yield from (payments := self._payments())
        availability = Availability(self.intent.availability, self.intent.legality)
        goods, arrives = (
            Goods(self.item, availability, self.intent.price),
            self.state.now + takes * slowed,
        )
        yield acquire(self.state, self.pair.character, goods, "black-market", arrives)
        if flakes:
            dirty = sum(paid.amount for paid in payments if paid.dirty)
            yield Flaked(*self.pair.ends, self.item, True, self.offer - dirty, dirty)
        return True


@decides
def find_gear(intent: FindGear, state: State, dice: Dice) -> Events:
    search = Search(intent, state, dice)
    bill = search.bill(0 if search.loyalty else 1)
    yield from search.begin()
    if (yield from search.oppose(search.roll(search.premium))):
        yield from search.pay(bill)


@decides
def assist(intent: Assist, state: State, dice: Dice) -> Events:
    search, runner = Search(intent, state, dice), sheet(state, intent.character)
    if not availability_relief(search.pair) or not intent.availability:
        raise Refusal(
            f"{search.name} can take nothing off this item's Availability.",
            "that takes Loyalty 3 or more; use `contact gear`, or `gear buy` alone.",
        )
    because = f"Availability {intent.availability} over Loyalty {search.loyalty}"
    rating = divide_up(intent.availability, search.loyalty)
    bill = search.bill(worth_their_while(search, rating, because))
    yield from search.begin()
    effort = intent.effort if search.answered else intent.effort.but(edge="")
    roll = yield from sr5.test(
        state, dice, "negotiation", intent.character,
        *sr5.skill_pool(runner, "negotiation", "charisma"), search.premium,
        limit=sr5.limit(runner, "social"), effort=effort,
    )  # fmt: skip
    yield from search.oppose(roll)
    yield from search.pay(bill)


@decides
def find_out_flake(intent: FindOutFlake, state: State, dice: Dice) -> Events:
    flake = next((flake for flake in state.all(Flake) if flake.entry == intent.promise), None)
    if flake is None:
        message = f"Entry {intent.promise} holds no empty promise that is still a secret."
        raise Unknown(message, "`due` lists those that are.")
    if intent.refund and not flake.ordered:
        raise Refusal("No item was paid for.", "give anything else back with `pay` or `favor`.")
    yield FlakeFound(flake.character, flake.contact, flake.entry, flake.what)
    ordered = state.get(Item, flake.character, flake.what)
    if ordered and any(lot.entry == flake.entry for lot in ordered.lots):
        yield Parted(flake.character, ordered.name, 1, flake.entry, "never came")
    if intent.refund:
        yield from spend(state, flake.contact, flake.character, flake.clean, "refund", "clean")
        yield from spend(state, flake.contact, flake.character, flake.dirty, "refund", "dirty")
