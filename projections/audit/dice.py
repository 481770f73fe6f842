"""Every face that was ever thrown, by who threw it and how.

Undone and rerolled dice count too. People reroll bad results, so the dice that still stand would
make any die look lucky. Each throw counts once, however many versions of its entry hold it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from nuyen.events.entry import Entry, Roll
from nuyen.events.fact import Name, Value, folded

from ..people import party
from ..view import View
from .fairness import Verdict, chance, verdict

Source = Literal["typed", "generated"]


class DiceSet(Value):
    name: Name  # empty for the GM's own dice
    source: Source
    die: str
    rolls: int
    discarded: int  # rolls among them that were undone or rerolled
    dice: int
    faces: tuple[int, ...]  # how often each came up, lowest first
    p_value: float  # corrected for the number of sets in the whole view
    verdict: Verdict


class _Throw(NamedTuple):
    roll: Roll
    stands: bool


def dice_sets(view: View, name: str | None = None) -> list[DiceSet]:
    """A name picks rows and no more: whom to suspect is often decided by looking at the dice."""
    who = party(view.state, name).id if name else None
    faces: dict[tuple[str, Source, str, int], list[int]] = {}
    rolls = Counter[tuple[object, bool]]()
    for roll, stands in _throws(view):
        die = "fate" if roll.system == "fate" else f"d{roll.sides}"
        for source, thrown in _faces(roll).items():
            if thrown and roll.sides > 1:
                key = roll.who, source, die, roll.sides
                counts = faces.setdefault(key, [0] * roll.sides)
                rolls[key, stands] += 1
                for face in thrown:
                    counts[face - 1] += 1
    found = [
        DiceSet(
            *key[:3], rolls[key, True] + rolls[key, False], rolls[key, False], sum(counts),
            tuple(counts), chance(counts, len(faces)), verdict(counts, len(faces)),
        )
        for key, counts in faces.items()
        if who in (None, key[0])
    ]  # fmt: skip
    return sorted(found, key=lambda s: (not s.name, folded(view.name(s.name)), s.die, s.source))


def _faces(roll: Roll) -> dict[Source, list[int]]:
    """Counted from 1. A Shadowrun 2 total of 15 was three throws: 6, 6 and 3."""
    typed = [*roll.dice[: roll.typed], *roll.edge_dice[: roll.edge_typed]]
    generated = [*roll.dice[roll.typed :], *roll.edge_dice[roll.edge_typed :]]
    if roll.system == "fate":
        typed, generated = ([die + 2 for die in dice] for dice in (typed, generated))
    elif roll.system.startswith("sr2"):
        # Where a correction refitted typed dice, the ledger may have rolled a 6 on.
        typed = [min(die, 6) for die in typed] if roll.remark else _unexploded(typed)
        generated = _unexploded(generated)
    return {"typed": typed, "generated": generated}


def _unexploded(totals: Iterable[int]) -> list[int]:
    return [face for total in totals for face in [6] * (total // 6) + [total % 6] if face]


def _throws(view: View) -> Iterator[_Throw]:
    revised = {number for (number,) in view.db.execute("SELECT number FROM changes")}
    undone: dict[object, Roll] = {}  # typed dice that may be typed again, with the slip mended
    for entry in view.entries(void=True, corrections=False):
        for throw in _own_throws(view, entry, entry.number in revised):
            roll = throw.roll
            same = roll.who, roll.system, entry.time, roll.typed, roll.dice
            if roll.typed and not entry.live:
                undone[same] = roll
            else:
                undone.pop(same, None)
                yield throw
    yield from (_Throw(roll, False) for roll in undone.values())


def _own_throws(view: View, entry: Entry, revised: bool) -> list[_Throw]:
    if not revised:
        return [_Throw(roll, entry.live) for roll in entry.rolls]
    thrown: list[Roll] = []
    for version in (*(revision.entry for revision in view.history(entry)), entry):
        for roll in version.rolls:
            twin = next((old for old in thrown if _same_throw(old, roll)), None)
            if twin is None:
                thrown.append(roll)
            elif (roll.pool, len(roll.edge_dice)) >= (twin.pool, len(twin.edge_dice)):
                thrown[thrown.index(twin)] = roll
    standing = entry.rolls if entry.live else ()
    return [_Throw(roll, any(_same_throw(roll, now) for now in standing)) for roll in thrown]


def _same_throw(one: Roll, other: Roll) -> bool:
    """True also if a correction grew or shrank the pool, or rolled a 6 on."""
    if one.name != other.name or not (one.dice and other.dice):
        return False
    if one.pool == other.pool and one.typed != other.typed:
        return False
    few, many = sorted(([min(die, r.sides) for die in r.dice] for r in (one, other)), key=len)
    return few == many if len(few) == len(many) else Counter(few) <= Counter(many)
