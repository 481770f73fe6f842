"""run: a file of commands that lands whole or not at all."""

from collections.abc import Callable
from typing import Any

import click

from nuyen.events.refusal import Refusal
from nuyen.ledger.campaign import NOBODY, viewer_id
from nuyen.ledger.command import Command, Options
from nuyen.projections.view import View

from ..entries import ENTRY_COLUMNS
from ..options import session, writing
from ..output import Page
from ..params import parsed_by
from .lines import run_words, split_line

LARGEST_SCRIPT = 32 * 2**20


def _read(path: str) -> str:
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(LARGEST_SCRIPT + 1)
        if len(data) > LARGEST_SCRIPT:
            raise Refusal(f"{path} is over {LARGEST_SCRIPT // 2**20} MB.", "split it.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.", "check the path.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not UTF-8 text.", "save it again as UTF-8.") from None


class Script:
    """Stands in for the campaign while the lines run, and gathers what they answer."""

    def __init__(self, command: Command, format: str) -> None:
        self.command, self.format, self.shared = command, format, command.options
        self.entries: list[Any] = []
        self.text: list[str] = []

    def record(self, step: Callable[[Command, Options, str], Page], options: Options) -> None:
        if options.dry_run:
            raise Refusal("One line of a script cannot be a dry run.", "give `run` the --dry-run.")
        shared = self.shared
        # The script's key goes on the first line that records and has no key of its own.
        if carries := shared.key and not options.key:
            options = options.but(key=shared.key, request=shared.request)
        options = options.but(
            note=options.note or shared.note, secret=options.secret or shared.secret
        )
        page = step(self.command, options, self.format)
        if carries and self.command.numbers:
            self.shared = shared.but(key="")
        self.entries += page.data if isinstance(page.data, list) else []
        self.text += [line for line in page.text if not (line or "Dry run").startswith("Dry run")]

    def report(
        self, report: Callable[[View], Page], at: Any, known_at: int | None, player: str | None
    ) -> None:
        command, view = self.command, self.command.view()
        if known_at is not None or player is not None:
            last = view.entry(known_at).number if known_at is not None else command.last
            viewer = player and viewer_id(
                view, player, lambda: View(command.known_at(last, NOBODY))
            )
            view = View(command.known_at(last, viewer), viewer)
        self.text += report(view.at(at)).text


@click.command()
@click.argument("text", metavar="FILE", type=parsed_by("file", _read))
@writing
def run(command: Command, text: str) -> Page:
    """Run a file of commands, one a line: all of them or none. "-" reads standard input.

    One `undo` takes the whole file back.

    \b
    nuyen run tonight.txt
    """
    if command.options.on or command.options.replace or command.options.given:
        raise Refusal("Dice, --on and --replace belong to one command.", "put them on its line.")
    current = session()
    if current.script:
        raise Refusal("A script cannot run another.", "join the files.")
    current.script = script = Script(command, click.get_current_context().params["format"])
    try:
        for number, line in enumerate(
            text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1
        ):
            try:
                if words := split_line(line):
                    run_words(words, current)
            except click.ClickException as error:
                raise Refusal(f"Line {number}: {error.format_message()}") from None
            except Refusal as refusal:
                refusal.message = f"Line {number}: {refusal.message}"
                raise
    except Refusal as refusal:
        refusal.details.append("  Nothing from the file is recorded.")
        raise
    finally:
        current.script = None
    ending = ["Dry run: nothing is recorded."] * command.dry_run
    return Page(script.entries, script.text + ending, ENTRY_COLUMNS)
