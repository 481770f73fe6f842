"""The crafter's dice: skill, surroundings, plans, and what a prototype has taught."""

from nuyen.events.amounts import divide_up
from nuyen.events.crafting import Job, Workshop
from nuyen.events.entry import Line
from nuyen.events.refusal import Refusal, nearest
from nuyen.projections.crafting import Prototype
from nuyen.projections.people import Sheet

from .. import sr5
from ..traits import RATINGS, trait_name

CONDITIONS = {"": 0, "superior": 1, "distracting": -1, "poor": -2, "bad": -3, "terrible": -4}
TOOLS = {"": 0, "superior": 1, "inadequate": -2, "none": -4}
PLANS = {"paper": ("plans", 1), "ar": ("plans in AR", 2)}
GOOD_MEMORY = 5  # Logic

HANDS_ON = ("build", "repair", "tinker")
USUAL_SKILL = {"schematics": "computer", "improve": "engineering", "invent": "engineering"}
USUAL_ATTRIBUTE = {"computer": "intuition", "negotiation": "charisma", "etiquette": "charisma"}
LIMIT_OF: dict[str, sr5.LimitKind] = {
    "charisma": "social", "agility": "physical", "body": "physical", "reaction": "physical",
    "strength": "physical",
}  # fmt: skip


def traits_for(job: Job, shop: Workshop, own: Sheet) -> tuple[str, str]:
    """The skill and the attribute. A mistyped one must not pass for defaulting."""
    usual = USUAL_SKILL.get(job, "hardware")
    skill = trait_name(shop.skill or usual)
    attribute = trait_name(shop.attribute or USUAL_ATTRIBUTE.get(skill, "logic"))
    known = {usual, *RATINGS, *own.traits}
    for trait in (skill, attribute):
        if trait not in known:
            hint = nearest(trait, sorted(known), f"put it on the sheet first, like {trait}=3.")
            raise Refusal(f"There is no trait called {trait}.", hint)
    return skill, attribute


def limit(own: Sheet, attribute: str) -> int | None:
    return sr5.limit(own, LIMIT_OF.get(attribute, "mental"))


def surroundings(shop: Workshop) -> tuple[Line, ...]:
    return (
        (f"{shop.conditions} conditions", CONDITIONS[shop.conditions]),
        (f"{shop.tools.replace('none', 'no')} tools", TOOLS[shop.tools]),
    )


def modifiers(job: Job, shop: Workshop, own: Sheet, has_plans: bool) -> tuple[Line, ...]:
    plans = shop.plans or ("paper" if has_plans else "none")
    memory = ("working from memory", min(0, own.rating("logic") - GOOD_MEMORY))
    lines = (
        *surroundings(shop),
        *([PLANS.get(plans, memory)] if job in HANDS_ON else []),
        ("specialisation", sr5.SPECIALISATION * shop.specialised),
        ("GM's modifier for the job", shop.modifier),
    )
    return tuple(line for line in lines if line[1])


def lessons(prototype: Prototype) -> int:
    """The dice that its glitches give to the next attempt."""
    base = prototype.base_threshold
    return min(prototype.glitch_marks // base, divide_up(base, 2))
