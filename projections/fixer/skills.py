"""The four fixer skills: which dice a character throws, and what defaulting costs."""

from typing import NamedTuple

from nuyen.events.entry import Line
from nuyen.events.fixer import Wash

from ..people import Sheet, party, sheet
from ..state import State

# The attribute that stands in for each skill, and at what penalty.
DEFAULTS = {
    "equipment-acquisition": ("charisma", 4),
    "evaluate": ("intelligence", 4),
    "laundering": ("intelligence", 6),
    "private-enterprising": ("intelligence", 4),
}
OUTSIDERS_LAUNDERING = 4


class Pool(NamedTuple):
    reason: str
    dice: int
    penalty: int = 0

    @property
    def line(self) -> Line:
        return self.reason, self.dice


def pool(traits: Sheet, skill: str, concentration: str = "") -> Pool:
    name = skill.replace("-", " ").title()
    if concentration and (dice := traits.rating(f"{skill}:{concentration}")):
        return Pool(f"{name} ({concentration})", dice)
    if dice := traits.rating(skill):
        return Pool(name, dice)
    attribute, penalty = DEFAULTS[skill]
    return Pool(f"{attribute.title()}, for want of {name}", traits.rating(attribute), penalty)


def business_pool(traits: Sheet, concentration: str) -> Pool:
    """A fixer with no stated line deals in what they are best at."""
    skill = "private-enterprising"
    if not concentration:
        ratings = [trait for trait in traits.traits if trait.startswith(skill)]
        concentration = max(sorted(ratings), key=traits.rating, default="").partition(":")[2]
    return pool(traits, skill, concentration)


def laundering_pool(state: State, who: str, wash: Wash) -> Pool:
    if wash.skill is not None:
        return Pool("the launderer's skill", wash.skill)
    own = pool(sheet(state, wash.via or who), "laundering", wash.concentration)
    if wash.via and not own.dice and not party(state, wash.via).character:
        return Pool("a professional's Laundering", OUTSIDERS_LAUNDERING)
    return own


def associates_needed(traits: Sheet) -> int:
    ratings = traits.rating("private-enterprising"), traits.rating("equipment-acquisition")
    return 2 * (min(ratings) or max(ratings))
