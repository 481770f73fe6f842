"""The entry point: finds the command, loads only that, and turns refusals into exit codes."""

import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from nuyen.events.refusal import Refusal, nearest

from . import SECTIONS
from .session import Session
from .terminal import printable


class Nuyen(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in SECTIONS for name in _section(section).COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for section in SECTIONS:
            if module := _section(section).COMMANDS.get(cmd_name):
                found = vars(import_module(f"{__package__}.{section}.{module}")).values()
                commands = [item for item in found if isinstance(item, click.Command)]
                nested = [c for g in commands for c in getattr(g, "commands", {}).values()]
                return next(c for c in commands if c.name == cmd_name and c not in nested)
        if ctx.resilient_parsing:
            return None
        hint = nearest(cmd_name, self.list_commands(ctx), "`nuyen --help` lists them.")
        ctx.fail(f"There is no command {cmd_name!r}.\nHint: {hint}")

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        titled: dict[str, list[tuple[str, str]]] = {}
        for section in map(_section, SECTIONS):
            for name in section.COMMANDS:
                command = self.get_command(ctx, name)
                assert command
                row = (name.ljust(10), command.get_short_help_str(formatter.width - 16))
                titled.setdefault(section.TITLE, []).append(row)
        for title, rows in titled.items():
            with formatter.section(title):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            if ctx.obj and ctx.obj.script:
                raise
            tell_refusal(refusal)
            ctx.exit(1)


def _section(name: str) -> Any:
    return import_module(f"{__package__}.{name}")


def tell_refusal(refusal: Refusal) -> None:
    lines = [f"Error: {refusal.message}", *refusal.details]
    if hasattr(refusal, "conflicts"):
        from .correction.wording import conflict_lines

        lines += conflict_lines(refusal.conflicts)
    for line in [*lines, *([f"Hint: {refusal.hint}"] if refusal.hint else [])]:
        click.echo(printable(line), err=True)


@click.group(cls=Nuyen, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-c",
    "--campaign",
    metavar="PATH_OR_URL",
    help="The campaign; else NUYEN_CAMPAIGN, else campaign.nuyen here.",
)
@click.version_option(package_name="nuyen", prog_name="nuyen")
@click.pass_context
def nuyen(ctx: click.Context, campaign: str | None) -> None:
    """A campaign ledger for game masters. New here? Try `nuyen demo`."""
    if ctx.obj is None:
        ctx.obj = Session(campaign)
        ctx.call_on_close(ctx.obj.close)
    elif campaign:
        raise Refusal("A campaign is already open.", "leave out -c here.")


def main() -> None:
    # Loading makes many objects and no garbage, so the collector would only cost time.
    gc.set_threshold(100_000)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    sys.stdout = sys.stdout or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if "_NUYEN_COMPLETE" in os.environ:  # the Tab key, in the system's shell
        from .scripting.completion import offer_names

        offer_names()
    elif sys.stderr and sys.stderr.isatty():
        from nuyen.projections import progress

        from .progress import Bar

        progress.show = Bar()
    try:
        nuyen(prog_name="nuyen", windows_expand_args=False)
    except UnicodeEncodeError:
        tell_refusal(Refusal("An argument is not valid Unicode.", "set the terminal to UTF-8."))
        sys.exit(1)
    except OSError as error:
        hint = "the command may have landed; look at `log` before you repeat it."
        tell_refusal(Refusal(f"Cannot finish: {error.strerror or error}.", hint))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try to print the rest
        sys.exit(1)
    finally:
        gc.freeze()
