"""Debts on the GM's screen."""

from collections.abc import Iterator

from nuyen.projections.debts import DebtRow, debt_rows
from nuyen.projections.view import View

from ..output import Page, listing


def debts_page(view: View, name: str | None = None) -> Page:
    return listing(view, DebtRow, debt_rows(view.state, name), "No one owes anything.")


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if debt_rows(view.state):
        yield "debts", debts_page(view)
