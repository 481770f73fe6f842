"""The story told again, with the figures that each entry moved."""

from collections.abc import Iterator
from typing import NamedTuple

from nuyen.events.entry import Entry

from .figures import Move, moves
from .people import party
from .state import State
from .telling import fold, live_entries, mentioned
from .view import View


class Scene(NamedTuple):
    entry: Entry
    moves: list[Move]


def replay(view: View, name: str | None = None, start: int = 1) -> Iterator[Scene]:
    """From the place `start`. With a name, only the entries that mention them."""
    who = party(view.state, name).id if name else None
    return _scenes(view, who, start)


def _scenes(view: View, who: str | None, start: int) -> Iterator[Scene]:
    state = State(view.db, start - 1, view.viewer)
    for entry in live_entries(view.db, start, view.until):
        fold(state, entry)
        changes = [(before, after) for _, before, after in state.take()]
        if who is None or who in mentioned(entry):
            yield Scene(entry, moves(view.state, changes))
