"""Karma in hand, and over a career."""

from typing import Annotated

from nuyen.events.fact import Name, Value
from nuyen.events.jobs import KarmaMoved

from .money import own_books
from .people import characters
from .record import Figure, Record, evolves
from .state import State


class Karma(Record, kind="jobs.karma", key=("who",)):
    who: Name
    karma: Annotated[int, Figure()] = 0
    career_karma: Annotated[int, Figure()] = 0


class KarmaRow(Value):
    name: Name
    karma: int
    career_karma: int


def karma_of(state: State, who: str) -> Karma:
    return state.get(Karma, who) or Karma(who)


def karma_rows(state: State, name: str | None = None) -> list[KarmaRow]:
    team = [own_books(state, name)] if name else [found.id for found in characters(state)]
    return [KarmaRow(who, k.karma, k.career_karma) for who in team for k in [karma_of(state, who)]]


@evolves
def karma_moved(state: State, event: KarmaMoved) -> None:
    career = event.points * event.earned
    state.add(karma_of(state, event.who), karma=event.points, career_karma=career)
