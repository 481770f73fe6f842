"""Tests that move no money: finding goods, valuing them, and knowing a fixer by sight."""

from nuyen.events.fixer import Recognize, UseSkill
from nuyen.events.refusal import Refusal, nearest, within
from nuyen.projections.fixer.records import fixer
from nuyen.projections.fixer.skills import DEFAULTS, pool
from nuyen.projections.people import Sheet, called, sheet
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import LARGEST_POOL, new_name
from ..rules import Events, decides
from ..traits import HIGHEST, trait_name

CONCENTRATIONS = (
    "biotech", "electronics", "implants", "information", "magical", "narcotics", "vehicles",
    "weaponry",
)  # fmt: skip
TARGETS = {
    "equipment-acquisition": ("Availability", 0, HIGHEST),
    "evaluate": ("Familiarity", 2, 12),
}


def concentration(traits: Sheet, typed: str) -> str:
    """One of the book's, or any that the sheet holds."""
    name = typed and trait_name(typed)
    own = [trait.split(":", 1) for trait in traits.traits if ":" in trait]
    known = sorted({*CONCENTRATIONS, *(field for skill, field in own if skill in DEFAULTS)})
    if name and name not in known:
        hint = nearest(name, known, f"give {', '.join(known)}, or put it on the sheet first.")
        raise Refusal(f"There is no concentration called {typed}.", hint)
    return name


@decides
def use_skill(intent: UseSkill, state: State, dice: Dice) -> Events:
    who, skill, traits = intent.who, intent.skill, sheet(state, intent.who)
    new_name(intent.item, "item's name")
    thrown = pool(traits, skill, concentration(traits, intent.concentration))
    if not thrown.dice:
        raise Refusal(
            f"{called(state, who)} has neither {skill} nor {DEFAULTS[skill][0]}.",
            "give them one with `character set`.",
        )
    what, low, high = TARGETS[skill]
    lines = (what, within(what, intent.target, low, high)), ("defaulting", thrown.penalty)
    target = dice.work_out("target", *lines, at_least=2)
    dice.sr2(skill, who, thrown.line, ("GM's modifier", intent.modifier), target=target)
    yield from ()


@decides
def recognize(intent: Recognize, state: State, dice: Dice) -> Events:
    reputation = fixer(state, intent.who).reputation
    line = "Intelligence", sheet(state, intent.by).rating("intelligence")
    if intent.pool is not None:
        line = "Perception dice", within("The pool", intent.pool, 1, LARGEST_POOL)
    if not line[1]:
        hint = "give their dice with --pool, or name a character who has Intelligence with --by."
        raise Refusal("The onlooker has no Perception dice.", hint)
    target = dice.work_out("target", ("Reputation", reputation), at_least=2)
    dice.sr2("perception", intent.by, line, ("GM's modifier", intent.modifier), target=target)
    yield from ()
