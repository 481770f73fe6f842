"""What is known of each fixer. The police's file is a record apart, which no player holds."""

from typing import Annotated

from nuyen.events import fixer as events
from nuyen.events.fact import SECRET, Moment, Money, Month, Name, fields_of
from nuyen.events.fixer import Setback, Status, Wash
from nuyen.events.refusal import Unknown

from ..people import called, character
from ..record import Figure, Record, evolves
from ..state import State

BEST_REPUTATION = 2
MOST_DICE = 90  # of Police Trouble, and of surveillance


class Fixer(Record, kind="fixer.fixer", key=("who",)):
    """The figures are as they stand, with the setbacks counted in."""

    who: Name
    status: Annotated[Status, Figure()]
    reputation: Annotated[int, Figure(low=BEST_REPUTATION)]
    police_trouble: Annotated[int, Figure(high=MOST_DICE)]
    income_multiplier: Annotated[int, Figure()]
    setbacks: tuple[Setback, ...] = ()
    type: str = ""
    deals: tuple[str, ...] = ()
    area: str = ""
    associates: Annotated[int, Figure()] = 0
    concentration: str = ""
    rolled: Month = 0  # the last month of business
    upgrade: Money = 0  # falls due with the first rent
    closed: bool = False
    in_custody: bool = False
    informant: bool = False
    sentenced: bool = False  # to prison
    free_at: Moment | None = None

    def in_prison(self, now: Moment) -> bool:
        return self.sentenced and (self.free_at is None or now < self.free_at)


class Heat(Record, kind="fixer.heat", key=("who",), secret=True):
    who: Name
    police_successes: Annotated[int, Figure(), SECRET] = 0
    surveillance_dice: Annotated[int, Figure(high=MOST_DICE), SECRET] = 0
    arrested: Annotated[bool, Figure(), SECRET] = False
    answered_for: int = 0  # the tally that the last arrest left


class Worker(Record, kind="fixer.worker", key=("who", "name")):
    who: Name
    name: str
    private_enterprising: int
    equipment_acquisition: int
    hours: int | None
    crew: bool


class Laundry(Record, kind="fixer.laundry", key=("who",)):
    """Anyone may have one, fixer or not."""

    who: Name
    rolled: Month = 0
    order: Wash | None = None
    above: Money = 0


def fixer(state: State, name: str) -> Fixer:
    if found := state.get(Fixer, name) or state.get(Fixer, character(state, name).id):
        return found
    hint = "make them one with `fixer start`." if state.viewer is None else "leave out --as."
    where = "" if state.viewer is None else " in this view"
    raise Unknown(f"{called(state, name)} is not a fixer{where}.", hint)


def heat(state: State, who: str) -> Heat:
    return state.get(Heat, who) or Heat(who)


def laundry(state: State, who: str) -> Laundry:
    return state.get(Laundry, who) or Laundry(who)


def _change(state: State, who: str, **changes: object) -> None:
    state.put(state.need(Fixer, who).but(**changes))


@evolves
def started(state: State, event: events.FixerStarted) -> None:
    figures = event.reputation, event.police_trouble, event.income_multiplier
    state.put(Fixer(event.who, event.status, *figures, event.setbacks))


@evolves
def trade_set(state: State, event: events.TradeSet) -> None:
    _change(state, **{name: value for name, value in fields_of(event).items() if value is not None})


@evolves
def standing_changed(state: State, event: events.StandingChanged) -> None:
    old = state.need(Fixer, event.who)
    state.put(
        old.but(
            status=event.status or old.status,
            reputation=old.reputation + event.reputation,
            police_trouble=old.police_trouble + event.police_trouble,
            income_multiplier=old.income_multiplier + event.income_multiplier,
            setbacks=tuple(sorted({*old.setbacks, *event.begun} - {*event.lifted})),
        )
    )


@evolves
def shop_closed(state: State, event: events.ShopClosed) -> None:
    _change(state, event.who, closed=event.closed)


@evolves
def upgrade_owed(state: State, event: events.UpgradeOwed) -> None:
    _change(state, event.who, upgrade=event.amount)


@evolves
def business_done(state: State, event: events.BusinessDone) -> None:
    _change(state, event.who, rolled=event.month)


@evolves
def laundered(state: State, event: events.Laundered) -> None:
    state.put(laundry(state, event.who).but(rolled=event.month))


@evolves
def order_set(state: State, event: events.OrderSet) -> None:
    state.put(laundry(state, event.who).but(order=event.wash, above=event.above))


@evolves
def hired(state: State, event: events.Hired) -> None:
    skills = event.private_enterprising, event.equipment_acquisition
    state.put(Worker(event.who, event.worker, *skills, event.hours, event.crew))


@evolves
def hours_set(state: State, event: events.HoursSet) -> None:
    state.put(state.need(Worker, event.who, event.worker).but(hours=event.hours))


@evolves
def dismissed(state: State, event: events.Dismissed) -> None:
    state.drop(state.need(Worker, event.who, event.worker))


@evolves
def heat_changed(state: State, event: events.HeatChanged) -> None:
    file = heat(state, event.who)
    state.add(file, police_successes=event.successes, surveillance_dice=event.surveillance_dice)


@evolves
def arrest_ordered(state: State, event: events.ArrestOrdered) -> None:
    state.put(heat(state, event.who).but(arrested=True))


@evolves
def case_closed(state: State, event: events.CaseClosed) -> None:
    file = heat(state, event.who)
    state.put(file.but(arrested=False, answered_for=file.police_successes))


@evolves
def arrested(state: State, event: events.Arrested) -> None:
    _change(state, event.who, in_custody=True)


@evolves
def sentenced(state: State, event: events.Sentenced) -> None:
    prison = event.sentence == "prison"
    _change(state, event.who, in_custody=False, sentenced=prison, free_at=event.until)


@evolves
def informant_set(state: State, event: events.InformantSet) -> None:
    _change(state, event.who, informant=event.informant)
