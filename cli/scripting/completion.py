"""completion: the Tab key in bash, zsh and fish."""

import os
import re
from typing import Any

import click
from click.shell_completion import (
    BashComplete,
    FishComplete,
    ShellComplete,
    ZshComplete,
    add_completion_class,
    split_arg_string,
)

from ..main import nuyen
from ..params import choice


class _Suggesting(ShellComplete):
    def get_completions(self, args: list[str], incomplete: str) -> list[Any]:
        from .completion_words import suggestions

        return suggestions(args, incomplete)


class Bash(_Suggesting, BashComplete):
    """Bash cuts words at ":" and "=", and inserts what it is given without quoting it."""

    def get_completion_args(self) -> tuple[list[str], str]:
        pieces = os.environ["COMP_WORDS"].split("\n")[: int(os.environ["COMP_CWORD"]) + 1]
        self.last = pieces[-1]
        line = re.sub(r"\n([:=]+)(\n|$)", r"\1", "\n".join(pieces))
        _, *words, begun = ("".join(split_arg_string(word)) for word in line.split("\n"))
        replaced = "".join(split_arg_string(self.last.strip(":=")))
        self.kept = len(begun) - len(replaced)
        return words, begun

    def format_completion(self, item: Any) -> str:
        value: str = item.value[self.kept :]
        if self.last.startswith("'"):
            value = value.replace("'", r"'\''")
        elif self.last.startswith('"'):
            value = re.sub(r'["$`\\]', r"\\\g<0>", value).replace("!", r'"\!"')
        else:
            value = re.sub(r"[^\w.:=-]", r"\\\g<0>", value)
        if self.last.startswith(("'", '"')) and value.endswith(self.last[0]):
            value += self.last[0]  # bash closes the quote unless it looks closed
        return f"{item.type}," + value.replace("\\", "\\\\")  # the script's `read` takes one off


class Zsh(_Suggesting, ZshComplete):
    pass


class Fish(_Suggesting, FishComplete):
    def format_completion(self, item: Any) -> str:
        # The script cuts at every comma, and part of a name could be someone else's.
        return "" if "," in item.value else super().format_completion(item).replace(", ", " ")


SHELLS = {shell.name: shell for shell in (Bash, Zsh, Fish)}


def offer_names() -> None:
    """Has click answer the shells' scripts through the classes above."""
    for shell in SHELLS.values():
        add_completion_class(shell)


@click.command()
@click.argument("shell", type=choice(SHELLS))
def completion(shell: str) -> None:
    """Print the script that sets up the Tab key in bash, zsh or fish.

    Load it in ~/.bashrc or ~/.zshrc with eval "$(nuyen completion bash)", or zsh. For fish, save
    it as ~/.config/fish/completions/nuyen.fish.

    \b
    nuyen completion bash
    """
    click.echo(SHELLS[shell](nuyen, {}, "nuyen", "_NUYEN_COMPLETE").source().encode(), nl=False)
