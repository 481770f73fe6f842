"""replay, straight through or a key at a time."""

import sys
from collections.abc import Iterable, Iterator

import click

from nuyen.events.calendar import month_of, say_moment, say_month
from nuyen.projections import replay as story
from nuyen.projections.view import View

from .. import entries as told
from ..options import reporting
from ..output import Page
from ..rolls import roll_line
from ..terminal import Faint, Heading, indented, or_else, print_lines

# Arrow keys as a POSIX terminal and a Windows console send them.
_BACK = {"b", "p", "\x7f", "\x08", "\x1b[D", "\x1b[A", "\x1bOD", "\x1bOA", "àK", "àH", "\0K", "\0H"}
_QUIT = {"q", "\x1b", ""}


@click.command()
@click.argument("name", required=False)
@click.option("--from", "--since", "first", metavar="N|DATE", help="Start there.")
@click.option("--to", "last", metavar="N|DATE", help="Stop there.")
@click.option("--step", is_flag=True, help="An entry per key: space forward, b back, q to quit.")
@reporting
def replay(view: View, name: str | None, first: str | None, last: str | None, step: bool) -> Page:
    """Tell the story as it now stands, with the figures as they move.

    \b
    nuyen replay Diane --from 2055-01-01
    """
    scenes = story.replay(view.at(last), name, view.places(first)[0] if first else 1)
    data = (
        told.plain_entry(view, entry) | {"moves": [told.plain_move(view, move) for move in moves]}
        for entry, moves in scenes
    )
    text = _stepped(view, scenes) if step else or_else(_told(view, scenes), "Nothing happened.")
    return Page(data, text, (*told.ENTRY_COLUMNS, "moves"))


def _scene(view: View, scene: story.Scene) -> Iterator[str]:
    entry = scene.entry
    yield f"{entry.number:>4}  {say_moment(entry.time)}  {told.summary(view, entry)}"
    yield from indented((Faint(roll_line(roll)) for roll in entry.rolls), 8)
    yield from indented(told.move_lines(view, scene.moves), 8)


def _told(view: View, scenes: Iterable[story.Scene]) -> Iterator[str]:
    month = None
    for scene in scenes:
        if month != month_of(scene.entry.time):
            yield from [""] * (month is not None)
            yield Heading(say_month(month := month_of(scene.entry.time)))
        yield from _scene(view, scene)


def _stepped(view: View, scenes: Iterator[story.Scene]) -> Iterator[str]:
    seen: list[story.Scene] = []
    at = 0
    print_lines([Faint("Space or right arrow: forward. b or left arrow: back. q: quit.")])
    while at < len(seen) or (scene := next(scenes, None)):
        if at == len(seen) and scene:
            seen.append(scene)
        print_lines(["", *_scene(view, seen[at])])
        key = click.getchar() if sys.stdin.isatty() else sys.stdin.read(1)
        if key in _QUIT:
            return
        at = max(0, at - 1) if key in _BACK else at + 1
    yield from ["", "The end."]
