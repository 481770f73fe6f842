"""The dice and scratch paper of one entry.

A generated die is a keyed hash of the campaign's seed, the entry's number, the roll's name, the
attempt and the die's index. So deciding an entry again throws the same dice, a correction's
preview equals its result, and a pool that grows keeps the dice that it had.

Typed dice are checked strictly when first given. When a correction later changes the pool they
are fitted to it, always starting from the dice as typed, so that undoing it restores them.
"""

from collections.abc import Callable, Collection, Iterable
from hashlib import blake2b
from itertools import count
from typing import Any, Literal, TypedDict, Unpack

from nuyen.events.entry import EdgeUse, Given, Line, Mishap, Roll, System, Working, added
from nuyen.events.refusal import Refusal

from .limits import LARGEST_POOL

Ask = Callable[[Roll], Given | None]  # prompts for the physical dice of a roll not yet thrown


class Showing(TypedDict, total=False):
    secret: bool  # for the GM's eyes, modifiers and all
    aside: bool  # unnamed --dice never go to this roll


def edge_roll(name: str) -> str:
    """The name under which the dice that Edge adds to a roll are typed."""
    return f"{name}-edge"


def hits(dice: Iterable[int]) -> int:
    return len([die for die in dice if die >= 5])


def glitches(ones: int, dice: int, gremlins: int) -> bool:
    return ones >= max(1, dice // 2 + 1 - gremlins)


class Dice:
    def __init__(
        self,
        seed: str,
        number: int,
        given: Iterable[Given] = (),
        strict: Collection[str] = (),
        ask: Ask | None = None,
    ) -> None:
        self.rolls: list[Roll] = []
        self.workings: list[Working] = []
        self.used: dict[str, Given] = {}  # by the name it was given under
        self.events_so_far = 0
        # How many events and workings there were when the first die was generated.
        self.certain: tuple[int, int] | None = None
        self._key = f"{seed}\n{number}\n"
        self._given = {one.name: one for one in given} if given else {}
        self._strict, self._ask = strict, ask

    def sr2(self, name: str, who: str, *pool: Line, target: int, **show: Unpack[Showing]) -> Roll:
        target = max(2, target)
        roll = self._throw(name, "sr2", who, pool, target=target, **show)
        return self._score(roll, sum(die >= target for die in roll.dice), _all_ones(roll))

    def open_ended(self, name: str, who: str, *pool: Line, **show: Unpack[Showing]) -> Roll:
        roll = self._throw(name, "sr2-open", who, pool, **show)
        return self._score(roll, max(roll.dice, default=0), _all_ones(roll))

    def sr5(
        self,
        name: str,
        who: str,
        *pool: Line,
        limit: int | None = None,
        threshold: int | None = None,
        gremlins: int = 0,
        can_glitch: bool = True,
        edge: EdgeUse = "",
        buy_hits: bool = False,
        **show: Unpack[Showing],
    ) -> Roll:
        """For a character's test use `sr5.test`, which also spends the Edge."""
        roll = self._throw(
            name, "sr5", who, pool, limit=None if edge == "push" else limit, threshold=threshold,
            gremlins=gremlins, can_glitch=can_glitch, edge=edge,
            source="bought" if buy_hits else "dice", **show,
        )  # fmt: skip
        if edge in ("push", "second-chance") and roll.dice:
            roll = self._with_edge_dice(roll)
        scored = roll.pool // 4 if buy_hits else hits(roll.dice + roll.edge_dice)
        mishap: Mishap = ""
        if can_glitch and glitches(roll.dice.count(1), len(roll.dice), gremlins):
            mishap = "glitch" if hits(roll.dice) else "critical-glitch"
        if edge == "close-call":
            mishap = "glitch" if mishap == "critical-glitch" else ""
        return self._score(roll, scored, mishap)

    def exalted(
        self, name: str, who: str, *pool: Line, difficulty: int = 1, **show: Unpack[Showing]
    ) -> Roll:
        roll = self._throw(name, "exalted", who, pool, threshold=difficulty, sides=10, **show)
        successes = sum((die >= 7) + (die == 10) for die in roll.dice)
        return self._score(roll, successes, "botch" if not successes and 1 in roll.dice else "")

    def fate(
        self, name: str, who: str, *bonus: Line, against: int | None = None, **show: Unpack[Showing]
    ) -> Roll:
        roll = self._throw(name, "fate", who, bonus, 4, threshold=against, sides=3, **show)
        return self._score(roll, sum(roll.dice) + added(bonus))

    def sum(self, name: str, who: str, dice: int, sides: int = 6, **show: Unpack[Showing]) -> Roll:
        """Plain dice, added up. A die has at most 256 sides."""
        roll = self._throw(name, "sum", who, (), dice, sides=sides, **show)
        return self._score(roll, sum(roll.dice))

    def work_out(
        self,
        name: str,
        *lines: Line,
        at_least: int | None = None,
        unit: Literal["", "money", "span"] = "",
        secret: bool = False,
    ) -> int:
        """Adds up a figure and keeps the lines for `show`. The GM can overrule it by name."""
        kept = _telling(lines)
        total = added(kept)
        if (given := self._given.get(name)) and given.ruling and given.result is not None:
            self.used[name] = given
            kept, total = (*kept, ("GM's ruling", given.result - total)), given.result
        if at_least is not None and total < at_least:
            kept, total = (*kept, ("raised to the least allowed", at_least - total)), at_least
        self.workings.append(Working(name, kept, unit, secret))
        return total

    def _score(self, roll: Roll, result: int, mishap: Mishap = "") -> Roll:
        if roll.source in ("called", "ruling"):
            result = roll.result
        if roll.limit is not None and roll.source != "ruling":
            result = min(result, roll.limit)
        self.rolls.append(roll := roll.but(result=result, mishap=mishap))
        return roll

    def _throw(
        self,
        name: str,
        system: System,
        who: str,
        lines: tuple[Line, ...],
        pool: int | None = None,
        **how: Any,
    ) -> Roll:
        pool = max(0, added(lines)) if pool is None else pool
        if pool > LARGEST_POOL:
            raise Refusal(f"The {name} roll has {pool:,} dice.", f"the most is {LARGEST_POOL}.")
        assert all(name != other.name for other in self.rolls), f"two rolls are named {name}"
        roll = Roll(name, system, who, pool, _telling(lines), (), 0, **how)
        if roll.source == "bought" and not self._given.get(name, Given(name)).ruling:
            return roll
        given, strict = self._given_for(roll)
        if given.result is None:
            return self._fill(roll, given, strict)
        if given.ruling:
            return roll.but(result=given.result, source="ruling")
        if strict:
            check_called(roll, given.result)
        remark = "" if given.pool in (0, pool) else f"called for {given.pool} dice, and it stands"
        return roll.but(result=given.result, source="called", remark=remark)

    def _given_for(self, roll: Roll) -> tuple[Given, bool]:
        main = not roll.aside and "" not in self.used
        under = roll.name if roll.name in self._given or not main else ""
        given, strict = self._given.get(under), under in self._strict
        if given is None and self._ask and roll.pool:
            given, under, strict = self._ask(roll), roll.name, True
        if given is None:
            return Given(roll.name), False
        self.used[under] = given = given.but(name=roll.name, pool=given.pool or roll.pool)
        return given, strict

    def _fill(self, roll: Roll, given: Given, strict: bool) -> Roll:
        if strict and given.dice:
            check_typed(roll, given.dice)
        typed, remark = self._choose(roll.name, given.dice, roll.pool), ""
        if given.dice and len(given.dice) != roll.pool:
            remark = f"{len(given.dice)} dice were typed for what is now a pool of {roll.pool}"
        name, attempt, shift = roll.name, given.attempt, 2 * (roll.system == "fate")
        generated = range(len(typed), roll.pool)
        dice = [*typed, *[self._face(name, attempt, at, roll.sides) - shift for at in generated]]
        for at, die in enumerate(dice) if roll.system.startswith("sr2") else ():
            turns = count(1)
            if at < len(typed):
                if not _unfinished(roll, die):
                    continue
                remark, turns = "a typed 6 was rolled on by the ledger", count(0)
            while dice[at] % 6 == 0:
                dice[at] += self._face(name, attempt, at, 6, next(turns))
        return roll.but(dice=tuple(dice), typed=len(typed), remark=remark)

    def _with_edge_dice(self, roll: Roll) -> Roll:
        """A die for each 6 when pushing, for each miss on a second chance."""
        name, push = edge_roll(roll.name), roll.edge == "push"
        typed: tuple[int, ...] = ()
        if given := self._given.get(name):
            self.used[name], typed = given, given.dice
        attempt = (given or self._given.get(roll.name) or Given(name)).attempt
        owed = roll.dice.count(6) if push else len(roll.dice) - hits(roll.dice)
        if typed and name in self._strict:
            check_typed(roll.but(name=name, pool=owed + push * typed.count(6)), typed)
        typed = typed if push else self._choose(name, typed, owed)
        dice: list[int] = []
        while (index := len(dice)) < owed + push * dice.count(6):
            dice.append(typed[index] if index < len(typed) else self._face(name, attempt, index, 6))
        return roll.but(edge_dice=tuple(dice), edge_typed=min(len(typed), len(dice)))

    def _choose(self, name: str, typed: tuple[int, ...], pool: int) -> tuple[int, ...]:
        """A seeded choice, not the first few, since people often type their dice sorted."""
        if len(typed) <= pool:
            return typed
        order = sorted(range(len(typed)), key=lambda index: self._digest(f"{name}\nkeep\n{index}"))
        return tuple(typed[index] for index in sorted(order[:pool]))

    def _face(self, name: str, attempt: int, index: int, sides: int, turn: int = 0) -> int:
        """`turn` counts the times that this die has been generated before, as it explodes."""
        if self.certain is None:
            self.certain = (self.events_so_far, len(self.workings))
        fair, block = 256 - 256 % sides, 0  # higher bytes would favour the low faces
        while True:
            for byte in self._digest(f"{name}\n{attempt}\n{index}\n{block}"):
                if byte < fair and (turn := turn - 1) < 0:
                    return byte % sides + 1
            block += 1

    def _digest(self, lines: str) -> bytes:
        return blake2b((self._key + lines).encode()).digest()


def _telling(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """The first line, and the others that add anything."""
    return (*lines[:1], *[line for line in lines[1:] if line[1]])


def _all_ones(roll: Roll) -> Mishap:
    return "all-ones" if set(roll.dice) == {1} else ""


def _unfinished(roll: Roll, die: int) -> bool:
    """A Shadowrun 2 die that ends on a 6, where rolling it on could matter."""
    short = roll.target is None or die < roll.target
    return roll.system.startswith("sr2") and die % 6 == 0 and short


def check_typed(roll: Roll, dice: tuple[int, ...]) -> None:
    if len(dice) != roll.pool:
        made_of = ", ".join(f"{reason} {value}" for reason, value in roll.modifiers)
        raise Refusal(
            f"The {roll.name} roll takes {roll.pool} dice, not {len(dice)}.",
            f"the pool is {made_of}." if made_of and roll.system != "fate" else "type each die.",
        )
    exploding = roll.system.startswith("sr2")
    low, high = (-1, 1) if roll.system == "fate" else (1, 600 if exploding else roll.sides)
    for die in dice:
        if not low <= die <= high:
            raise Refusal(
                f"A die of the {roll.name} roll cannot show {die}.", f"give {low} to {high}."
            )
        if _unfinished(roll, die):
            raise Refusal(
                f"A {die} in the {roll.name} roll has to be rolled on.",
                f"roll that die again and type the total, like {die + 3} or {'6+' * (die // 6)}3.",
            )


def check_called(roll: Roll, result: int) -> None:
    bonus = added(roll.modifiers)
    low, high = {
        "sr2-open": (min(1, roll.pool), 600 * min(1, roll.pool)),
        "exalted": (0, 2 * roll.pool),
        "fate": (bonus - 4, bonus + 4),
        "sum": (roll.pool, roll.pool * roll.sides),
    }.get(roll.system, (0, 600 if roll.edge == "push" else roll.pool))
    if not low <= result <= high:
        raise Refusal(
            f"The {roll.name} roll of {roll.pool} dice cannot come to {result}.",
            f"give {low} to {high}, or record it and then `overrule` it.",
        )
