"""Debts on the GM's screen."""

from collections.abc import Iterator

from nuyen.events.fact import marks
from nuyen.projections.debts import DebtRow, debt_rows
from nuyen.projections.view import View

from ..output import Page, listing


def debts_page(view: View, name: str | None = None) -> Page:
    rows = debt_rows(view.state, name)
    blank = [field for field in marks(DebtRow) if not any(getattr(row, field) for row in rows)]
    return listing(view, DebtRow, rows, "No one owes anything.", hide=blank)


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if debt_rows(view.state):
        yield "debts", debts_page(view)
