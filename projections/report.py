"""The whole story for the HTML report: what counts, what was undone, and the corrections."""

from collections.abc import Iterator
from heapq import merge
from itertools import groupby

from nuyen.events.entry import number_at

from .debts import Debt
from .replay import Scene, replay
from .state import read_record
from .view import View

_ASIDES = """SELECT number FROM entries WHERE place <= ? AND live NOT NULL AND NOT (live AND story)
    ORDER BY place"""
_DEBTS = """SELECT owner, rest, place, value FROM records WHERE kind = ? AND place <= ?
    ORDER BY owner, rest, place"""


def timeline(view: View) -> Iterator[Scene]:
    """In story order. Corrections and undone entries move no figure: the story has them in it."""
    asides = (
        Scene(view.entry(number), []) for (number,) in view.db.execute(_ASIDES, (view.until,))
    )
    return merge(replay(view), asides, key=lambda scene: scene.entry.place)


def debt_spells(view: View) -> Iterator[tuple[Debt, int, int | None]]:
    """Each state that a debt was in, from one entry until another, or None if it still is."""
    versions = view.db.execute(_DEBTS, (Debt.kind, view.until))
    for _, rows in groupby(versions, lambda row: row[:2]):
        states = [(number_at(place), read_record(Debt, value)) for *_, place, value in rows]
        ends = [*(number for number, _ in states[1:]), None]
        for (first, debt), until in zip(states, ends, strict=True):
            if debt:
                yield debt, first, until
