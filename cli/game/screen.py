"""The GM's screen. A subject in use adds to it from `cli/SUBJECT/status.py`."""

from collections.abc import Iterator
from importlib import import_module

import click

from nuyen.events.calendar import iso, say_moment
from nuyen.projections.record import Due, due
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, listing, plain_data
from ..terminal import Heading, indented

_DUE_SHOWN = 15


def status_sections(view: View) -> Iterator[tuple[str, Page]]:
    for subject in dict.fromkeys(["money", *view.state.subjects()]):
        section = f"{__name__.rsplit('.', 2)[0]}.{subject}"
        if module := getattr(import_module(section), "STATUS", None):
            yield from import_module(f"{section}.{module}").sections(view)
    rows = due(view.state)
    page = listing(view, Due, rows[:_DUE_SHOWN], "Nothing.")
    more = [f"and {len(rows) - _DUE_SHOWN:,} more; `due` lists them."] * (len(rows) > _DUE_SHOWN)
    yield "due", page._replace(data=rows, text=[*page.text, *more])


@click.command()
@reporting
def status(view: View) -> Page:
    """The GM's screen: money, status, chips, heat and what is due.

    \b
    nuyen status
    """
    sections = list(status_sections(view))
    data = {"title": view.title, "game_time": iso(view.now)}
    data |= {key: plain_data(view, page) for key, page in sections}
    text: list[str] = [Heading(f"{view.title}, {say_moment(view.now)}")]
    for key, page in sections:
        text += ["", Heading(key.replace("_", " ").capitalize()), *indented(page.text)]
    return Page(data, text, list(data))
