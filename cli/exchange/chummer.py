"""import chummer."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from nuyen.events.amounts import yen
from nuyen.projections.jobs import karma_of
from nuyen.projections.money import balance

from ..options import writing
from ..output import Page
from ..terminal import Faint, Heading
from ..wording import counted, listed

if TYPE_CHECKING:
    from nuyen.ledger.chummer.importing import Import
    from nuyen.ledger.command import Command


@click.command("chummer")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--name", default="", help="Whose sheet it is; else the save's alias or name.")
@writing
def import_chummer(command: "Command", files: tuple[str, ...], name: str) -> Page:
    """Bring in Chummer 5 characters, or what is new on their sheets.

    Nuyen and karma end at Chummer's figures, and any difference is booked as an unexplained gap.
    One `undo` takes it all back.

    \b
    nuyen import chummer Diane.chum5 Harry.chum5lz --dry-run
    """
    from nuyen.ledger.chummer.character import import_saves

    from ..receipt import receipt

    done = import_saves(command, files, name)
    return receipt(command)._replace(text=_told(command, done))


def _told(command: "Command", done: list["Import"]) -> Iterator[str]:
    view, numbers = command.view(), command.numbers
    for job in done:
        yield Heading(f"{view.name(job.who)}{' joins' * job.created}, from {job.path}")
        if job.added:
            yield f"  New: {listed([counted(count, what) for what, count in job.added.items()])}."
        yield from (f"  {remark}" for remark in job.remarks)
        if not job.added and not job.remarks:
            yield "  Nothing new."
        held, karma = balance(view.state, job.who), karma_of(view.state, job.who).karma
        dirty = f" ({yen(held.dirty)} dirty)" * bool(held.dirty)
        yield f"  Has {yen(held.clean + held.dirty)}{dirty} and {karma} karma."
    if numbers:
        yield f"Entries {numbers[0]} to {numbers[-1]}." if numbers[1:] else f"Entry {numbers[0]}."
    if command.dry_run:
        yield from ["", Faint("Dry run: nothing is recorded.")]
