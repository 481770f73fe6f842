"""Resources and purses on the GM's screen."""

from collections.abc import Iterator

from nuyen.events.fact import Name, Value
from nuyen.projections.people import characters, sheet
from nuyen.projections.resources import Finances, finances
from nuyen.projections.view import View

from ..output import Page, listing


class Means(Value):
    name: Name
    resources: int
    strain: int
    purses: tuple[int, ...]


def means(view: View, who: str) -> Means:
    held = finances(view.state, who)
    return Means(who, sheet(view.state, who).rating("resources"), held.strain, held.purses)


def sections(view: View) -> Iterator[tuple[str, Page]]:
    dealers = [one.id for one in characters(view.state) if view.state.get(Finances, one.id)]
    if dealers:
        yield "resources", listing(view, Means, [means(view, who) for who in dealers])
