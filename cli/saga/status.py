"""The saga's actors on the GM's screen. The scenes are in `saga show`."""

from collections.abc import Iterator

from nuyen.events.fact import Name, Value
from nuyen.projections.saga import FatePoints, cast, fate_points
from nuyen.projections.view import View

from ..output import Page, listing


class Player(Value):
    name: Name
    fate_points: int | None  # None for someone else's, in a player's view
    roles: tuple[str, ...]


def players(view: View) -> list[Player]:
    """The actors, and anyone else whose fate points have moved."""
    roles: dict[str, list[str]] = {held.who: [] for held in view.state.all(FatePoints)}
    for role, who in cast(view.state):
        if who:
            roles.setdefault(who, []).append(role.name)
    return [
        Player(who, fate_points(view.state, who) if view.viewer in (None, who) else None, (*own,))
        for who, own in sorted(roles.items())
    ]


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if rows := players(view):
        yield "saga", listing(view, Player, rows)
