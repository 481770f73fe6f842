"""The options that describe a job and a workshop."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, get_args

import click

from nuyen.events import crafting
from nuyen.events.amounts import parse_amount
from nuyen.events.crafting import Order, Part, Salvage, Workshop
from nuyen.events.fact import marks
from nuyen.projections.crafting import Plans
from nuyen.projections.gear import Item
from nuyen.projections.state import State

from ..gear.catalogue import catalogue_option, looked_up
from ..gear.params import AVAILABILITY, parse_availability
from ..params import AMOUNT, choice, parse_whole, parsed_by

Callback = Callable[..., Any]


def _salvage(text: str) -> Salvage:
    what, equals, share = text.rpartition("=")
    percent = parse_whole(share.removesuffix("%"), "A percentage") if equals else 100
    what = what if equals else text
    if re.fullmatch(r"[\s¥\d,.]*[kKmM]?¥?", what):
        return Salvage(price=parse_amount(what), percent=percent)
    return Salvage(what, percent=percent)


def _part(text: str) -> Part:
    availability, equals, price = text.partition("=")
    return Part("", parse_availability(availability), parse_amount(price)) if equals else Part(text)


def _one_of(kind: Any) -> Any:
    return choice(filter(None, get_args(kind)))


_STEPS = click.IntRange(0, 6)
_OPTIONS: dict[str, dict[str, Any]] = {
    "availability": {"type": AVAILABILITY, "help": "Like 4, 9R or 12F."},
    "price": {"type": AMOUNT, "help": "The full list price."},
    "rating": {"type": int, "help": "The item's rating, for the catalogue."},
    "base-threshold": {"type": int, "help": "Your own, in place of the rule of thumb."},
    "faster": {"type": _STEPS, "help": "Steps off the interval; each doubles the threshold."},
    "slower": {"type": _STEPS, "help": "Steps onto the interval; each halves the threshold."},
    "damage": {"type": int, "metavar": "PERCENT", "help": "How near to totalled; else 100."},
    "cost": {
        "type": _one_of(crafting.CostTrade),
        "help": "Half the cost doubles the threshold; double halves it.",
    },
    "salvage": {
        "type": parsed_by("ITEM|PRICE[=PERCENT]", _salvage),
        "multiple": True,
        "help": "Used for parts: an item held, or a price, and how much of it is sound.",
    },
    "part": {
        "type": parsed_by("ITEM|AVAILABILITY=PRICE", _part),
        "multiple": True,
        "help": "An upgrade to fit: an item held, or its figures.",
    },
    "skill": {"help": "Else Hardware; Computer for schematics, Engineering for a design."},
    "attribute": {"help": "Else Logic; Intuition with Computer, Charisma with Negotiation."},
    "conditions": {"type": _one_of(crafting.Conditions), "help": "From +1 die to -4."},
    "tools": {"type": _one_of(crafting.Tools), "help": "+1 die, -2 or -4."},
    "plans": {"type": _one_of(crafting.Reference), "help": "From memory, +1 die or +2."},
    "modifier": {"type": int, "help": "Dice that the GM adds or takes on every roll."},
    "specialised": {"is_flag": True, "help": "A specialisation applies: +2 dice on every roll."},
}
ITEM = ("availability", "price", "base-threshold")
BENCH = ("skill", "attribute", "conditions", "tools")
_EVERY_JOB = (*ITEM, "faster", "slower", *BENCH, "modifier", "specialised")
TAKES: dict[str, tuple[str, ...]] = {
    "schematics": (),
    "improve": (),
    "invent": (),
    "build": ("cost", "salvage", "plans"),
    "repair": ("damage", "cost", "salvage", "plans"),
    "tinker": ("part", "plans"),
}
_NEW = ("improve", "invent")  # what they make is in no catalogue
SOME_JOBS = tuple(dict.fromkeys(name for names in TAKES.values() for name in names))


def options(*names: str) -> Callable[[Callback], Callback]:
    """Adds these options, and passes those that were given as `asked`."""

    def add(function: Callback) -> Callback:
        @wraps(function)
        def gather(*args: Any, **params: Any) -> Any:
            typed = {field: params.pop(field) for field in (n.replace("-", "_") for n in names)}
            asked = {name: held for name, held in typed.items() if held not in (None, ())}
            return function(*args, asked=asked, **params)

        command: Callback = gather
        for name in reversed(names):
            command = click.option(f"--{name}", **_OPTIONS[name])(command)
        return command

    return add


def job_options(*particular: str) -> Callable[[Callback], Callback]:
    return options(*_EVERY_JOB, *particular)


def listed_job_options(*particular: str) -> Callable[[Callback], Callback]:
    """For a job on an item that the catalogue may list."""
    return lambda function: catalogue_option(job_options("rating", *particular)(function))


def order_of(job: crafting.Job, asked: dict[str, Any]) -> Order:
    if asked.get("faster") and asked.get("slower"):
        raise click.UsageError("Give --faster or --slower, not both.")
    fields = {name: held for name, held in asked.items() if name in marks(Order)}
    fields["faster"] = asked.get("faster", 0) - asked.get("slower", 0)
    return Order(job, parts=asked.get("part", ()), **fields)


def priced_order(
    state: State, who: str, job: crafting.Job, item: str, asked: dict[str, Any]
) -> Order:
    """The catalogue prices an item of which the crafter has neither plans nor a specimen."""
    order = order_of(job, asked)
    if job in _NEW or state.get(Plans, who, item) or state.get(Item, who, item):
        return order
    availability, price = looked_up(item, order.availability, order.price, asked.get("rating"))
    return order.but(availability=availability, price=price)


def workshop_of(asked: dict[str, Any]) -> Workshop:
    return Workshop(**{name: held for name, held in asked.items() if name in marks(Workshop)})
