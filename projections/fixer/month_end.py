"""What a month end owes a fixer, and the settings that those rolls follow."""

from collections.abc import Iterator

from nuyen.events.fact import Month
from nuyen.events.fixer import DoBusiness, Launder, PayUpgrade

from ..game import Setting
from ..money import balance
from ..people import party
from ..record import Due, at_month_end, falls_due
from ..state import State
from . import skills
from .records import Fixer, Laundry, heat

LAUNDERING_TARGETS = Setting(
    "fixer.laundering-targets",
    ("as-numbered", "swapped"),
    "Laundering needs 5 with a SIN and 6 without, or the reverse.",
)
FAILED_LAUNDERING = Setting(
    "fixer.failed-laundering",
    ("stays-dirty", "lost"),
    "What becomes of the money when laundering has no successes.",
)
SURVEILLANCE = Setting(
    "fixer.surveillance",
    ("new-tier", "any-success"),
    "Surveillance dice are set on reaching a tier, or on every new police success.",
)


@at_month_end(10)
def business(state: State, month: Month) -> Iterator[DoBusiness]:
    for one in state.all(Fixer):
        idle = one.closed or one.in_prison(state.now) or party(state, one.who).retired
        if one.rolled < month and not idle:
            yield DoBusiness(one.who)


@at_month_end(20)
def standing_orders(state: State, month: Month) -> Iterator[Launder]:
    for laundry in state.all(Laundry):
        who, wash = laundry.who, laundry.order
        if wash is None or laundry.rolled >= month or party(state, who).retired:
            continue
        dirty, one = balance(state, who).dirty, state.get(Fixer, who)
        if dirty <= laundry.above or (one and one.in_prison(state.now)):
            continue
        if wash.amount is not None and wash.amount > dirty:
            wash = wash.but(amount=None, percent=100)
        if dirty * wash.percent >= 100 and skills.laundering_pool(state, who, wash).dice:
            yield Launder(who, wash)


@at_month_end(25)
def first_rent(state: State, month: Month) -> Iterator[PayUpgrade]:
    for one in state.all(Fixer):
        if one.upgrade and not party(state, one.who).retired:
            yield PayUpgrade(one.who)


@falls_due
def arrests(state: State) -> Iterator[Due]:
    for one in state.all(Fixer):
        if party(state, one.who).retired:
            continue
        if one.in_custody:
            yield Due(None, one.who, "is under arrest (fixer outcome)")
        elif heat(state, one.who).arrested:
            yield Due(None, one.who, "the police are ready to arrest (fixer arrest, fixer outcome)")
        elif one.free_at and one.in_prison(state.now):
            yield Due(one.free_at, one.who, "leaves prison")
