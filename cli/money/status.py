"""Money on the GM's screen."""

from collections.abc import Iterator
from functools import partial

from nuyen.projections.money import Balance, balance, balances
from nuyen.projections.state import State
from nuyen.projections.view import View

from ..output import Page, listing
from ..trend import Trend


def sections(view: View) -> Iterator[tuple[str, Page]]:
    rows = balances(view.state)
    page = listing(view, Balance, rows, "No characters yet; add one with `character add NAME`.")
    totals = [partial(_total, row.name) for row in rows]
    yield (
        "balances",
        page._replace(text=Trend(view).beside(page.text, totals) if rows else page.text),
    )


def _total(who: str, state: State) -> int:
    held = balance(state, who)
    return held.clean + held.dirty
