"""Laundering, which is open to anyone with dirty money."""

from nuyen.events.amounts import NUYEN, yen
from nuyen.events.calendar import month_of, say_month
from nuyen.events.fact import Money
from nuyen.events.fixer import Launder, Laundered, OrderSet, SetOrder, Wash
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, within
from nuyen.projections.fixer.month_end import FAILED_LAUNDERING, LAUNDERING_TARGETS
from nuyen.projections.fixer.records import Fixer, laundry
from nuyen.projections.fixer.skills import Pool, laundering_pool
from nuyen.projections.money import balance
from nuyen.projections.people import called
from nuyen.projections.state import State

from ..cup import Dice
from ..money import positive, spend
from ..rules import Events, decides
from ..traits import HIGHEST
from .police import has_sin, investigate
from .standing import change, suffering

TARGETS = {True: 5, False: 6}  # by whether the client has a SIN
PERCENT_A_SUCCESS = 15
BEST_PERCENT = 90
FEE_PERCENT = 10


@decides
def launder(intent: Launder, state: State, dice: Dice) -> Events:
    who, wash, month = intent.who, intent.wash, month_of(state.now)
    pool, dirty = _checked_pool(state, who, wash), balance(state, who).dirty
    if laundry(state, who).rolled >= month:
        raise Refusal(
            f"{called(state, who)} has already laundered in {say_month(month)}.",
            "it is one roll a month; change that entry with --replace, or `advance 1mo`.",
        )
    amount = _amount(state, who, wash, dirty)
    sin = has_sin(state, who)
    base = TARGETS[sin != (LAUNDERING_TARGETS.of(state) == "swapped")]
    target = dice.work_out(
        "laundering-target",
        ("has a SIN" if sin else "has no real SIN", base),
        ("cover story", wash.modifier),
        ("defaulting", pool.penalty),
        at_least=2,
    )
    roll = dice.sr2("laundering", wash.via or who, pool.line, target=target)
    if roll.result > 0:
        yield from _come_clean(state, dice, intent, amount, roll.result)
        return
    yield Laundered(who, month, amount, 0)
    if FAILED_LAUNDERING.of(state) == "lost":
        yield from spend(state, who, WORLD, amount, "lost in the wash", "dirty", every_account=True)
    if one := state.get(Fixer, who):
        noticed = suffering(one, "failed-laundering")
        yield from change(one, noticed)
        if roll.mishap:
            yield from investigate(state, dice, noticed, dirty, monthly=False)


def _come_clean(state: State, dice: Dice, intent: Launder, amount: Money, successes: int) -> Events:
    who, via = intent.who, intent.wash.via
    percent = min(BEST_PERCENT, PERCENT_A_SUCCESS * successes)
    share, fee = amount * percent // 100, amount * FEE_PERCENT // 100 if via else 0
    kept = dice.work_out(
        "proceeds",
        (f"{percent}% of {yen(amount)}", share),
        (f"the launderer's {FEE_PERCENT}%", -fee),
        ("rounded down", -((share - fee) % NUYEN)),
        at_least=0,
        unit="money",
    )
    if kept + fee > amount:
        raise Refusal(
            f"{yen(kept)} cannot come of {yen(amount)}.", f"give up to {yen(amount - fee)}."
        )
    yield Laundered(who, month_of(state.now), amount, kept)
    # The proceeds go first, so that a trail finds the oldest money in them.
    for paid in spend(state, who, who, kept, "laundering", "dirty", every_account=True):
        yield paid.but(payee=paid.payer, laundered=True)
    cost = amount - kept - fee
    yield from spend(state, who, WORLD, cost, "laundering cost", "dirty", every_account=True)
    if fee:
        yield from spend(state, who, via, fee, "laundering fee", "dirty", every_account=True)


def _amount(state: State, who: str, wash: Wash, dirty: Money) -> Money:
    if not dirty:
        hint = "dirty money comes from `fixer month`, or from `pay --dirty`."
        raise Refusal(f"{called(state, who)} has no dirty money.", hint)
    amount = dirty * wash.percent // 100 if wash.amount is None else wash.amount
    if amount > dirty:
        short = f"{yen(amount - dirty)} short of {yen(amount)}"
        raise Refusal(f"{called(state, who)} has {yen(dirty)} dirty, {short}.", "launder `all`.")
    return positive(amount, "A wash")


def _checked_pool(state: State, who: str, wash: Wash) -> Pool:
    within("The share", wash.percent, 1, 100)
    within("The cover story's modifier", wash.modifier, -10, 10)
    if wash.amount is not None:
        positive(wash.amount, "A wash")
    if wash.via == who:
        raise Refusal(f"{called(state, who)} cannot hire themselves.", "leave out --via.")
    if wash.skill is not None:
        if not wash.via:
            raise Refusal("--skill is a hired launderer's.", "name them with --via.")
        within("The launderer's skill", wash.skill, 1, HIGHEST)
    if not (pool := laundering_pool(state, who, wash)).dice:
        raise Refusal(
            f"{called(state, wash.via or who)} has neither Laundering nor Intelligence.",
            "give them one with `character set`, or hire someone who has with --via.",
        )
    return pool


@decides
def set_order(intent: SetOrder, state: State, dice: Dice) -> Events:
    if intent.wash:
        _checked_pool(state, intent.who, intent.wash)
    elif laundry(state, intent.who).order is None:
        hint = "give one with `fixer order NAME all`."
        raise Refusal(f"{called(state, intent.who)} has no standing order.", hint)
    yield OrderSet(intent.who, intent.wash, intent.above)
