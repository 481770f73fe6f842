"""Karma on the GM's screen."""

from collections.abc import Iterator

from nuyen.projections.jobs import KarmaRow, karma_rows
from nuyen.projections.view import View

from ..output import Page, listing


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if rows := [row for row in karma_rows(view.state) if row.karma or row.career_karma]:
        yield "karma", listing(view, KarmaRow, rows)
