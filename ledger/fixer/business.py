"""A month of business: the roll, the Deal Factor, the income, and what people now think."""

from nuyen.events.amounts import NUYEN
from nuyen.events.calendar import month_of, say_month
from nuyen.events.fact import Money
from nuyen.events.fixer import BusinessDone, Dealings, DoBusiness
from nuyen.events.money import Paid
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal
from nuyen.projections.fixer.network import Week, week
from nuyen.projections.fixer.records import Fixer, fixer
from nuyen.projections.fixer.skills import associates_needed, business_pool
from nuyen.projections.fixer.tables import LEGAL
from nuyen.projections.money import balance
from nuyen.projections.people import Sheet, called, sheet
from nuyen.projections.state import State

from ..cup import Dice
from ..rules import Events, decides
from .police import investigate
from .standing import LADDER, change, promoted, rid_of, shifted, suffering

# The least Deal Factor of each result.
DEALINGS: tuple[tuple[int, Dealings], ...] = (
    (97, "superb"), (61, "incredible"), (37, "exceptional"), (22, "average"), (10, "poor"),
)  # fmt: skip
# For the good months: percent more income, and the change of Reputation.
REWARDS = {"exceptional": (10, -1), "incredible": (25, -2), "superb": (25, -2)}
POOR_PERCENT = -5


@decides
def do_business(intent: DoBusiness, state: State, dice: Dice) -> Events:
    who, month = intent.who, month_of(state.now)
    before, traits, dirty = fixer(state, who), sheet(state, who), balance(state, who).dirty
    _check_open(state, before)
    pool = business_pool(traits, before.concentration)
    roll = dice.open_ended("business", who, pool.line, ("GM's modifier", intent.modifier)).result
    if pool.penalty:
        lines = ("highest die", roll), ("defaulting", -pool.penalty)
        roll = dice.work_out("business-result", *lines, at_least=0)
    dealings = dealings_for(deal_factor(dice, roll, before, traits))
    yield BusinessDone(who, month, dealings)
    if earned := income(dice, roll, before, dealings, week(state, who)):
        yield Paid(WORLD, who, earned, before.deals != (LEGAL,), "fixer business")
    yield from change(before, after_month(before, dealings))
    # Thrown last, on the figures from before, so that a dry run can show all of the above.
    yield from investigate(state, dice, before, dirty, monthly=True)


def _check_open(state: State, one: Fixer) -> None:
    if one.rolled >= (month := month_of(state.now)):
        raise Refusal(
            f"{called(state, one.who)}'s business for {say_month(month)} is already rolled.",
            "`advance 1mo` goes on to the next month, and `reroll` changes this one.",
        )
    if one.in_prison(state.now):
        hint = "`fixer outcome NAME release` lets them out."
        raise Refusal(f"{called(state, one.who)} is in prison, and does no business.", hint)
    if one.closed:
        raise Refusal(f"{called(state, one.who)} has shut up shop.", "`fixer reopen` starts again.")


def deal_factor(dice: Dice, roll: int, one: Fixer, traits: Sheet) -> int:
    intelligence = traits.rating("intelligence")
    fame = -2 if one.reputation > 10 else 2 if one.reputation < 6 else 0
    return dice.work_out(
        "deal-factor",
        (f"roll {roll} x Intelligence {intelligence}", roll * intelligence),
        (f"reputation {'over 10' if fame < 0 else 'under 6'}", fame),
        (f"police trouble {one.police_trouble}", -2 * one.police_trouble),
        ("too few associates", -max(0, associates_needed(traits) - one.associates)),
    )


def dealings_for(factor: int) -> Dealings:
    return next((dealings for least, dealings in DEALINGS if factor >= least), "very-poor")


def income(dice: Dice, roll: int, one: Fixer, dealings: Dealings, work: Week) -> Money:
    takings, percent, reason = roll * one.income_multiplier, 0, f"{dealings} month"
    if dealings in REWARDS:
        percent = REWARDS[dealings][0]
    elif dealings == "poor":
        percent = POOR_PERCENT
    elif "poor" in one.setbacks:
        percent, reason = POOR_PERCENT, "an earlier poor month"
    return dice.work_out(
        "income",
        (f"roll {roll} x multiplier {one.income_multiplier:,}", takings * NUYEN),
        (f"{reason}, {percent:+}%", takings * percent // 100 * NUYEN),
        (f"wages for {work.paid_hours} hours", -work.wages(one.income_multiplier)),
        at_least=0,
        unit="money",
    )


def after_month(one: Fixer, dealings: Dealings) -> Fixer:
    one = rid_of(one, "failed-laundering")
    if dealings == "very-poor":
        fallen = suffering(one, "slump") if one.status == LADDER[0] else promoted(one, -1)
        return shifted(fallen, reputation=2)
    if dealings == "poor":
        return suffering(one, "poor")
    if dealings == "average":
        return one
    one = shifted(rid_of(rid_of(one, "poor"), "slump"), reputation=REWARDS[dealings][1])
    return shifted(promoted(one, 1), trouble=-1) if dealings == "superb" else one
