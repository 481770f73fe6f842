"""Who owes whom, on the GM's screen and in `chips`."""

from collections.abc import Iterator

from nuyen.projections.contacts import Standing, Tie, standing, ties
from nuyen.projections.view import View

from ..output import Page, listing
from ..terminal import columns, or_else


def _row(view: View, row: Standing) -> tuple[str, ...]:
    runner, contact = view.name(row.character), view.name(row.contact)
    owes = f"{contact if row.chips > 0 else runner} owes {abs(row.chips)}" * bool(row.chips)
    chips = f"{row.chips:+}" if row.chips else "0"
    figures = chips, str(row.loyalty), str(row.effective_loyalty)
    return runner, contact, *figures, ", ".join(filter(None, [owes, *row.tags]))


def standings(view: View, pairs: list[Tie], empty: str) -> Page:
    rows = [standing(pair) for pair in pairs]
    header = ("Runner", "Contact", "Chips", "Loyalty", "Effective", "Standing")
    table = columns((_row(view, row) for row in rows), header, right=[2, 3, 4])
    return listing(view, Standing, rows, text=or_else(table, empty))


def sections(view: View) -> Iterator[tuple[str, Page]]:
    owing = [pair for pair in ties(view.state) if pair.chips]
    yield "chips", standings(view, owing, "No one owes a favor.")
