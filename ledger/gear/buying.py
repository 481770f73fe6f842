"""Buying: in a shop, at character creation, or on the black market."""

from collections.abc import Generator

from nuyen.events.amounts import divide_up
from nuyen.events.entry import Line, Roll
from nuyen.events.fact import Event, Money
from nuyen.events.gear import Availability, Buy, Goods, Searched, Traced
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, within
from nuyen.projections.contacts import Contact, Tie
from nuyen.projections.gear import licensed_on
from nuyen.projections.people import called, sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..limits import LARGEST_POOL
from ..money import spend
from ..rules import Events, decides
from .inventory import acquire, checked
from .market import attention, check_wait, premium, search_result
from .papers import sin_to_use

CREATION_RATING, CREATION_AVAILABILITY = 6, 12


def _price(intent: Buy, dice: Dice, goods: Goods) -> Money:
    listed = goods.qty * goods.price
    percent = within("The surcharge", intent.surcharge, -100, 1_000)
    return dice.work_out(
        "price",
        (f"{goods.qty} at the list price" if goods.qty > 1 else "list price", listed),
        ("over the odds", 0 if intent.offer is None else intent.offer - listed),
        (f"{percent:+}% surcharge", divide_up(listed * percent, 100)),
        at_least=0,
        unit="money",
    )


@decides
def buy(intent: Buy, state: State, dice: Dice) -> Events:
    who, goods = intent.who, checked(intent.goods)
    if who in (intent.seller, intent.via):
        raise Refusal(f"{called(state, who)} is on both sides of that.", "name someone else.")
    standard = goods.availability == Availability()
    where = intent.where or ("shop" if standard and not intent.via else "black-market")
    extra = premium(goods.qty * goods.price, intent.offer) if intent.offer is not None else ("", 0)
    price, purpose = _price(intent, dice, goods), f"buying {goods.item}"
    if where == "black-market":
        yield from _black_market(intent.but(goods=goods), state, dice, price, extra)
        return
    if intent.via or intent.fee:
        raise Refusal("No one is needed to find that.", "leave out --via and --fee.")
    sin = _at_creation(goods) if where == "creation" else _in_a_shop(intent, state, goods)
    yield from spend(state, who, intent.seller, price, purpose, intent.purse)
    yield acquire(state, who, goods, "creation" if where == "creation" else "bought")
    if sin:
        yield Traced(who, sin, goods.item)


def _at_creation(goods: Goods) -> str:
    rating = goods.details.rating or 0
    if rating > CREATION_RATING or goods.availability.rating > CREATION_AVAILABILITY:
        raise Refusal(
            f"A new character cannot start with {goods.item}.",
            f"the most is rating {CREATION_RATING} and Availability {CREATION_AVAILABILITY}.",
        )
    return ""


def _in_a_shop(intent: Buy, state: State, goods: Goods) -> str:
    """The SIN that the data trail sticks to."""
    who, legality = intent.who, goods.availability.legality
    if legality == "F":
        raise Refusal(f"{goods.item} is forbidden: no shop sells it.", "leave out --legal.")
    licensed = licensed_on(state, who, goods.item, goods.details.category) if legality else []
    if legality and not licensed:
        message = f"{goods.item} is restricted, and {called(state, who)} has no licence for it."
        raise Refusal(message, "add one with `sin licence`, or leave out --legal.")
    sin = sin_to_use(state, who, intent.sin or (licensed[0] if len(licensed) == 1 else ""))
    if legality and sin not in licensed:
        raise Refusal(
            f"The licence for {goods.item} is on another SIN.", f"give --sin {licensed[0]}."
        )
    return sin


def _search(intent: Buy, state: State, dice: Dice, extra: Line) -> Generator[Event, None, Roll]:
    within("A pool", intent.pool or 0, 0, LARGEST_POOL)
    searcher = intent.via or intent.who
    own, contact = sheet(state, searcher), state.get(Contact, intent.via)
    if intent.pool is None and not own.rating("charisma"):
        hint = "give their dice with --pool, or set charisma and negotiation on their sheet."
        raise Refusal(f"{called(state, searcher)} has no Charisma to search with.", hint)
    pool = (
        sr5.skill_pool(own, "negotiation", "charisma")
        if intent.pool is None
        else (("pool", intent.pool),)
    )
    limit = (
        sr5.limit(own, "social") if intent.limit is None else within("A limit", intent.limit, 1, 99)
    )
    if contact and limit is not None:
        limit += contact.connection
    return (
        yield from sr5.test(
            state, dice, "negotiation", searcher, *pool, extra, limit=limit, effort=intent.effort
        )
    )


def _black_market(intent: Buy, state: State, dice: Dice, price: Money, extra: Line) -> Events:
    who, goods, takes = intent.who, intent.goods, 0
    # Refuses before any die shows whether it would have been found.
    list(spend(state, who, WORLD, price + intent.fee, "", intent.purse, "dirty-first"))
    if state.get(Tie, who, intent.via):
        from ..contacts import capability, visit

        pair = capability.willing(state, who, intent.via)
        licensed = bool(licensed_on(state, who, goods.item, goods.details.category))
        visit.check_scruples(state, intent.via, goods.availability.legality, licensed)
        if not (yield from visit.get_through(state, dice, pair, intent.reached)):
            return
    if goods.availability.rating:
        if not intent.anyway:
            check_wait(state, who, goods.item)
        search = yield from _search(intent, state, dice, extra)
        rarity = ("Availability", goods.availability.rating)
        against = dice.sr5("availability", "", rarity, can_glitch=False, aside=True)
        found, takes = search_result(search, against, goods.qty * goods.price)
        yield Searched(who, goods.item, found, takes)
        yield from attention(who, search, f"looking for {goods.item}")
        if not found:
            return
    paying = (
        (intent.seller, price, f"buying {goods.item}"),
        (intent.via or WORLD, intent.fee, "finder's fee"),
    )
    for payee, amount, purpose in paying:
        yield from spend(state, who, payee, amount, purpose, intent.purse, "dirty-first")
    yield acquire(state, who, goods, "black-market", takes and state.now + takes)
