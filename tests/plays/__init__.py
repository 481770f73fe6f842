"""Random moves for the simulation and the benchmark, one module per subject.

A module has `play(rng, state) -> Intent`, which picks a plausible move in that state. It may be
refused, but each of the subject's intents must often succeed. `SET_UP` lists intents to record
first, after the cast below has joined.
"""

from importlib import import_module

from nuyen.events.fact import SUBJECTS
from nuyen.events.money import OpenBalance
from nuyen.events.people import AddCharacter, AddOutsider

CAST = ("Diane", "Harry", "Vlad")
JOHNSON = "Mr. Johnson"
_SHEET = {
    "intelligence": 4, "private-enterprising": 3, "equipment-acquisition": 2, "laundering": 4,
    "charisma": 4, "willpower": 3, "logic": 5, "intuition": 3, "agility": 3, "body": 3,
    "strength": 3, "reaction": 3, "negotiation": 4, "etiquette": 4, "hardware": 5, "computer": 4,
    "edge": 3, "resources": 2, "bureaucracy": 4,
}  # fmt: skip

PLAYED = [subject for subject in SUBJECTS if subject != "correction"]


def module(subject):
    return import_module(f"{__name__}.{subject}")


def set_up(subjects):
    intents = [AddOutsider(JOHNSON, pays_dirty=True)]
    for name in CAST:
        intents += [AddCharacter(name, _SHEET), OpenBalance(name, 50_000_00, 20_000_00)]
    return intents + [intent for s in subjects for intent in getattr(module(s), "SET_UP", ())]
