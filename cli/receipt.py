"""What a recording command answers: its entries, and the figures that moved."""

from collections.abc import Iterator
from itertools import islice

from nuyen.events.calendar import say_moment
from nuyen.events.correction import Correction
from nuyen.events.entry import Entry
from nuyen.ledger.command import Command
from nuyen.projections.figures import moves
from nuyen.projections.game import say_missed
from nuyen.projections.view import View

from .entries import (
    ENTRY_COLUMNS,
    change_lines,
    move_lines,
    paragraph,
    plain_entry,
    summary,
    working_out,
)
from .output import Page
from .rolls import roll_line
from .terminal import Faint, Heading, indented
from .wording import event_lines, headline

_ENTRIES_SHOWN = 60
_EVENTS_SHOWN = 6
_MOVES_SHOWN = 200


def receipt(command: Command) -> Page:
    view = command.view()
    data = (plain_entry(view, entry, command.is_preview(entry)) for entry in command.entries())
    return Page(data, _lines(command, view), ENTRY_COLUMNS)


def _lines(command: Command, view: View) -> Iterator[str]:
    if command.repeated:
        yield "That key was used before; nothing new is recorded."
    elif not command.numbers:
        yield "Nothing to record."
    for entry in islice(command.entries(), _ENTRIES_SHOWN):
        yield from _entry_lines(command, view, entry)
    if (more := len(command.numbers) - _ENTRIES_SHOWN) > 0:
        yield f"and {more:,} more, up to entry {command.numbers[-1]}."
    yield from consequences(command, view)


def consequences(command: Command, view: View) -> Iterator[str]:
    yield from paragraph(move_lines(view, moves(view.state, command.changes())[:_MOVES_SHOWN]))
    if missed := [f"{view.name(m.who)}: {say_missed(m)}" for m in command.newly_missed()]:
        yield from paragraph([*missed[:_ENTRIES_SHOWN], "`due --settle` records what is missing."])
    if command.dry_run:
        rest = "; the rest depends on the dice" * command.uncertain
        yield from ["", Faint(f"Dry run: nothing is recorded{rest}.")]


def _entry_lines(command: Command, view: View, entry: Entry) -> Iterator[str]:
    if command.is_preview(entry):
        what = entry.intent.kind.replace(".", " ").replace("-", " ")
        yield Heading(f"Entry {entry.number} would be: {what}, {say_moment(entry.time)}")
    else:
        when = f", {say_moment(entry.time)}" * (entry.time != view.now and not entry.automatic)
        yield Heading(f"Entry {entry.number}{when}: {summary(view, entry)}")
    if isinstance(entry.intent, Correction):
        yield from paragraph(change_lines(view, entry.number))
    elif command.dry_run:
        yield from indented(working_out(view, entry))
    else:
        yield from indented(map(roll_line, entry.rolls))
        # The headline tells a lone event, and the figures below sum up a month end or a payroll.
        lines, told = event_lines(view, entry), headline(view, entry)
        if 1 < len(lines) <= _EVENTS_SHOWN and not entry.automatic:
            yield from indented(line for line in lines if line != told)
