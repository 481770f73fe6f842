"""Money on the GM's screen."""

from collections.abc import Iterator

from nuyen.projections.money import Balance, balances
from nuyen.projections.view import View

from ..output import Page, listing


def sections(view: View) -> Iterator[tuple[str, Page]]:
    empty = "No characters yet; add one with `character add NAME`."
    yield "balances", listing(view, Balance, balances(view.state), empty)
