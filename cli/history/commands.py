"""log, show and diff."""

from collections.abc import Iterator

import click

from nuyen.events.calendar import say_moment
from nuyen.events.correction import Correction
from nuyen.events.entry import Entry
from nuyen.projections.figures import moves_between
from nuyen.projections.view import View

from .. import entries as told
from ..options import reporting
from ..output import Page
from ..params import ENTRY
from ..rolls import roll_line
from ..terminal import Faint, Heading, indented, or_else
from ..wording import headline

_LATEST = 20


@click.command()
@click.argument("name", required=False)
@click.option("--kind", help="Only this kind or subject, like fixer.month or money.")
@click.option("--since", "--from", metavar="N|DATE", help="Everything from there on.")
@click.option("--grep", metavar="TEXT", help="Only entries whose note or names hold this.")
@click.option("--last", type=click.IntRange(1, 10**9), metavar="N", help="How many; else 20.")
@click.option("--all", "everything", is_flag=True, help="Every entry, undone ones too.")
@reporting
def log(
    view: View,
    name: str | None,
    kind: str | None,
    since: str | None,
    grep: str | None,
    last: int | None,
    everything: bool,
) -> Page:
    """The latest entries, in story order.

    \b
    nuyen log Diane --kind money
    """
    start = view.places(since)[0] if since else 0
    last = last or (None if everything or since else _LATEST)
    entries = view.entries(name, kind=kind, start=start, grep=grep, void=everything, last=last)
    if kind:
        view.check_kind(kind)
    return told.entries_page(view, entries, or_else(told.log_lines(view, entries), "No entries."))


@click.command()
@click.argument("number", type=ENTRY, metavar="N")
@reporting
def show(view: View, number: int) -> Page:
    """One entry: its dice, its whole working, and its earlier versions.

    \b
    nuyen show 6
    """
    entry = view.entry(number)
    return Page(told.plain_entry(view, entry), _show(view, entry), told.ENTRY_COLUMNS)


def _show(view: View, entry: Entry) -> Iterator[str]:
    yield Heading(f"Entry {entry.number}, {say_moment(entry.time)}: {told.summary(view, entry)}")
    if entry.author:
        when = entry.recorded[:16].replace("T", " ")
        yield Faint(f"{entry.intent.kind}, recorded by {entry.author} at {when} UTC")
    yield from told.paragraph(told.working_out(view, entry))
    if isinstance(entry.intent, Correction):
        yield from told.paragraph(told.change_lines(view, entry.number, most=None))
    for correction, version in view.history(entry):
        was = headline(view, version) if version.live else "undone"
        yield from ["", Faint(f"Before entry {correction}: {was}")]
        yield from indented(Faint(roll_line(roll)) for roll in version.rolls if version.live)


@click.command()
@click.argument("first", metavar="N|DATE")
@click.argument("second", metavar="[N|DATE]", required=False)
@reporting
def diff(view: View, first: str, second: str | None) -> Page:
    """Every figure that differs between two points of the story, or one and now.

    \b
    nuyen diff 5 8
    """
    moves = moves_between(view.at(first).state, view.at(second).state)
    text = or_else(told.move_lines(view, moves), "No figure differs.")
    header = ("name", "figure", "of", "before", "after")
    return Page((told.plain_move(view, move) for move in moves), text, header)
