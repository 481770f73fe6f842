"""export journal, beancount and jsonl."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial, wraps
from typing import Any

import click
import orjson

from nuyen.events.entry import END
from nuyen.projections.imports import last_number
from nuyen.projections.progress import track
from nuyen.projections.view import View

from ..options import session, view_options
from ..terminal import print_lines, printable
from ..wording import headline

Export = Callable[[View], Iterable[bytes]]


def exporting(export: Export) -> Callable[..., None]:
    @click.option("-o", "--output", metavar="FILE", help="Write there, and not to the terminal.")
    @click.option("--force", is_flag=True, help="Overwrite that file if it exists.")
    @view_options
    @wraps(export)
    def run(output: str | None, force: bool, at: Any, known_at: Any, player: Any) -> None:
        from nuyen.ledger.exchange.files import check_target, write_whole

        def write(view: View) -> None:
            if path:
                write_whole(path, track(export(view), "Exporting"))
            elif sys.stdout.isatty():
                lines = (line for chunk in export(view) for line in chunk.splitlines())
                print_lines(line.decode() for line in lines)
            else:
                for chunk in export(view):
                    sys.stdout.buffer.write(chunk)
                sys.stdout.buffer.flush()

        if path := None if output == "-" else output:
            check_target(path, session().location, force)
        session().campaign.read(write, at, known_at, player)
        if path:
            click.echo(printable(f"Wrote {path}."))

    return run


@click.group()
def export() -> None:
    """Write the books for an accounting tool, or the whole log."""


def _books(view: View, form: str) -> Iterator[bytes]:
    from nuyen.ledger.exchange import books

    entries = view.entries(corrections=False)
    return map(str.encode, getattr(books, form)(view, entries, partial(headline, view)))


@export.command()
@exporting
def journal(view: View) -> Iterable[bytes]:
    """Every payment, as a journal for hledger and ledger.

    \b
    nuyen export journal -o seattle.journal
    """
    return _books(view, "journal")


@export.command()
@exporting
def beancount(view: View) -> Iterable[bytes]:
    """Every payment, as a file for beancount and Fava.

    \b
    nuyen export beancount --as Diane -o diane.beancount
    """
    return _books(view, "beancount")


@export.command()
@exporting
def jsonl(view: View) -> Iterable[bytes]:
    """The log as stored, one entry a line, with its secrets. `import jsonl` restores it.

    With --as or --at it is that view's entries as `show` gives them, which cannot be restored.

    \b
    nuyen export jsonl -o seattle.jsonl
    """
    if view.viewer is None and view.until == END:
        from nuyen.ledger.exchange.jsonl import log_lines

        return log_lines(session().campaign.log, last_number(view))

    from ..entries import plain_entry

    shown = ({"restorable": False, **plain_entry(view, entry)} for entry in view.entries(void=True))
    return (orjson.dumps(entry) + b"\n" for entry in shown)
