"""A character's purses and strains. Whatever runs out is read against the clock."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from nuyen.events import resources
from nuyen.events.fact import Moment, Name, Value

from .game import Setting
from .people import sheet
from .record import Due, Figure, Record, evolves, falls_due
from .state import State

BANKED = Setting(
    "resources.banked",
    ("surplus", "all"),
    "Making money banks the successes over the difficulty, or all those of a passed roll.",
)


class Pending(Value):
    """A purse whose deals are still being made."""

    rating: int
    usable_from: Moment


class Strain(Value):
    penalty: int
    until: Moment


class LostDot(Value):
    background: str
    start: Moment
    until: Moment


class Finances(Record, kind="resources.finances", key=("who",)):
    who: Name
    purses: Annotated[tuple[int, ...], Figure(settable=False)] = ()  # the pending ones too
    pending: tuple[Pending, ...] = ()
    strains: tuple[Strain, ...] = ()
    lost_dots: tuple[LostDot, ...] = ()
    banked_successes: Annotated[int, Figure(high=100)] = 0
    trading_until: Moment = 0

    @property
    def usable(self) -> list[int]:
        waiting = Counter(purse.rating for purse in self.pending)
        return sorted((Counter(self.purses) - waiting).elements())

    @property
    def strain(self) -> int:
        return sum(strain.penalty for strain in self.strains)


def finances(state: State, who: str) -> Finances:
    """Without what has run out by now."""
    held, now = state.get(Finances, who) or Finances(who), state.now
    return held.but(
        pending=tuple(purse for purse in held.pending if purse.usable_from > now),
        strains=tuple(strain for strain in held.strains if strain.until > now),
        lost_dots=tuple(dot for dot in held.lost_dots if dot.until > now),
    )


def background(state: State, who: str, name: str) -> int:
    """Its rating today."""
    dots = finances(state, who).lost_dots
    lost = sum(dot.background == name and dot.start <= state.now for dot in dots)
    return max(0, sheet(state, who).rating(name) - lost)


def successes_needed(rating: int) -> int:
    """For the next dot of Resources."""
    return 5 * max(1, rating)


@evolves
def purse_gained(state: State, event: resources.PurseGained) -> None:
    old = finances(state, event.who)
    pending = (*old.pending, Pending(event.rating, event.usable_from))
    state.put(old.but(purses=tuple(sorted((*old.purses, event.rating))), pending=pending))


@evolves
def purse_spent(state: State, event: resources.PurseSpent) -> None:
    old = finances(state, event.who)
    left = Counter(old.purses) - Counter([event.rating])
    state.put(old.but(purses=tuple(left.elements())))


@evolves
def strained(state: State, event: resources.Strained) -> None:
    old = finances(state, event.who)
    state.put(old.but(strains=(*old.strains, Strain(event.penalty, event.until))))


@evolves
def standing_lost(state: State, event: resources.StandingLost) -> None:
    old = finances(state, event.who)
    lost = LostDot(event.background, event.start, event.until)
    state.put(old.but(lost_dots=(*old.lost_dots, lost)))


@evolves
def traded(state: State, event: resources.Traded) -> None:
    busy = finances(state, event.who).but(trading_until=event.until)
    state.add(busy, banked_successes=event.banked)


@evolves
def bank_emptied(state: State, event: resources.BankEmptied) -> None:
    state.put(finances(state, event.who).but(banked_successes=0))


@falls_due
def running_out(state: State) -> Iterator[Due]:
    for who in [held.who for held in state.all(Finances)]:
        held = finances(state, who)
        for purse in held.pending:
            yield Due(purse.usable_from, who, f"a purse of {purse.rating} becomes usable")
        for strain in held.strains:
            yield Due(strain.until, who, f"a strain of +{strain.penalty} on their finances ends")
        for dot in held.lost_dots:
            yield Due(dot.until, who, f"a lost dot of {dot.background} comes back")
        if held.trading_until > state.now:
            yield Due(held.trading_until, who, "can roll again to make money")
