"""Times the example in every command's help, once, on whatever campaign it is given."""

import shlex
import subprocess
import time

import click
from support import ROOT, Table

from nuyen.cli.main import nuyen

# These read or write the whole story, or need files; run.py times those that matter by name.
ELSEWHERE = {
    "init", "demo", "run", "shell", "completion", "import", "export", "report", "backup", "verify",
    "rebuild", "audit", "dice-stats", "statement", "recap", "replay", "register", "undo", "redo",
    "reroll", "overrule", "note", "hide", "reveal", "gear catalogue", "gear find", "fixer forecast",
    "character rename", "character retire",
}  # fmt: skip


def examples(command, path):
    if " ".join(path) in ELSEWHERE:
        return
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from examples(command.get_command(context, name), [*path, name])
        return
    lines = [line.strip() for line in command.help.splitlines()]
    yield " ".join(path), [line for line in lines if line.startswith("nuyen ")][-1]


def time_every_command(path):
    """Seconds by command, and how many were refused because the campaign does not suit them."""
    table, seconds, refused = Table(path), {}, 0
    for script in sorted((ROOT / "tests/examples").glob("*.txt")):
        for line in script.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                table.run(line)
    for name, line in examples(nuyen, []):
        started = time.perf_counter()
        done = subprocess.run(["nuyen", "-c", path, *shlex.split(line)[1:]], capture_output=True)
        seconds[name], refused = time.perf_counter() - started, refused + bool(done.returncode)
    return seconds, refused
