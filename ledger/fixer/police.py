"""The police: their secret roll, surveillance, arrests and what follows from one."""

from nuyen.events.amounts import divide_up, yen
from nuyen.events.calendar import add_months
from nuyen.events.entry import Line
from nuyen.events.fact import Money
from nuyen.events.fixer import (
    Arrest,
    Arrested,
    ArrestOrdered,
    CaseClosed,
    Expose,
    HeatChanged,
    InformantSet,
    Sentenced,
    SettleArrest,
)
from nuyen.events.refusal import Refusal, within
from nuyen.projections.fixer import tables
from nuyen.projections.fixer.month_end import SURVEILLANCE
from nuyen.projections.fixer.records import Fixer, fixer, heat
from nuyen.projections.lifestyle import main_lifestyle
from nuyen.projections.people import called, sheet
from nuyen.projections.state import State

from ..cup import Dice
from ..debts import pay_or_owe
from ..limits import LARGEST_NUMBER
from ..rules import Events, decides
from .standing import LADDER, change, promoted

TIERS = ((10, 4), (5, 2), (2, 1))  # successes, and the surveillance dice that they bring
ARREST_AT = 15
LONGEST_SENTENCE = 1_200  # months


def has_sin(state: State, who: str) -> bool:
    return sheet(state, who).word("sin") == "yes"


def tier_dice(successes: int) -> int:
    return next((dice for least, dice in TIERS if successes >= least), 0)


def target_lines(state: State, one: Fixer, dirty: Money) -> list[Line]:
    goods = [category for category in one.deals if category != tables.LEGAL] or [tables.LEGAL]
    worst = min(goods, key=tables.CATEGORIES.__getitem__)
    home = main_lifestyle(state, one.who) or "street"
    band = next((by for top, by in tables.MONEY_BANDS if dirty <= top), tables.ABOVE_THE_BANDS)
    return [
        (f"deals in {worst} goods", tables.CATEGORIES[worst]),
        (f"{len(goods)} categories", -divide_up(len(goods) - 1, 2)),
        (f"area rated {one.area}", tables.AREAS[one.area]),
        (f"{home} lifestyle", tables.LIFESTYLES[home]),
        ("has a SIN", -2 * has_sin(state, one.who)),
        (f"{yen(dirty) if dirty else 'nothing'} unlaundered", band),
        ("under surveillance", -(heat(state, one.who).surveillance_dice > 0)),
    ]


def investigate(state: State, dice: Dice, one: Fixer, dirty: Money, monthly: bool) -> Events:
    """Only the monthly roll wears a surveillance die off."""
    file = heat(state, one.who)
    lines = target_lines(state, one, dirty)
    target = dice.work_out("police-target", *lines, at_least=2, secret=True)
    pool = ("police trouble", one.police_trouble), ("surveillance", file.surveillance_dice)
    found = dice.sr2("police", "", *pool, target=target, secret=True, aside=True).result
    tally, watch = file.police_successes + found, max(0, file.surveillance_dice - monthly)
    if found:
        new_tier = tier_dice(tally) > tier_dice(file.police_successes)
        if new_tier or SURVEILLANCE.of(state) == "any-success":
            watch = max(watch, tier_dice(tally))
    yield from set_heat(state, one.who, tally, watch)
    if tally >= ARREST_AT and not file.arrested and (found or tally != file.answered_for):
        yield ArrestOrdered(one.who)


def set_heat(state: State, who: str, tally: int, watch: int) -> Events:
    file = heat(state, who)
    if (tally, watch) != (file.police_successes, file.surveillance_dice):
        yield HeatChanged(who, tally - file.police_successes, watch - file.surveillance_dice)


@decides
def arrest(intent: Arrest, state: State, dice: Dice) -> Events:
    one, file, name = fixer(state, intent.who), heat(state, intent.who), called(state, intent.who)
    if one.in_custody or one.in_prison(state.now):
        raise Refusal(f"The police already hold {name}.", "`fixer outcome` records what follows.")
    if not (file.arrested or file.surveillance_dice or intent.anyway):
        raise Refusal(
            f"The police have no case against {name}, and are not watching.",
            "if the story brings an arrest all the same, add --anyway.",
        )
    yield Arrested(one.who)


@decides
def settle_arrest(intent: SettleArrest, state: State, dice: Dice) -> Events:
    who, sentence = intent.who, intent.sentence
    one, file = fixer(state, who), heat(state, who)
    jailed = one.in_prison(state.now)
    if not (one.in_custody or file.arrested or jailed):
        raise Refusal(f"{called(state, who)} is not under arrest.", "`fixer arrest` comes first.")
    if sentence == "fine" and not intent.fine:
        raise Refusal("A fine needs an amount.", "add it, like --fine 5000.")
    until = None
    if intent.months is not None:
        if sentence != "prison":
            raise Refusal("Only prison lasts for months.", "leave out --months.")
        until = add_months(state.now, within("Months", intent.months, 1, LONGEST_SENTENCE))
    yield Sentenced(who, sentence, until)
    yield from pay_or_owe(state, who, intent.fine, "fine", intent.purse)
    if sentence == "informant":
        yield InformantSet(who, True)
    # Leaving prison early reopens no case: what the trial left of the tally stays.
    if intent.tally is not None and (intent.tally or not jailed):
        tally = within("The tally", intent.tally, 0, LARGEST_NUMBER)
        yield from set_heat(state, who, tally, min(file.surveillance_dice, tier_dice(tally)))
    yield CaseClosed(who)


@decides
def expose(intent: Expose, state: State, dice: Dice) -> Events:
    one = fixer(state, intent.who)
    if not one.informant:
        hint = "an arrest can make them one: `fixer outcome NAME informant`."
        raise Refusal(f"{called(state, one.who)} is not an informant.", hint)
    levels = within("The levels lost", intent.levels, 2, len(LADDER) - 1)
    yield from change(one, promoted(one, -levels))
    yield InformantSet(one.who, False)
