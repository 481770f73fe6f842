"""Promoted NPCs on the GM's screen. The rest of the community is in `npc list`."""

from collections.abc import Iterator

from nuyen.events.fact import Name, Value
from nuyen.projections.npcs import Npc
from nuyen.projections.view import View

from ..output import Page, listing


class Growth(Value):
    name: Name
    standing: str
    points: int
    unspent: int


def sections(view: View) -> Iterator[tuple[str, Page]]:
    promoted = [npc for npc in view.state.all(Npc) if npc.standing != "npc"]
    if rows := [Growth(npc.who, npc.standing, npc.points, npc.unspent) for npc in promoted]:
        yield "promoted", listing(view, Growth, rows)
