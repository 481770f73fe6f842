"""Inventories, papers, and what is still open on the black market."""

from collections.abc import Iterator
from typing import Annotated

from nuyen.events import gear as events
from nuyen.events.amounts import yen
from nuyen.events.fact import Moment, Money, Name, Value, fields_of, folded
from nuyen.events.gear import Availability, Details, Got, Pick

from .record import Due, Figure, Record, evolves, falls_due, only_told
from .state import Missing, State

_OWN_DETAILS = ("fit", "throwback", "wireless", "stored", "concealed", "idle")


class Lot(Value):
    """Those of an item that were got in one entry."""

    entry: int
    how: Got
    qty: int
    availability: Availability
    price: Money
    arrives: Moment
    details: Details


class Item(Record, kind="gear.item", key=("who", "name")):
    who: Name
    name: str
    lots: tuple[Lot, ...] = ()  # oldest first
    owned: Annotated[int, Figure(settable=False)] = 0

    @property
    def details(self) -> Details:
        """Of the oldest, which is the one that is used or sold first."""
        return self.lots[0].details

    def at_hand(self, now: Moment) -> list[Lot]:
        return [lot for lot in self.lots if lot.arrives <= now]


class Wait(Record, kind="gear.wait", key=("who", "item")):
    who: Name
    item: str
    until: Moment


class Offer(Record, kind="gear.offer", key=("who",)):
    who: Name
    buyer: Name
    picks: tuple[Pick, ...]
    percent: int
    amount: Money


class Complication(Record, kind="gear.complication", key=("who", "entry")):
    who: Name
    entry: int
    what: str


class Strain(Record, kind="gear.strain", key=("who",)):
    """What a character can carry beyond their Strength, for now."""

    who: Name
    kilograms: int
    until: Moment


class Sin(Record, kind="gear.sin", key=("who", "sin")):
    who: Name
    sin: str
    rating: int | None = None
    licences: tuple[str, ...] = ()
    exposed: bool = False


def item(state: State, who: str, name: str) -> Item:
    return state.look_up(Item, "item of theirs", who, name, hint="`gear list NAME` shows them.")


def merged(old: Details, new: Details) -> Details:
    return old.but(**{name: held for name, held in fields_of(new).items() if held is not None})


def say_picks(picks: tuple[Pick, ...]) -> str:
    return ", ".join(f"{pick.qty} x " * (pick.qty > 1) + pick.item for pick in picks)


@evolves
def acquired(state: State, event: events.Acquired) -> None:
    goods, entry = event.goods, event.source or state.entry
    held = state.get(Item, event.who, goods.item) or Item(event.who, goods.item)
    # Another of the same item weighs the same, but need not fit or be kept like the others.
    alike = held.details.but(**dict.fromkeys(_OWN_DETAILS)) if held.lots else Details()
    details = merged(alike, goods.details)
    lot = Lot(entry, event.how, goods.qty, goods.availability, goods.price, event.arrives, details)
    state.add(held.but(lots=(*held.lots, lot)), owned=goods.qty)


@evolves
def parted(state: State, event: events.Parted) -> None:
    held = state.need(Item, event.who, event.item)
    fits = (lot.entry == event.lot and lot.qty >= event.qty for lot in held.lots)
    if (turn := next((turn for turn, fit in enumerate(fits) if fit), None)) is None:
        raise Missing(f"The {event.item} from entry {event.lot} is gone.")
    rest = held.lots[turn].but(qty=held.lots[turn].qty - event.qty)
    if lots := (*held.lots[:turn], *[rest] * bool(rest.qty), *held.lots[turn + 1 :]):
        state.add(held.but(lots=lots), owned=-event.qty)
    else:
        state.drop(held)


@evolves
def described(state: State, event: events.Described) -> None:
    held = state.need(Item, event.who, event.item)
    lots = tuple(lot.but(details=merged(lot.details, event.details)) for lot in held.lots)
    state.put(held.but(lots=lots))


@evolves
def searched(state: State, event: events.Searched) -> None:
    wait = Wait(event.who, event.item, state.now + event.takes)
    (state.drop if event.found else state.put)(wait)


@evolves
def offered(state: State, event: events.Offered) -> None:
    state.put(Offer(event.who, event.buyer, event.picks, event.percent, event.amount))


@evolves
def offer_ended(state: State, event: events.OfferEnded) -> None:
    state.drop(state.need(Offer, event.who))


@evolves
def complicated(state: State, event: events.Complicated) -> None:
    earlier = state.get(Complication, event.who, state.entry)
    what = f"{earlier.what}; {event.what}" if earlier else event.what
    state.put(Complication(event.who, state.entry, what))


@evolves
def resolved(state: State, event: events.Resolved) -> None:
    state.drop(state.need(Complication, event.who, event.complication))


@evolves
def lifted(state: State, event: events.Lifted) -> None:
    state.put(Strain(**fields_of(event)))


@evolves
def papers_set(state: State, event: events.PapersSet) -> None:
    sin = state.get(Sin, event.who, event.sin) or Sin(event.who, event.sin, event.rating)
    licences = (*sin.licences, *[event.licence] * bool(event.licence))
    state.put(sin.but(licences=licences, exposed=sin.exposed or event.exposed))


only_told(events.Traced, events.BuyerSought, events.Observed)


def licensed_on(state: State, who: str, *names: str | None) -> list[str]:
    """The SINs, not exposed, that hold a licence for any of these."""
    wanted = {folded(name) for name in names if name}
    sins = state.all(Sin, who)
    return [s.sin for s in sins if not s.exposed and wanted.intersection(map(folded, s.licences))]


@falls_due
def open_business(state: State) -> Iterator[Due]:
    for held in state.all(Item):
        for lot in held.lots:
            if lot.arrives > state.now:
                yield Due(
                    lot.arrives, held.who, f"{say_picks((Pick(held.name, lot.qty),))} arrives"
                )
    for wait in state.all(Wait):
        if wait.until > state.now:
            yield Due(wait.until, wait.who, f"can look for {wait.item} again")
    for offer in state.all(Offer):
        what = f"is offered {yen(offer.amount)} for {say_picks(offer.picks)}"
        yield Due(None, offer.who, f"{what} (gear accept, or gear walk-away)")
    for trouble in state.all(Complication):
        yield Due(None, trouble.who, f"{trouble.what}, in entry {trouble.entry} (gear resolve)")
