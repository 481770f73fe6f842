"""Rules for Exalted's Resources background and the purses that spare it."""

import re

from nuyen.events import resources
from nuyen.events.calendar import DAY, WEEK, say_moment
from nuyen.events.entry import Line, Roll, added
from nuyen.events.fact import folded
from nuyen.events.people import TraitChanged
from nuyen.events.refusal import Refusal, nearest, within
from nuyen.projections.people import called, sheet
from nuyen.projections.resources import BANKED, background, finances, successes_needed
from nuyen.projections.state import State

from .cup import Dice
from .limits import new_name
from .rules import Events, decides
from .traits import trait_name

MOST_DOTS = 5
LARGEST_PURSE = 6  # two above the highest rating that can still rise
MONTH = 4 * WEEK
FAILED_PUSH = 5
# The least population of each size, and what it adds to the difficulty of finding goods.
TOWNS = {
    "hamlet": (0, +2),
    "small-town": (50, +1),
    "large-town": (500, 0),
    "small-city": (10_000, -1),
    "large-city": (300_000, -2),
}
STRAIN = {1: WEEK, 2: 2 * WEEK, 3: MONTH, 4: 3 * MONTH, 5: 425 * DAY}  # by the purse's rating


def _rating(state: State, who: str) -> int:
    """A loss kept through a correction can overdraw the sheet."""
    return max(0, sheet(state, who).rating("resources"))


def _room_to_grow(state: State, who: str) -> int:
    if (rating := _rating(state, who)) >= MOST_DOTS:
        raise Refusal(
            f"{called(state, who)} has Resources {rating}, and no one deals their way higher.",
            "a purse raised with `resources raise` buys anything that is for sale.",
        )
    return rating


def _lose_dots(state: State, who: str, dots: int) -> Events:
    if lost := min(dots, _rating(state, who)):
        yield TraitChanged(who, "resources", -lost)


def _traits(state: State, who: str, *names: str) -> list[Line]:
    return [(name.capitalize(), sheet(state, who).rating(name)) for name in names]


def _deal(state: State, dice: Dice, who: str, difficulty: int, *more: Line) -> Roll:
    """The higher of Charisma and Manipulation, plus Bureaucracy."""
    charm = max(_traits(state, who, "charisma", "manipulation"), key=lambda line: line[1])
    return _roll(state, dice, who, difficulty, charm, *_traits(state, who, "bureaucracy"), *more)


def _roll(state: State, dice: Dice, who: str, difficulty: int, *pool: Line) -> Roll:
    if added(pool) <= 0:
        name, made_of = called(state, who), ", ".join(f"{why} {n}" for why, n in pool[:2])
        raise Refusal(
            f"{name} has no dice for this: {made_of}.",
            f"fill in the sheet with `character set {name} TRAIT=N`, or give a --modifier.",
        )
    return dice.exalted("roll", who, *pool, difficulty=difficulty)


def _best(state: State, who: str, typed: tuple[str, ...], *allowed: str) -> list[Line]:
    """The highest of the backgrounds that apply, if any does."""
    names = [trait_name(name) for name in typed]
    for name in names:
        if name.partition(":")[0] not in allowed:
            raise Refusal(f"{name} is no help here.", f"give {' or '.join(allowed)}.")
        if not sheet(state, who).rating(name):
            hint = f"add it with `character set {called(state, who)} {name}=N`."
            raise Refusal(f"{called(state, who)} has no {name}.", hint)
    rated = [(name, background(state, who, name)) for name in names]
    return sorted(rated, key=lambda line: -line[1])[:1]


def _town(typed: str) -> Line:
    size = folded(typed).replace(" ", "-")
    if re.fullmatch(r"\d{1,12}", people := size.replace(",", "")):
        size = [name for name, (least, _) in TOWNS.items() if int(people) >= least][-1]
    if size not in TOWNS:
        hint = nearest(size, TOWNS, f"give a population, or one of {', '.join(TOWNS)}.")
        raise Refusal(f"{typed} is not a size of town.", hint)
    return size.replace("-", " "), TOWNS[size][1]


def _cost(intent: resources.CheckForSale | resources.Find | resources.Buy) -> int:
    new_name(intent.item, "item's name")
    return within("A Resources cost", intent.cost, 1, MOST_DOTS)


def _check_cap(state: State, who: str) -> None:
    bureaucracy, held = sheet(state, who).rating("bureaucracy"), len(finances(state, who).purses)
    if held >= max(1, bureaucracy):
        raise Refusal(
            f"{called(state, who)} can keep no more purses than {max(1, bureaucracy)} "
            f"at Bureaucracy {bureaucracy}, and has {held}.",
            "spend or invest one first, or give it up with `resources purse remove`.",
        )


def _usable(state: State, who: str, rating: int, otherwise: str = "") -> int:
    held, name = finances(state, who), called(state, who)
    if rating in held.usable:
        return rating
    if waits := [purse.usable_from for purse in held.pending if purse.rating == rating]:
        raise Refusal(
            f"{name}'s purse of {rating} is not usable until {say_moment(min(waits))}.",
            f"`advance` to then{otherwise}.",
        )
    raise Refusal(f"{name} has no purse of {rating}.", f"`resources show {name}` lists them.")


@decides
def check_for_sale(intent: resources.CheckForSale, state: State, dice: Dice) -> Events:
    dice.exalted("roll", "", ("the market", 5), difficulty=_cost(intent))
    return iter(())


@decides
def find(intent: resources.Find, state: State, dice: Dice) -> Events:
    who = intent.who
    skills = ("manipulation", "larceny") if intent.illegal else ("charisma", "bureaucracy")
    known = _best(state, who, intent.backgrounds, "influence", "connections")
    difficulty = dice.work_out(
        "difficulty", ("Resources cost", _cost(intent)), _town(intent.town), at_least=1
    )
    pool = *_traits(state, who, *skills), *known, ("GM's modifier", intent.modifier)
    _roll(state, dice, who, difficulty, *pool)
    return iter(())


@decides
def buy(intent: resources.Buy, state: State, dice: Dice) -> Events:
    who, cost, purse = intent.who, _cost(intent), intent.purse
    rating, held = _rating(state, who), finances(state, who)
    if purse is None and cost >= rating:
        purse = next((size for size in (*held.usable, *held.purses) if size >= cost), None)
    if purse:
        if _usable(state, who, purse, ", or lose a dot with --no-purse" * (cost == rating)) < cost:
            raise Refusal(f"A purse of {purse} does not cover a cost of {cost}.", "use a larger.")
        yield resources.PurseSpent(who, purse)
    elif cost == rating:
        yield from _lose_dots(state, who, 1)
    elif cost > rating:
        push = "; `resources raise --push` tries for one" * (cost == rating + 1 and rating > 0)
        raise Refusal(
            f"{called(state, who)} has Resources {rating}, and {intent.item} costs {cost}.",
            f"it takes a purse of {cost}{push}.",
        )


@decides
def raise_purse(intent: resources.RaisePurse, state: State, dice: Dice) -> Events:
    who, push = intent.who, intent.push
    rating = _room_to_grow(state, who) if push else _rating(state, who)
    if not rating:
        raise Refusal(
            f"{called(state, who)} has no Resources to raise a purse from.",
            "earn a dot with `resources make-money`, or set one with `character set`.",
        )
    _check_cap(state, who)
    called_on = _best(state, who, intent.backgrounds, "backing", "connections")
    difficulty = dice.work_out(
        "difficulty",
        ("Resources", rating),
        ("pushing to the breaking point", 2 * push),
        ("strained finances", finances(state, who).strain),
        at_least=1,
    )
    roll = _deal(state, dice, who, difficulty, *called_on, ("GM's modifier", intent.modifier))
    weeks = 1 if push else 2 * rating
    saved = min(max(0, roll.result - difficulty), weeks - 1)
    ends = state.now + dice.work_out(
        "time",
        ("a push" if push else "two weeks a dot", weeks * WEEK),
        ("successes over the difficulty", -saved * WEEK),
        unit="span",
        at_least=0,
    )
    size = rating + push
    safe = ends + STRAIN[min(size, MOST_DOTS)]
    if roll.passed:
        yield resources.PurseGained(who, size, ends)
        yield from _lose_dots(state, who, int(push))
    else:
        if roll.mishap:
            yield from _lose_dots(state, who, 2 if push else 1)
        yield from (resources.StandingLost(who, name, ends, safe) for name, n in called_on if n)
    yield resources.Strained(who, FAILED_PUSH if push and not roll.passed else 1, safe)


@decides
def make_money(intent: resources.MakeMoney, state: State, dice: Dice) -> Events:
    who, held = intent.who, finances(state, intent.who)
    rating, hurry = _room_to_grow(state, who), within("Weeks saved", intent.hurry, 0, 3)
    if held.trading_until > state.now:
        raise Refusal(
            f"{called(state, who)} is in the markets until {say_moment(held.trading_until)}.",
            "`advance` to then for the next roll.",
        )
    difficulty = dice.work_out("difficulty", ("Resources", rating), at_least=1)
    roll = _deal(state, dice, who, difficulty, ("GM's modifier", intent.modifier))
    surplus = max(0, roll.result - difficulty)
    saved = min(hurry, surplus)
    earned = roll.result if roll.passed and BANKED.of(state) == "all" else surplus
    time = dice.work_out(
        "time", ("a month", MONTH), ("successes spent", -saved * WEEK), unit="span", at_least=0
    )
    yield resources.Traded(who, earned - saved, state.now + time)
    if roll.mishap and held.banked_successes:
        yield resources.BankEmptied(who)
    elif roll.passed and finances(state, who).banked_successes >= successes_needed(rating):
        yield resources.BankEmptied(who)
        yield TraitChanged(who, "resources", 1)


@decides
def invest(intent: resources.Invest, state: State, dice: Dice) -> Events:
    who, held = intent.who, finances(state, intent.who)
    rating = _room_to_grow(state, who)
    large = [size for size in held.usable if size > rating] or held.purses
    purse = max(large, default=0) if intent.purse is None else intent.purse
    if purse <= rating:
        raise Refusal(
            f"It takes a purse larger than {called(state, who)}'s Resources of {rating} to invest.",
            "a smaller one is kept for buying; `resources purse add` records a windfall.",
        )
    yield resources.PurseSpent(who, _usable(state, who, purse))
    basis = ("Resources", rating) if purse == rating + 1 else ("a purse two dots larger", 1)
    difficulty = dice.work_out("difficulty", basis, at_least=1)
    if _deal(state, dice, who, difficulty, ("GM's modifier", intent.modifier)).passed:
        yield TraitChanged(who, "resources", 1)


@decides
def gain_purse(intent: resources.GainPurse, state: State, dice: Dice) -> Events:
    rating = within("A purse's rating", intent.rating, 1, LARGEST_PURSE)
    _check_cap(state, intent.who)
    yield resources.PurseGained(intent.who, rating, state.now)


@decides
def lose_purse(intent: resources.LosePurse, state: State, dice: Dice) -> Events:
    yield resources.PurseSpent(intent.who, _usable(state, intent.who, intent.rating))
