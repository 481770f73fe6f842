"""Rules for lifestyles. A month's rent falls at its end."""

from typing import get_args

from nuyen.events.amounts import NUYEN
from nuyen.events.calendar import month_of, say_month
from nuyen.events.entry import Line, added
from nuyen.events.fact import Money
from nuyen.events.lifestyle import (
    EndLifestyle,
    Level,
    MovedIn,
    MovedOut,
    PaidThrough,
    PayAhead,
    PayRent,
    SetLifestyle,
)
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, Unknown, within
from nuyen.projections.lifestyle import FixerPrices, Lifestyle
from nuyen.projections.people import called, sheet
from nuyen.projections.state import State

from .cup import Dice
from .debts import pay_or_owe
from .limits import new_name
from .money import positive, spend
from .rules import Events, decides

LEVELS: tuple[Level, ...] = get_args(Level)
SR2_PRICES = dict(zip(LEVELS, (0, 100, 1_000, 5_000, 10_000, 100_000), strict=True))
SR5_PRICES = dict(zip(LEVELS, (0, 500, 2_000, 5_000, 10_000, 100_000), strict=True))
SIZE_SURCHARGE = {"dwarf": 20, "troll": 100}  # percent, in Shadowrun 5
MOST_MONTHS = 1_200


def rent_lines(state: State, home: Lifestyle) -> list[Line]:
    label = f"{home.name or home.lifestyle} lifestyle"
    if home.cost is not None:
        return [(label, home.cost)]
    if state.get(FixerPrices, home.who):
        return [(f"{label}, at a fixer's price", SR2_PRICES[home.lifestyle] * NUYEN)]
    price, metatype = SR5_PRICES[home.lifestyle] * NUYEN, sheet(state, home.who).word("metatype")
    return [(label, price), (f"{metatype}-sized", price * SIZE_SURCHARGE.get(metatype, 0) // 100)]


def monthly_cost(state: State, home: Lifestyle) -> Money:
    return added(rent_lines(state, home))


def _home(state: State, who: str, name: str) -> Lifestyle:
    if name:
        return state.look_up(Lifestyle, "lifestyle", who, name, hint="`lifestyle list` shows them.")
    if home := state.get(Lifestyle, who, ""):
        return home
    raise Unknown(f"{called(state, who)} has no lifestyle.", "give them one with `lifestyle set`.")


@decides
def set_lifestyle(intent: SetLifestyle, state: State, dice: Dice) -> Events:
    name = intent.name and new_name(intent.name, "lifestyle's name")
    who, old = intent.who, state.get(Lifestyle, intent.who, name)
    yield MovedIn(who, name, intent.level, intent.cost)
    lines = rent_lines(state, state.need(Lifestyle, who, name))
    monthly = dice.work_out("monthly", *lines, unit="money")
    if intent.paid_through is not None:
        yield PaidThrough(who, name, intent.paid_through)
    elif old and (ahead := old.paid_through + 1 - month_of(state.now)) > 0:
        paid = max(old.paid_rate, monthly_cost(state, old))
        yield from pay_or_owe(state, who, ahead * max(0, monthly - paid), "rent")
        yield PaidThrough(who, name, old.paid_through, max(paid, monthly))


@decides
def end_lifestyle(intent: EndLifestyle, state: State, dice: Dice) -> Events:
    yield MovedOut(intent.who, _home(state, intent.who, intent.name).name)


@decides
def pay_ahead(intent: PayAhead, state: State, dice: Dice) -> Events:
    home, months = (
        _home(state, intent.who, intent.name),
        within("Months", intent.months, 1, MOST_MONTHS),
    )
    lines = [(f"{months} x {reason}", months * value) for reason, value in rent_lines(state, home)]
    price = positive(dice.work_out("rent", *lines, at_least=0, unit="money"), "Rent")
    yield from spend(state, home.who, WORLD, price, "rent", intent.purse, "clean-first", True)
    yield PaidThrough(home.who, home.name, max(home.paid_through, month_of(state.now) - 1) + months)


@decides
def pay_rent(intent: PayRent, state: State, dice: Dice) -> Events:
    who, month = intent.who, intent.month
    homes = [home for home in state.all(Lifestyle, who) if home.is_unpaid(month)]
    if not homes:
        raise Refusal(f"{called(state, who)} owes no rent for {say_month(month)}.")
    lines = [line for home in homes for line in rent_lines(state, home)]
    rent = dice.work_out("rent", *lines, at_least=0, unit="money")
    yield from pay_or_owe(state, who, rent, "rent")
    yield from (PaidThrough(who, home.name, month) for home in homes)
