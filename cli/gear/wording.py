"""Gear in words."""

from nuyen.events import gear as g
from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment, say_span
from nuyen.events.entry import Entry
from nuyen.events.fact import fields_of
from nuyen.events.money import Paid
from nuyen.projections.gear import say_picks

from ..money.wording import mix
from ..wording import headlines, in_headline, tells

_THROWBACK_MINUTES = 10  # a roll
_STATES = {
    "throwback": ("has wireless", "a throwback"),
    "wireless": ("wireless off", "wireless on"),
    "stored": ("carried", "stored"),
    "concealed": ("in the open", "concealed"),
    "idle": ("in use", "set aside"),
}


def say_details(details: g.Details) -> str:
    def say(name: str, held: object) -> str:
        if isinstance(held, bool):
            return _STATES[name][held]
        if isinstance(held, tuple):
            return f"incompatible with {' and '.join(held)}"
        return (
            f"{held / 1000:g} kg" if name == "grams" and isinstance(held, int) else f"{name} {held}"
        )

    return ", ".join(
        say(name, held) for name, held in fields_of(details).items() if held is not None
    )


def _goods(goods: g.Goods) -> str:
    return say_picks((g.Pick(goods.item, goods.qty),))


def _sin(sin: str) -> str:
    return "their real SIN" if sin == g.REAL_SIN else f"the fake SIN {sin}"


def _glitch(entry: Entry) -> str:
    return ", with a complication" if entry.find(g.Complicated) else ""


@headlines
def buy(intent: g.Buy, entry: Entry) -> str:
    what, search = _goods(intent.goods), entry.find(g.Searched)
    what += f" through {intent.via}" * bool(intent.via)
    if not search and not entry.find(g.Acquired) and not entry.find(Paid):
        return f"{intent.who} asks for {what}, and gets no answer"
    if search and not search.found:
        return (
            f"{intent.who} cannot find {what}{_glitch(entry)}; next try in {say_span(search.takes)}"
        )
    arrives = f", arriving in {say_span(search.takes)}" if search else ""
    return f"{intent.who} buys {what} for {mix(entry.every(Paid))}{arrives}{_glitch(entry)}"


@headlines
def loot(intent: g.Loot, entry: Entry) -> str:
    return f"{intent.who} gets {_goods(intent.goods)}"


@headlines
def give(intent: g.Give, entry: Entry) -> str:
    return f"{intent.who} gives {intent.to} {say_picks((intent.pick,))}"


@headlines
def lose(intent: g.Lose, entry: Entry) -> str:
    return f"{intent.who} loses {say_picks((intent.pick,))}"


@headlines
def set_details(intent: g.SetDetails, entry: Entry) -> str:
    return described(g.Described(intent.who, intent.item, intent.details))


@headlines
def fence(intent: g.Fence, entry: Entry) -> str:
    offer, ended = entry.find(g.Offered), entry.find(g.OfferEnded)
    what = say_picks(offer.picks if offer else intent.picks) + f" to {intent.via}" * bool(
        intent.via
    )
    if entry.find(Paid) and not offer:  # as the buyer sees it
        return f"{intent.who} sells {what} for {mix(entry.every(Paid))}"
    if not offer:
        return f"{intent.who} finds no buyer for {what}{_glitch(entry)}"
    price = yen(offer.amount)
    return {
        "taken": f"{intent.who} fences {what} for {price}",
        "refused": f"{intent.who} walks away from {price} for {what}",
        "withdrawn": f"{intent.who} loses a buyer for {what}",
        "": f"{intent.who} is offered {price} for {what}",
    }[ended.how if ended else ""] + _glitch(entry)


@headlines
def answer(intent: g.AnswerOffer, entry: Entry) -> str:
    taken = f"takes the offer: {mix(entry.every(Paid))}"
    return f"{intent.who} {taken if intent.accept else 'walks away from the offer'}"


@headlines
def resolve(intent: g.Resolve, entry: Entry) -> str:
    return "".join(f"Dealt with: {done.who} {done.what}" for done in entry.every(g.Resolved))


@headlines
def spot(intent: g.Spot, entry: Entry) -> str:
    seen, how = entry.find(g.Observed), " in a pat-down" * intent.pat_down
    verb = "looks for" if seen is None else "notices" if seen.noticed else "misses"
    return f"{intent.by or 'Someone'} {verb} {intent.who}'s {intent.item}{how}"


@headlines
def lift(intent: g.Lift, entry: Entry) -> str:
    more = sum(event.kilograms for event in entry.every(g.Lifted))
    return f"{intent.who} strains, and can carry {more} kg more for the rest of the day"


@headlines
def switch(intent: g.Switch, entry: Entry) -> str:
    return (
        f"{intent.who} turns wireless {'on' if intent.on else 'off'}: {intent.item or 'everything'}"
    )


@headlines
def make_throwback(intent: g.MakeThrowback, entry: Entry) -> str:
    verb = "makes" if entry.find(g.Described) else "fails to make"
    took = say_span(_THROWBACK_MINUTES * len(entry.rolls))
    return (
        f"{intent.by or intent.who} {verb} a throwback of {intent.who}'s {intent.item}, in {took}"
    )


@headlines
def use(intent: g.Use, entry: Entry) -> str:
    aside = [event.item for event in entry.every(g.Described) if event.details.idle]
    return f"{intent.who} uses {intent.item}" + f" instead of {', '.join(aside)}" * bool(aside)


@headlines
def add_sin(intent: g.AddSin, entry: Entry) -> str:
    return f"{intent.who} has a rating {intent.rating} fake SIN as {intent.alias}"


@headlines
def add_licence(intent: g.AddLicence, entry: Entry) -> str:
    on = "".join(f", on {_sin(event.sin)}" for event in entry.every(g.PapersSet))
    return f"{intent.who} has a licence for {intent.covers}{on}"


@headlines
def expose(intent: g.ExposeSin, entry: Entry) -> str:
    sin = "".join(event.sin for event in entry.every(g.PapersSet))
    return f"{intent.who}'s SIN as {sin} is exposed, with all its licences"


@tells
def acquired(event: g.Acquired) -> str:
    when = f", to arrive {say_moment(event.arrives)}" if event.arrives else ""
    return f"{event.who} gets {_goods(event.goods)}{when}"


@tells
def parted(event: g.Parted) -> str:
    what = say_picks((g.Pick(event.item, event.qty),))
    return f"{event.who}'s {what} from entry {event.lot}: {event.how}"


@tells
def described(event: g.Described) -> str:
    return f"{event.who}'s {event.item}: {say_details(event.details)}"


@tells
def traced(event: g.Traced) -> str:
    return f"it leaves a data trail on {_sin(event.sin)}"


@tells
def buyer_sought(event: g.BuyerSought) -> str:
    instead = "; a contact would take it (--via)" * (not event.found)
    return f"{'a' if event.found else 'no'} buyer turns up in {say_span(event.takes)}{instead}"


@tells
def offered(event: g.Offered) -> str:
    token = "; standard goods fetch next to nothing" * event.standard
    return f"the offer is {yen(event.amount)}, at {event.percent}% of the list price{token}"


@tells
def complicated(event: g.Complicated) -> str:
    return f"{event.who} {event.what}; it stays in `due` until `gear resolve`"


in_headline(g.Searched, g.OfferEnded, g.Resolved, g.Observed, g.Lifted, g.PapersSet)
