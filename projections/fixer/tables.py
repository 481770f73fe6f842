"""The tables that both the rules and the reports read."""

from typing import NamedTuple

from nuyen.events.amounts import NUYEN
from nuyen.events.fact import Money
from nuyen.events.fixer import Status
from nuyen.events.lifestyle import Level


class Rung(NamedTuple):
    cost: int
    lifestyle: Level
    police_trouble: int
    income_multiplier: int
    reputation: int


STATUSES: dict[Status, Rung] = {
    "part-timer": Rung(0, "street", 1, 50, 16),
    "street-dealer": Rung(500, "street", 2, 150, 14),
    "established": Rung(1_000, "low", 4, 500, 10),
    "johnson": Rung(10_000, "middle", 3, 2_500, 8),
    "crime-boss": Rung(100_000, "high", 2, 5_000, 6),
    "top-dog": Rung(500_000, "luxury", 1, 10_000, 5),
}

LEGAL = "legal"
# The police's base target, by legality category.
CATEGORIES = {
    "A": 10, "B": 10, "C": 10, "D": 9, "E": 9, "F": 8, "G": 6, "H": 6, "I": 6, "J": 6, "K": 8,
    "L": 6, "BA": 9, "CA": 9, "BB": 6, "BC": 6, "CB": 6, "CC": 6, "CD": 7, "E1": 11, "E2": 8,
    "E3": 5, "M1": 10, "M2": 7, "M3": 3, LEGAL: 12,
}  # fmt: skip
AREAS = {"AAA": -6, "AA": -6, "A": -6, "B": -2, "C": -1, "D": 0, "E": 4, "Z": 8}
LIFESTYLES = {"street": 6, "squatter": 2, "low": 0, "middle": 0, "high": 2, "luxury": 6}
# The most unlaundered money of each band, and its modifier.
MONEY_BANDS: tuple[tuple[Money, int], ...] = tuple(
    (top * NUYEN, modifier)
    for top, modifier in (
        (0, 2), (10_000, 0), (50_000, -1), (100_000, -2), (250_000, -4), (1_000_000, -6),
    )
)  # fmt: skip
ABOVE_THE_BANDS = -8


class FixerType(NamedTuple):
    deals: str
    concentration: str
    skills: tuple[str, ...]


_ACQUIRE, _STREET = "equipment-acquisition", "etiquette:street"
_TRADER = ("laundering", "negotiation", "private-enterprising")
TYPES = {
    "chip-dealer": FixerType(
        "M2", "narcotics", (_ACQUIRE, "etiquette:criminal", _STREET, *_TRADER)
    ),
    "dealer": FixerType("G", "weaponry", (_ACQUIRE, "etiquette:mercenary", *_TRADER)),
    "deckmeister": FixerType(
        "CD", "electronics", (_ACQUIRE, "etiquette:matrix", _STREET, *_TRADER)
    ),
    "fence": FixerType("E2", "", (_ACQUIRE, "evaluate", _STREET, *_TRADER)),
    "information-broker": FixerType("E1", "information", ("etiquette", "interrogation", *_TRADER)),
    "loanshark": FixerType("E1", "", ("etiquette:corporate", _STREET, *_TRADER)),
    "smuggler": FixerType("E2", "", (_ACQUIRE, _STREET, *_TRADER, "a vehicle skill")),
    "talismonger": FixerType(
        LEGAL, "magical", (_ACQUIRE, "evaluate", "etiquette:magical", *_TRADER[1:])
    ),
}
