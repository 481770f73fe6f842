"""docs/commands.md is made from --help. To make it again: python tests/cli/test_reference.py"""

from importlib import import_module
from inspect import cleandoc
from pathlib import Path

import click

from nuyen.cli import SECTIONS
from nuyen.cli.main import nuyen
from nuyen.cli.options import SharedOption

PAGE = Path(__file__).parents[2] / "docs/commands.md"
INTRODUCTION = """# Commands

Made from `nuyen COMMAND --help`. `nuyen -c PATH_OR_URL ...` names the campaign; else
`NUYEN_CAMPAIGN` does; else it is `campaign.nuyen` here. A refusal or a failed check exits with 1,
and a usage error with 2.
"""


def options(context, shared):
    params = [p for p in context.command.params if isinstance(p, SharedOption) == shared]
    records = [p.get_help_record(context) for p in params if isinstance(p, click.Option)]
    return [f"- `{flags}`{f': {text}' * bool(text)}" for flags, text in filter(None, records)]


def child(parent, name):
    return click.Context(parent.command.get_command(parent, name), parent, name)


def describe(context):
    if isinstance(context.command, click.Group):
        for name in context.command.commands:
            yield from describe(child(context, name))
        return
    names = {param.name for param in context.command.params}
    takes = [kind for kind, name in (("records", "dry_run"), ("reports", "at")) if name in names]
    text, _, example = cleandoc(context.command.help).partition("\b\n")
    usage = " ".join([context.command_path, *context.command.collect_usage_pieces(context)[1:]])
    yield f"### `{usage}`\n\n{text.strip()}{''.join(f' *({kind})*' for kind in takes)}\n"
    if own := options(context, shared=False):
        yield "\n".join(own) + "\n"
    yield f"```\n{example.replace(chr(8), '').strip()}\n```\n"


def reference():
    root = click.Context(nuyen, info_name="nuyen")
    titled = {
        "Options of every command that *records*": [
            "\n".join(options(child(root, "pay"), True)) + "\n"
        ],
        "Options of every command that *reports*": [
            "\n".join(options(child(root, "log"), True)) + "\n"
        ],
    }
    for section in (import_module(f"nuyen.cli.{name}") for name in SECTIONS):
        for name in section.COMMANDS:
            titled.setdefault(section.TITLE, []).extend(describe(child(root, name)))
    return "\n".join(
        [INTRODUCTION, *(p for t, parts in titled.items() for p in (f"## {t}\n", *parts))]
    )


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), __doc__


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
