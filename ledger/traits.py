"""The traits that some rule reads. A sheet may hold others; they are kept and not used."""

import re

from nuyen.events.fact import folded
from nuyen.events.people import Traits
from nuyen.events.refusal import Refusal, nearest, within

from .limits import new_name

RATINGS = frozenset((
    # Shadowrun 5
    "body", "agility", "reaction", "strength", "willpower", "logic", "intuition", "charisma",
    "edge", "magic", "resonance", "gremlins", "negotiation", "etiquette", "palming", "perception",
    "hardware", "engineering", "computer", "software", "armorer", "chemistry", "cybertechnology",
    "automotive-mechanic", "aeronautics-mechanic", "industrial-mechanic", "nautical-mechanic",
    # Shadowrun 2 fixers
    "intelligence", "private-enterprising", "equipment-acquisition", "evaluate", "laundering",
    # Exalted
    "manipulation", "bureaucracy", "larceny", "resources", "backing", "connections", "influence",
))  # fmt: skip
WORDS = {"sin": ("yes", "no", "fake"), "metatype": ("human", "elf", "dwarf", "ork", "troll")}
KNOWN = RATINGS | WORDS.keys() | {"essence"}
HIGHEST = 100


def trait_name(typed: str) -> str:
    """`laundering:criminal` is a concentration of `laundering`."""
    return re.sub(r"[\s_]+", "-", folded(new_name(typed, "trait's name")))


def is_known(trait: str) -> bool:
    return trait.partition(":")[0] in KNOWN


def checked(traits: Traits) -> Traits:
    return {(name := trait_name(typed)): _value(name, value) for typed, value in traits.items()}


def _value(trait: str, value: int | str) -> int | str:
    text = str(value).strip()
    whole = re.fullmatch(r"[+-]?\d{1,6}", text)
    if not text:
        return ""
    if trait in WORDS:
        if folded(text) not in WORDS[trait]:
            choices = f"give {', '.join(WORDS[trait])}."
            raise Refusal(f"{trait} cannot be {text}.", nearest(text, WORDS[trait], choices))
        return folded(text)
    if trait == "essence" and not re.fullmatch(r"\d{1,2}(\.\d+)?|\.\d+", text, re.ASCII):
        raise Refusal(f"Essence cannot be {text}.", "give a number like 6 or 4.35.")
    if trait.partition(":")[0] in RATINGS:
        if not whole:
            raise Refusal(f"{trait} is a rating, and cannot be {text}.", "give a whole number.")
        return within(trait.capitalize(), int(text), 0, HIGHEST)
    return int(text) if whole else text
