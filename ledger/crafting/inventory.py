"""Where crafting meets the inventory."""

import re
from typing import NamedTuple

from nuyen.events.fact import Money
from nuyen.events.gear import Availability, Goods, Pick
from nuyen.events.refusal import Unknown
from nuyen.projections.crafting import Project
from nuyen.projections.gear import Item
from nuyen.projections.people import called
from nuyen.projections.state import State

from ..gear.inventory import acquire, part_with
from ..rules import Events


class Held(NamedTuple):
    name: str
    availability: Availability
    price: Money


def find(state: State, who: str, name: str) -> Held | None:
    held = state.get(Item, who, name)
    return Held(held.name, held.lots[0].availability, held.lots[0].price) if held else None


def need(state: State, who: str, name: str) -> Held:
    if (held := find(state, who, name)) is None:
        raise Unknown(
            f"{called(state, who) if who else 'The crafter'} holds nothing called {name}.",
            "give its figures instead, like --salvage 16000=20 or --part 6=250.",
        )
    return held


def use_up(state: State, who: str, name: str) -> Events:
    """Takes one out of the inventory."""
    return part_with(state, who, Pick(name), "used")


def make(state: State, job: Project, name: str, price: Money) -> Events:
    """Puts one in. The entry that paid for it is `job.entry`."""
    goods = Goods(name, job.task.blueprint.availability, price)
    yield acquire(state, job.who, goods, "crafted", source=job.entry)


def prototype_name(item: str, percent: int) -> str:
    return f"{item} prototype ({percent}%)"


def meant_to_be(name: str) -> str:
    return re.sub(r" prototype( \(\d+%\))?$", "", name.strip(), flags=re.IGNORECASE)
