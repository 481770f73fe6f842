"""shell: one command after another, without typing `nuyen`."""

import sys
from collections.abc import Iterable
from contextlib import closing

import click

from nuyen.events.refusal import Refusal

from ..main import tell_refusal
from ..options import session
from ..session import Session
from ..terminal import printable
from .lines import run_words, split_line


class _Line(Session):
    """Each line opens the campaign anew, so a waiting shell holds nothing open."""


def _obey(line: str, location: str | None, typed: bool) -> int | None:
    """The line's exit code, or None if it asks to leave."""
    try:
        match words := split_line(line):
            case []:
                return 0
            case ["exit" | "quit"]:
                return None
            case ["help", *about]:
                words = [*about, "--help"]
            case ["run", *rest] if "-" in rest and not typed:
                raise Refusal("The shell is reading standard input.", "pipe it to `nuyen run -`.")
        with closing(_Line(location)) as current:
            return run_words(words, current)
    except Refusal as refusal:
        tell_refusal(refusal)
    except click.ClickException as error:
        error.show()
    except (KeyboardInterrupt, click.Abort):
        if not typed:
            raise
        click.echo("\nStopped. A command lands whole or not at all; `log` shows which.", err=True)
    except BrokenPipeError:
        raise
    except Exception as error:  # a fault in one command must not end the evening
        click.echo(printable(f"Error: nuyen failed on that line: {error!r}"), err=True)
    return 1


def _lines(location: str | None, typed: bool) -> Iterable[str]:
    if typed:
        from .shell_prompt import typed_lines

        return typed_lines(location)
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")  # type: ignore[union-attr]
    return sys.stdin


@click.command()
def shell() -> None:
    """Type commands at a prompt, with history and Tab completion.

    Leave with exit, quit or Ctrl-D. Piped lines are run one by one, and the exit code is 1 if
    any was refused.

    \b
    nuyen shell
    """
    outer = session()
    if outer.script or isinstance(outer, _Line):
        raise Refusal("A shell cannot start within a shell or a script.", "leave that line out.")
    typed, refused = sys.stdin.isatty(), False
    for line in _lines(outer.chosen, typed):
        if (code := _obey(line, outer.chosen, typed)) is None:
            break
        refused |= code != 0
    click.get_current_context().exit(int(refused and not typed))
