"""import csv and import jsonl."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment
from nuyen.events.fact import fields_of
from nuyen.projections.imports import gaps

from ..options import format_option, session, writing
from ..output import Page, print_page
from ..params import choice
from ..terminal import Heading
from ..wording import counted, listed
from .chummer import import_chummer

if TYPE_CHECKING:
    from nuyen.ledger.command import Command
    from nuyen.ledger.exchange.payments import Imported

_SHOWN = 20


@click.group("import", commands=[import_chummer])
def import_() -> None:
    """Bring in a spreadsheet or a Chummer character, or restore an export."""


@import_.command("csv")
@click.argument("file")
@click.option("--create", is_flag=True, help="Add unknown names as characters, and open accounts.")
@click.option(
    "--outsider", "outsiders", metavar="NAME", multiple=True, help="Add this name as an outsider."
)
@click.option("--book-gaps", is_flag=True, help="Book what a payer lacks as an unexplained gap.")
@click.option("--move-early", is_flag=True, help="Move rows that predate the campaign or a name.")
@click.option("--leave-removed", is_flag=True, help="Let entries stand whose rows are now gone.")
@click.option("--dates", type=choice(["day-first", "month-first"]), help="How to read 01/02/2055.")
@click.option("--decimal", type=choice(["point", "comma"]), help="The mark before the decimals.")
@click.option("--encoding", help="The file's encoding, like cp1250, if letters come out wrong.")
@click.option("--columns", metavar="NAME,...", help="The columns in order; - skips one.")
@writing
def import_csv(command: "Command", file: str, **options: Any) -> Page:
    """Book a spreadsheet's payments. Rows that were imported before are skipped.

    The columns are date, from, to, amount, note, dirty; or date, character, amount, note, where
    spending is negative. The clock moves to the last row, and one `undo` takes it all back.

    \b
    nuyen import csv runs.csv --create --outsider "Mr. Johnson"
    """
    from nuyen.ledger.exchange import payments, sheet

    from ..receipt import receipt

    spelling = sheet.Spelling(**{name: options.pop(name) for name in fields_of(sheet.Spelling())})
    done = payments.import_csv(command, file, spelling, payments.Leeway(**options))
    return receipt(command)._replace(text=_told(command, file, done))


def _told(command: "Command", file: str, done: "Imported") -> Iterator[str]:
    from ..receipt import consequences

    view, numbers = command.view(), command.numbers
    if done.payments:
        entries = f"Entries {numbers[0]} to" if numbers[1:] else "Entry"
        yield Heading(f"{entries} {numbers[-1]}: {counted(done.payments, 'payment')} from {file}")
    else:
        yield f"Nothing new in {file}."
    if done.created:
        yield f"  Added {_some(list(done.created))}."
    if done.already_imported:
        yield f"  Skipped {counted(done.already_imported, 'row')} imported before."
    if done.without_money:
        yield f"  Skipped {counted(done.without_money, 'row')} with no amount, or with a total."
    if done.moved:
        yield f"  Moved {counted(done.moved, 'early row')} to the first day possible."
    if done.ignored_columns:
        yield f"  Columns not read: {_some(list(done.ignored_columns))}."
    if not done.encoding.lower().startswith(("utf", "ascii")):
        yield f"  Read as {done.encoding}; if letters look wrong, `undo` and give --encoding."
    if done.payments:
        found = gaps(view, numbers[0])
        if said := [f"{view.name(g.payee)} {yen(g.amount)} in entry {g.entry}" for g in found]:
            yield f"  Unexplained gaps: {_some(said)}."
        yield f"  It is now {say_moment(view.now)}."
    yield from consequences(command, view)


def _some(words: list[str]) -> str:
    more = len(words) - _SHOWN
    return listed(words[:_SHOWN] + [f"{more:,} more"] * (more > 0))


@import_.command("jsonl")
@click.argument("file")
@click.option("--dry-run", is_flag=True, help="Check the file, and create nothing.")
@format_option
def import_jsonl(file: str, dry_run: bool, format: str) -> None:
    """Restore an `export jsonl` as a new campaign, with the same entries and hashes.

    \b
    nuyen -c restored.nuyen import jsonl seattle.jsonl
    """
    from nuyen.ledger.exchange.jsonl import restore

    log = session().campaign.log
    last = restore(file, log, dry_run)
    entries = counted(last.number, "entry", "entries")
    said = f"Restored {entries} to {log.name}."
    if dry_run:
        said = f"{file} holds {entries}, all sound. Dry run: nothing is created."
    data = {"campaign": log.name, "entries": last.number, "head": last.hash}
    print_page(None, Page(data, [said, f"Head hash: {last.hash}"], list(data)), format)
