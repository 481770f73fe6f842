"""Repairing Matrix damage: one test, whose hits remove boxes or save time."""

from nuyen.events import crafting
from nuyen.events.amounts import divide_up
from nuyen.events.calendar import HOUR
from nuyen.events.refusal import within
from nuyen.projections.people import sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides
from . import workshop

MOST_BOXES = 30


@decides
def repair_matrix(intent: crafting.RepairMatrix, state: State, dice: Dice) -> Events:
    who, item, own = intent.who, new_name(intent.item, "item's name"), sheet(state, intent.who)
    damage = within("Boxes of Matrix damage", intent.boxes, 1, MOST_BOXES)
    for_time = within("Hits spent on time", intent.halvings, 0, MOST_BOXES)
    skill, attribute = workshop.traits_for("repair", intent.workshop, own)
    roll = yield from sr5.test(
        state, dice, "repair", who, *sr5.skill_pool(own, skill, attribute),
        *workshop.surroundings(intent.workshop), limit=workshop.limit(own, attribute),
        effort=intent.effort,
    )  # fmt: skip
    boxes = min(damage, max(0, roll.result - for_time))
    time = divide_up(HOUR, 2 ** min(roll.result - boxes, MOST_BOXES))
    bricked = roll.mishap == "critical-glitch"
    yield crafting.MatrixRepaired(who, item, boxes, damage - boxes, time, bricked)
