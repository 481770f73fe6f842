"""Fencing: find a buyer, haggle, then take the price or walk away."""

from collections.abc import Generator

from nuyen.events.amounts import NUYEN
from nuyen.events.fact import Event, Money, folded
from nuyen.events.gear import (
    AnswerOffer,
    Availability,
    BuyerSought,
    Complicated,
    Fence,
    Offered,
    OfferEnded,
    Parted,
    Pick,
)
from nuyen.events.refusal import Refusal, Unknown, within
from nuyen.projections.gear import Lot, Offer, say_picks
from nuyen.projections.people import called, party, sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..limits import LARGEST_POOL
from ..money import spend
from ..rules import Events, decides
from .inventory import handed_over, picked
from .market import attention, delivery

BUYER_THRESHOLD = 10
BASE_PERCENT, PERCENT_A_HIT, PERCENT_A_LOYALTY = 25, 5, 5
STANDARD_GOODS = 2 * NUYEN  # the most that one fetches

Bundle = list[tuple[str, Lot]]


def _bundle(state: State, who: str, picks: tuple[Pick, ...]) -> Bundle:
    if len({folded(pick.item) for pick in picks}) < len(picks) or not picks:
        raise Refusal("Name each item once.", "give a number of one like ITEM=2.")
    found = (picked(state, who, pick) for pick in picks)
    return [(held.name, lot) for held, lots in found for lot in lots]


def _fetches(lot: Lot, percent: int) -> Money:
    price = lot.qty * lot.price * percent // 100 // NUYEN * NUYEN
    return min(price, lot.qty * STANDARD_GOODS) if lot.availability == Availability() else price


def _find_buyer(
    intent: Fence, state: State, dice: Dice, bundle: Bundle
) -> Generator[Event, None, bool]:
    who, own = intent.who, sheet(state, intent.who)
    rare = {name: lot.availability.rating for name, lot in bundle if lot.availability.rating}
    helpers = [
        dice.sr5(
            f"availability-{turn}" if turn > 1 else "availability", "", (name, rating),
            can_glitch=False, aside=True,
        )
        for turn, (name, rating) in enumerate(rare.items(), 1)
    ]  # fmt: skip
    search = yield from sr5.extended(
        state, dice, "etiquette", who, *sr5.skill_pool(own, "etiquette", "charisma"),
        threshold=BUYER_THRESHOLD, limit=sr5.limit(own, "social"),
        help=sr5.teamwork(helpers, own.rating("etiquette")),
        effort=sr5.PLAIN.but(modifier=intent.effort.modifier), glitch_costs=intent.glitch_costs,
    )  # fmt: skip
    interval = delivery(sum(lot.qty * lot.price for _, lot in bundle))
    yield BuyerSought(who, search.passed, interval * len(search.rolls))
    worst = max(search.rolls, key=lambda roll: len(roll.mishap))
    yield from attention(who, worst, "looking for a buyer")
    return search.passed


def _haggle(intent: Fence, state: State, dice: Dice) -> Generator[Event, None, tuple[int, bool]]:
    """The net hits, and whether the buyer walks out."""
    who, own = intent.who, sheet(state, intent.who)
    ours = yield from sr5.test(
        state, dice, "negotiation", who, *sr5.skill_pool(own, "negotiation", "charisma"),
        limit=sr5.limit(own, "social"), effort=intent.effort,
    )  # fmt: skip
    pool = ("the buyer", within("The buyer's pool", intent.buyer_pool, 0, LARGEST_POOL))
    theirs = dice.sr5("buyer", "", pool, limit=intent.buyer_limit, can_glitch=False, aside=True)
    if ours.mishap:
        yield Complicated(who, "insulted a buyer")
    return ours.result - theirs.result, ours.mishap == "critical-glitch"


@decides
def fence(intent: Fence, state: State, dice: Dice) -> Events:
    who, buyer, insulted = intent.who, intent.via or intent.buyer, False
    if buyer == who:
        raise Refusal(f"{called(state, who)} is both seller and buyer.", "name someone else.")
    if state.get(Offer, who):
        hint = "answer it with `gear accept` or `gear walk-away`."
        raise Refusal(f"{called(state, who)} has an offer open.", hint)
    bundle, net = _bundle(state, who, intent.picks), 0
    standard = [lot.availability == Availability() for _, lot in bundle]
    if intent.via:
        from ..contacts import capability, visit

        pair = capability.willing(state, who, intent.via)
        if not (yield from visit.get_through(state, dice, pair, intent.reached)):
            return
        loyalty = pair.effective_loyalty
        lines = [(f"Loyalty {loyalty}", PERCENT_A_LOYALTY * loyalty)]
    else:
        if not all(standard):
            if not intent.found and not (yield from _find_buyer(intent, state, dice, bundle)):
                return
            net, insulted = yield from _haggle(intent, state, dice)
        over = max(0, BASE_PERCENT + PERCENT_A_HIT * net - 100)
        lines = [("base", BASE_PERCENT), ("net hits", PERCENT_A_HIT * net), ("over list", -over)]
    percent = min(100, dice.work_out("percent", *lines, at_least=0))
    picks = tuple(Pick(picked(state, who, pick)[0].name, pick.qty) for pick in intent.picks)
    amount = sum(_fetches(lot, percent) for _, lot in bundle)
    yield Offered(who, buyer, picks, percent, amount, any(standard))
    if insulted:
        yield OfferEnded(who, "withdrawn")
    elif not intent.hold:
        good = percent >= max(1, within("The least percentage", intent.at_least, 0, 100))
        yield from answer(AnswerOffer(who, good), state, dice)


@decides
def answer(intent: AnswerOffer, state: State, dice: Dice) -> Events:
    who = intent.who
    if (offer := state.get(Offer, who)) is None:
        raise Unknown(f"{called(state, who)} has no offer open.", "`gear fence --hold` gets one.")
    yield OfferEnded(who, "taken" if intent.accept else "refused")
    for name, lot in _bundle(state, who, offer.picks) if intent.accept else ():
        yield Parted(who, name, lot.qty, lot.entry, "sold")
        purpose = f"fencing {say_picks((Pick(name, lot.qty),))}"
        for paid in spend(state, offer.buyer, who, _fetches(lot, offer.percent), purpose, "dirty"):
            yield paid.but(source=lot.entry)
        if party(state, offer.buyer).character:
            yield handed_over(offer.buyer, name, lot, "black-market")
