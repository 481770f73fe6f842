"""A runner's tie to a contact: Loyalty, chips and tags, and the two tests of it."""

from nuyen.events.contacts import (
    Answer,
    Call,
    Called,
    ChipsMoved,
    Dock,
    DoFavor,
    Drop,
    Keep,
    KnowAGuy,
    Link,
    Linked,
    LoyaltyLost,
    Relinked,
    TryLoyalty,
    Unlinked,
)
from nuyen.events.refusal import Refusal, Taken, Unknown, within
from nuyen.projections.contacts import (
    DEBT_ON_CALLS,
    FAVOR_WORTH,
    MOST_LOYALTY,
    Contact,
    Tie,
    contact,
    no_tie,
    tie,
)
from nuyen.projections.people import called, find_party, party
from nuyen.projections.state import State

from ..cup import Dice
from ..rules import Events, decides
from .sheet import HARD_TO_REACH, UNAWARE, add_contact

HIGHEST_RATING = 6
GUY_CONNECTION = 6  # at most
ANSWERS: tuple[Answer, ...] = ("unavailable", "delayed", "complication", "available")  # from -1


def favor_rating(rating: int) -> int:
    return within("A favor's rating", rating, 1, HIGHEST_RATING)


def chips_for(state: State, rating: int) -> int:
    return rating if FAVOR_WORTH.of(state) == "rating" else 1


def is_coerced(pair: Tie) -> bool:
    return "blackmailed" in pair.tags or "intimidated" in pair.tags


def resentment(pair: Tie) -> Events:
    """What a favor costs with an intimidated contact."""
    if "intimidated" in pair.tags and pair.loyalty:
        yield LoyaltyLost(*pair.ends, 1)


def _check_two_people(state: State, character: str, contact_id: str) -> None:
    if contact(state, contact_id).who == character:
        raise Refusal(
            f"{called(state, character)} cannot be their own contact.", "name two people."
        )


@decides
def link(intent: Link, state: State, dice: Dice) -> Events:
    _check_two_people(state, intent.character, intent.contact)
    if intent.loyalty is not None:
        within("Loyalty", intent.loyalty, 1, MOST_LOYALTY)
    key = intent.character, intent.contact
    tags = tuple(sorted({*intent.tags} - {*intent.untags}))
    if (old := state.get(Tie, *key)) is None:
        yield Linked(*key, intent.loyalty or 1, intent.chips or 0, tags)
        return
    name = called(state, old.contact)
    if intent == Link(intent.contact, intent.character, memory_wiped=intent.memory_wiped):
        message = f"{name} is {called(state, old.character)}'s contact already."
        raise Refusal(message, "say what to change, like --loyalty 4.")
    if "intimidated" in old.tags:
        hint = "only memory magic or drugs undo that: --untag intimidated --memory-wiped."
        if "intimidated" in intent.untags and not intent.memory_wiped:
            raise Refusal(f"{name} will not forget being intimidated.", hint)
        if "intimidated" not in intent.untags and (intent.loyalty or 0) > old.loyalty:
            raise Refusal(f"{name} is intimidated, so their Loyalty never rises.", hint)
    yield Relinked(*key, intent.loyalty, intent.chips, tags, intent.untags)


@decides
def drop(intent: Drop, state: State, dice: Dice) -> Events:
    yield Unlinked(*tie(state, intent.character, intent.contact).ends)


@decides
def dock(intent: Dock, state: State, dice: Dice) -> Events:
    pair = tie(state, intent.character, intent.contact)
    within("The Loyalty docked", intent.points, 0 if intent.favor else 1, MOST_LOYALTY)
    if points := min(intent.points, pair.loyalty):
        yield LoyaltyLost(*pair.ends, points)
    if intent.favor:
        yield ChipsMoved(*pair.ends, -chips_for(state, favor_rating(intent.favor)))


def _strangers(state: State, *two: str) -> Unknown:
    runner, other = sorted((party(state, who) for who in two), key=lambda one: not one.character)
    if not runner.character:
        message = f"Neither {runner.name} nor {other.name} is a character."
        return Unknown(message, "chips are kept between a runner and a contact.")
    if state.get(Contact, runner.id) and other.character:
        runner, other = other, runner
    return no_tie(state, runner.id, other.id)


@decides
def do_favor(intent: DoFavor, state: State, dice: Dice) -> Events:
    chips = chips_for(state, favor_rating(intent.rating))
    # Two runners can be each other's contacts, and then both ties move.
    earned = state.get(Tie, intent.giver, intent.receiver)
    owed = state.get(Tie, intent.receiver, intent.giver)
    if not earned and not owed:
        raise _strangers(state, intent.giver, intent.receiver)
    if earned and (won := chips - ("family" in earned.tags)):
        yield ChipsMoved(*earned.ends, won)
    if owed and is_coerced(owed):
        yield from resentment(owed)
    elif owed:
        yield ChipsMoved(*owed.ends, -chips)


@decides
def know_a_guy(intent: KnowAGuy, state: State, dice: Dice) -> Events:
    from ..sr5 import spend_edge

    known = find_party(state, intent.guy.name)
    if not (known and state.get(Contact, known.id)):
        yield from add_contact(intent.guy, state, dice)
    guy = contact(state, intent.guy.name)
    within("The Connection of a guy you know", guy.connection, 1, GUY_CONNECTION)
    if state.get(Tie, intent.character, guy.who):
        name, runner = called(state, guy.who), called(state, intent.character)
        raise Taken(f"{runner} knows {name} already.", "keep the Edge, and just ask them.")
    _check_two_people(state, intent.character, guy.who)
    yield spend_edge(state, intent.character)
    yield Linked(intent.character, guy.who, loyalty=1, temporary=True)


@decides
def keep(intent: Keep, state: State, dice: Dice) -> Events:
    pair = tie(state, intent.character, intent.contact)
    name, runner = called(state, pair.contact), called(state, pair.character)
    if not pair.temporary:
        raise Refusal(f"{name} is {runner}'s contact for good already.", "there is nothing to do.")
    if pair.chips < 1:
        raise Refusal(
            f"Keeping {name} costs a chip, and {runner} holds none on them.",
            f'earn one first, with `favor "{runner}" "{name}" RATING`.',
        )
    yield Relinked(*pair.ends, temporary=False)
    yield ChipsMoved(*pair.ends, -1, "kept")


def reach(state: State, dice: Dice, pair: Tie, aside: bool = False) -> Called:
    """The availability check."""
    sheet = contact(state, pair.contact)
    loyalty, family, debt = pair.loyalty_lines()
    margin = dice.work_out(
        "margin",
        ("2d6", dice.sum("reach", pair.character, 2, aside=aside).result),
        loyalty,
        family,
        ("chips", pair.chips),
        ("chips owed, again", debt[1] * (DEBT_ON_CALLS.of(state) == "twice")),
        ("Connection", -sheet.connection),
        (HARD_TO_REACH, -3 * (HARD_TO_REACH in sheet.negative_aspects)),
    )
    return Called(*pair.ends, ANSWERS[min(max(margin, -1), 2) + 1])


@decides
def call(intent: Call, state: State, dice: Dice) -> Events:
    yield reach(state, dice, tie(state, intent.character, intent.contact))


@decides
def try_loyalty(intent: TryLoyalty, state: State, dice: Dice) -> Events:
    pair, sheet = tie(state, intent.character, intent.contact), contact(state, intent.contact)
    if intent.found_out and UNAWARE not in sheet.negative_aspects:
        raise Refusal(f"{called(state, sheet.who)} is not {UNAWARE}.", "leave out --found-out.")
    against = [(reason, -value) for reason, value in pair.loyalty_lines(family=1)]
    threshold = dice.work_out("threshold", ("base", 6), *against, at_least=0)
    pool = ("base", 13), ("Connection", -sheet.connection), ("GM's modifier", intent.modifier)
    roll = dice.sr5("loyalty", sheet.who, *pool, threshold=threshold)
    if not roll.passed and (intent.found_out or "blackmailed" in pair.tags):
        yield Unlinked(*pair.ends)
