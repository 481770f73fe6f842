"""Fixers on the GM's screen."""

from collections.abc import Iterator
from typing import Annotated

from nuyen.events.fact import SECRET, Money, Name, Value
from nuyen.projections.fixer.records import Fixer, heat
from nuyen.projections.money import balance
from nuyen.projections.people import party
from nuyen.projections.view import View

from ..output import Page, listing


class Standing(Value):
    name: Name
    status: str
    reputation: int
    police_trouble: int
    income_multiplier: int
    unlaundered: Money
    police_successes: Annotated[int, SECRET]
    surveillance_dice: Annotated[int, SECRET]
    arrested: bool | None  # a player cannot be told that no arrest is coming


def standing(view: View, one: Fixer) -> Standing:
    file = heat(view.state, one.who)
    arrested = one.in_custody or (file.arrested if view.viewer is None else None)
    return Standing(
        one.who, one.status, one.reputation, one.police_trouble, one.income_multiplier,
        balance(view.state, one.who).dirty, file.police_successes, file.surveillance_dice, arrested,
    )  # fmt: skip


def active(view: View) -> list[Fixer]:
    return [one for one in view.state.all(Fixer) if not party(view.state, one.who).retired]


def standings(view: View) -> Page:
    rows = [standing(view, one) for one in active(view)]
    empty = "No one is a fixer; `fixer start` makes one."
    return listing(
        view, Standing, rows, empty, hide=("income_multiplier", "unlaundered", "arrested")
    )


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if active(view):
        yield "fixers", standings(view)
