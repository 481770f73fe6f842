"""Trend lines: a figure's last year in a dozen characters."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from nuyen.events.calendar import DAY
from nuyen.events.entry import place
from nuyen.projections.game import Game
from nuyen.projections.state import State
from nuyen.projections.view import View

from .terminal import width_of

_BARS = "▁▂▃▄▅▆▇█"
_POINTS = 12
_YEAR = 365 * DAY


def sparkline(values: Sequence[int]) -> str:
    """Bars rise from zero, so that a small change in a large sum looks small."""
    low, high = min([0, *values]), max([0, *values])
    top, span = len(_BARS) - 1, high - low or 1
    return "".join(_BARS[(2 * top * (value - low) + span) // (2 * span)] for value in values)


class Trend:
    """Evenly spaced looks at the last year. Each is an index seek, so age costs nothing."""

    def __init__(self, view: View) -> None:
        start = view.state.need(Game).start
        self.span = span = min(view.now - start, _YEAR)
        times = (view.now - span * back // (_POINTS - 1) for back in range(_POINTS - 1, 0, -1))
        self.states = [
            *(State(view.db, min(place(time), view.until), view.viewer) for time in times),
            view.state,
        ]

    def beside(self, table: Iterable[str], rows: Sequence[Callable[[State], int]]) -> Iterator[str]:
        """A table with a header, and each row's trend on its right once a day has passed.

        The bars are not a column of the table, since measuring them would load rich.
        """
        lines = list(table)
        if self.span < DAY or len(lines) != len(rows) + 1:
            yield from lines
            return
        header = "Last year" if self.span == _YEAR else "So far"
        bars = (sparkline([read(state) for state in self.states]) for read in rows)
        width = max(map(width_of, lines))
        for line, end in zip(lines, (header, *bars), strict=True):
            yield type(line)(f"{line}{' ' * (width - width_of(line))}  {end}")
