"""Rules for paying a team, and for karma."""

from collections.abc import Sequence

from nuyen.events.amounts import MOST, NUYEN, yen
from nuyen.events.fact import Money
from nuyen.events.jobs import AwardKarma, ConvertKarma, KarmaMoved, PayJob, SpendKarma
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, within
from nuyen.projections.jobs import karma_of
from nuyen.projections.people import called
from nuyen.projections.state import State

from .cup import Dice
from .limits import LARGEST_NUMBER
from .money import positive, spend
from .rules import Events, decides


def _once_each(state: State, team: Sequence[str]) -> None:
    for turn, who in enumerate(team):
        if who in team[:turn]:
            raise Refusal(f"{called(state, who)} is named twice.", "name each once.")


def _split(amount: Money, heads: int) -> list[Money]:
    """In whole nuyen where it can be. The first named get the odd ones."""
    unit = 1 if amount % NUYEN else NUYEN
    each, odd = divmod(amount // unit, heads)
    return [(each + (turn < odd)) * unit for turn in range(heads)]


def _cuts(intent: PayJob, state: State) -> dict[str, Money]:
    _once_each(state, intent.team)
    _once_each(state, [share.who for share in intent.shares])
    fixed = {share.who: share.amount for share in intent.shares}
    others = [who for who in intent.team if who not in fixed]
    if (intent.each is None) == (intent.total is None):
        raise Refusal("A job pays by the head or in all.", "give one of --each and --total.")
    if intent.total is None:
        cuts = [intent.each or 0] * len(others)
    else:
        rest = intent.total - sum(fixed.values())
        if rest < 0 or (rest and not others):
            message = f"The shares come to {yen(sum(fixed.values()))}, not {yen(intent.total)}."
            raise Refusal(message, "change a share, or the total.")
        cuts = _split(rest, len(others)) if others else []
    return dict.fromkeys(intent.team, 0) | dict(zip(others, cuts, strict=True)) | fixed


@decides
def pay_job(intent: PayJob, state: State, dice: Dice) -> Events:
    cuts = _cuts(intent, state)
    if not within("Karma", intent.karma, 0, LARGEST_NUMBER):
        positive(sum(cuts.values()), "A job")
    for who, cut in cuts.items():
        if who != intent.employer:  # one who holds the pot keeps their own cut
            yield from spend(state, intent.employer, who, cut, "job", intent.purse)
    if intent.karma:
        yield from (KarmaMoved(who, intent.karma, earned=True) for who in cuts)


@decides
def award_karma(intent: AwardKarma, state: State, dice: Dice) -> Events:
    _once_each(state, intent.team)
    points = within("Karma", intent.points, 1, LARGEST_NUMBER)
    return (KarmaMoved(who, points, earned=True) for who in intent.team)


def _spent(state: State, who: str, points: int) -> KarmaMoved:
    if within("Karma", points, 1, LARGEST_NUMBER) > (held := karma_of(state, who).karma):
        message = f"{called(state, who)} has {held} karma, {points - held} short of {points}."
        raise Refusal(message, "record the award first, or spend less.")
    return KarmaMoved(who, -points)


@decides
def spend_karma(intent: SpendKarma, state: State, dice: Dice) -> Events:
    yield _spent(state, intent.who, intent.points)


@decides
def convert_karma(intent: ConvertKarma, state: State, dice: Dice) -> Events:
    who, points = intent.who, within("Karma", intent.points, 1, LARGEST_NUMBER)
    if (price := points * positive(intent.rate, "A rate")) > MOST:
        raise Refusal(f"{yen(price)} is more than the ledger holds.", "convert less.")
    if intent.to == "karma":
        yield from spend(state, who, WORLD, price, "for karma", intent.purse)
        yield KarmaMoved(who, points, earned=True)
    else:
        yield _spent(state, who, points)
        yield from spend(state, WORLD, who, price, "from karma", intent.purse)
