"""Conspiracies on the GM's screen; on a player's, only what was revealed."""

from collections.abc import Iterator

from nuyen.events.fact import Value
from nuyen.projections.conspiracy import Conspiracy, Known
from nuyen.projections.view import View

from ..output import Page, listing


class Summary(Value):
    name: str
    power: int | None
    connection: int | None
    secrecy: int | None
    members: tuple[str, ...]


def summaries(view: View) -> list[Summary]:
    if view.viewer is not None:
        return [
            Summary(known.name, known.power, known.connection, known.secrecy, known.members)
            for known in view.state.all(Known)
        ]
    return [
        Summary(plot.name, *plot.traits, tuple(member.name for member in plot.members))
        for plot in view.state.all(Conspiracy)
    ]


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if rows := summaries(view):
        yield "conspiracies", listing(view, Summary, rows)
