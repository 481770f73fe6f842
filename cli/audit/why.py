"""why: the entries behind a figure, with its running value."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from nuyen.events.calendar import iso, say_moment
from nuyen.events.entry import number_at
from nuyen.projections.audit import why as reasons
from nuyen.projections.audit.why import Reasons, Turn
from nuyen.projections.figures import Move
from nuyen.projections.view import View

from ..entries import plain_move, summary
from ..options import reporting
from ..output import Page, say
from ..terminal import Faint, Heading, columns, indented
from ..wording import headline

_LATEST = 20
_COLUMNS = ("entry", "game_time", "name", "figure", "of", "before", "after", "summary", "note")


@click.command()
@click.argument("name")
@click.argument("figure")
@click.option("--of", default="", metavar="NAME", help="One contact, account or item of several.")
@click.option("--all", "everything", is_flag=True, help=f"Every change, not the last {_LATEST}.")
@reporting
def why(view: View, name: str, figure: str, of: str, everything: bool) -> Page:
    """The entries that made a figure what it is.

    A figure is anything that a receipt shows moving: clean, dirty, police-successes, chips,
    karma, a trait. A wrong name lists those that NAME has.

    \b
    nuyen why Diane clean
    nuyen why Diane charisma
    """
    found = reasons.why(view, name, figure, of, None if everything else _LATEST)
    data = (_plain(view, one, turn) for one in found for turn in one.turns)
    return Page(data, _told(view, found), _COLUMNS)


def _plain(view: View, of: Reasons, turn: Turn) -> dict[str, Any]:
    entry = view.entry(number_at(turn.place))
    return {
        "entry": entry.number,
        "game_time": iso(entry.time),
        **plain_move(view, Move(of.owner, of.of, of.figure, turn.before, turn.after, of.marks)),
        "summary": headline(view, entry),
        "note": entry.note,
    }


def _told(view: View, found: Sequence[Reasons]) -> Iterator[str]:
    for one in found:
        figure = one.figure.replace("-", " ") + (f" ({one.of})" if one.of else "")
        yield from [""] * (one is not found[0])
        yield Heading(f"{one.owner}, {figure}: {_say(view, one, one.value)}")
        if not one.turns:
            yield "  No entry has moved it."
        header = ("Entry", "Date", "Change", "Value", "What")
        yield from indented(columns(_rows(view, one), header, right=[0, 2, 3]))


def _say(view: View, of: Reasons, value: Any) -> str:
    return say(view, value, of.marks) or "none"


def _rows(view: View, of: Reasons) -> Iterator[tuple[str, ...]]:
    if not of.complete:
        earlier = Faint("from earlier entries; --all lists them")
        yield "", "", "", _say(view, of, of.turns[0].before), earlier
    for place, before, after in of.turns:
        entry, change = view.entry(number_at(place)), ""
        if type(before) is type(after) is int and not of.marks & {"moment", "month"}:
            change = "+" * (after > before) + say(view, after - before, of.marks)
        value = _say(view, of, after)
        yield str(entry.number), say_moment(entry.time), change, value, summary(view, entry)
