"""From what the GM asked for to a task, by way of the crafter's plans, inventory and sheet."""

from typing import NamedTuple

from nuyen.events.crafting import Blueprint, Order, Part, Salvage, Task, Workshop
from nuyen.events.entry import Line, added
from nuyen.events.gear import Availability
from nuyen.events.refusal import Refusal
from nuyen.projections.crafting import Plans, Prototype
from nuyen.projections.people import sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from . import inventory, workshop
from .terms import Terms, blueprint, is_common, terms

LEARNS = ("build", "improve", "invent")  # the attempts that a prototype's glitches help


class Prepared(NamedTuple):
    task: Task
    terms: Terms
    lessons: int


def known_as(state: State, who: str, item: str, order: Order) -> Blueprint:
    """What the order gives outright, and for the rest the crafter's plans or their own item."""
    plans, held = state.get(Plans, who, item), inventory.find(state, who, item)
    known = plans.blueprint if plans else held and blueprint(held.availability, held.price)
    if known and order.availability is None and order.price is None:
        return blueprint(known.availability, known.price, _or(order.base_threshold, known))
    if order.price is None and not known:
        raise Refusal(
            f"The price of {item or 'the item'} is not known.",
            "give --price, and --availability if it has one.",
        )
    known = known or Blueprint(Availability(), 0, 0)
    price = known.price if order.price is None else order.price
    asked = blueprint(order.availability or known.availability, price, order.base_threshold)
    same = (asked.availability, asked.price) == (known.availability, known.price)
    return known if same and known.base_threshold and order.base_threshold is None else asked


def _or(ruled: int | None, known: Blueprint) -> int:
    return known.base_threshold if ruled is None else ruled


def _priced(state: State, who: str, order: Order) -> Order:
    def part(one: Part) -> Part:
        held = inventory.need(state, who, one.item)
        return Part(held.name, held.availability, held.price)

    def salvage(one: Salvage) -> Salvage:
        held = inventory.need(state, who, one.item)
        return Salvage(held.name, held.price, one.percent)

    return order.but(
        parts=tuple(part(one) if one.item else one for one in order.parts),
        salvage=tuple(salvage(one) if one.item else one for one in order.salvage),
    )


def prepare(
    state: State, dice: Dice, who: str, item: str, order: Order, shop: Workshop
) -> Prepared:
    """For a quote and for the real thing alike. A quote may name no one."""
    own, wanted = sheet(state, who), known_as(state, who, item, order)
    agreed = terms(_priced(state, who, order), wanted, dice)
    plans, prototype = state.get(Plans, who, item), state.get(Prototype, who, item)
    has_plans = order.job == "build" or plans is not None or is_common(wanted)
    lessons = workshop.lessons(prototype) if prototype and order.job in LEARNS else 0
    modifiers = workshop.modifiers(order.job, shop, own, has_plans)
    modifiers += (("lessons from a prototype", lessons),) * bool(lessons)
    skill, attribute = workshop.traits_for(order.job, shop, own)
    task = Task(order.job, wanted, agreed.interval, skill, attribute, modifiers, agreed.outlay)
    if plans and order.job == "build":
        task = task.but(design_hits=plans.hits, design_threshold=plans.threshold)
    return Prepared(task, agreed, lessons)


def pool_of(state: State, who: str, task: Task) -> tuple[Line, ...]:
    return *sr5.skill_pool(sheet(state, who), task.skill, task.attribute), *task.modifiers


def size(pool: tuple[Line, ...]) -> int:
    return added(pool)
