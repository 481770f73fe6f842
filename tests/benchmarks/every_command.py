"""Times the examples in every command's help, once, on whatever campaign it is given."""

import re
import shlex
import subprocess
import time
from importlib import import_module

import click
from plays import CAST, JOHNSON
from support import ROOT, Table

from nuyen.cli import SECTIONS
from nuyen.cli.main import nuyen
from nuyen.events.calendar import iso
from nuyen.ledger.campaign import Campaign

# These read or write the whole story, or need files; run.py times those that matter by name.
ELSEWHERE = {
    "init", "demo", "run", "shell", "completion", "import", "export", "report", "backup", "verify",
    "rebuild", "audit", "dice-stats", "statement", "recap", "replay", "register", "undo", "redo",
    "reroll", "overrule", "note", "hide", "reveal", "gear catalogue", "gear find", "fixer forecast",
}  # fmt: skip
_OTHERS = ("Scrap", "Heir", "True King", "Swordbearer", "Ada", "Eli", "Cyril", "Dot")
_TAKEN = re.compile(rf"\b({'|'.join([*CAST, JOHNSON, *_OTHERS])})\b")


def recast(text, year):
    """The examples play newcomers in a new year, so the campaign's past is not in their way."""
    text = _TAKEN.sub(r"\g<0>2", text)
    return re.sub(r"\b205(\d)(?=-)", lambda old: str(year + int(old[1]) - 5), text)


def examples(command, path):
    if " ".join(path) in ELSEWHERE:
        return
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from examples(command.get_command(context, name), [*path, name])
        return
    lines = [line.strip() for line in command.help.splitlines()]
    yield " ".join(path), [line for line in lines if line.startswith("nuyen ")]


def time_every_command(path):
    """Seconds by command, and those whose examples the campaign does not suit."""
    table, seconds, refused = Table(path), {}, []

    def last():
        with Campaign(path) as campaign:
            return campaign.write(lambda command: command.last, dry_run=True)

    def undo_since(number):
        if numbers := [str(n) for n in range(number + 1, last() + 1)]:
            table.run(f"undo {' '.join(numbers)}")

    with Campaign(path) as campaign:
        year = int(iso(campaign.read(lambda view: view.now))[:4]) + 1
    while table.run(f"advance {year}-01-01").exit_code == 0:  # an arrest stops it early
        pass
    table("run -", input=recast((ROOT / "tests/examples/cast.txt").read_text("utf-8"), year))
    for section in SECTIONS:
        if (script := ROOT / f"tests/examples/{section}.txt").exists():
            for line in recast(script.read_text("utf-8"), year).splitlines():
                if line and not line.startswith("#"):
                    table.run(line)
        for top in import_module(f"nuyen.cli.{section}").COMMANDS:
            for name, lines in examples(nuyen.get_command(click.Context(nuyen), top), [top]):
                before = last()
                for line in lines:
                    started = time.perf_counter()
                    words = ["nuyen", "-c", path, *shlex.split(recast(line, year))[1:]]
                    if not subprocess.run(words, capture_output=True).returncode:
                        seconds[name] = max(seconds.get(name, 0), time.perf_counter() - started)
                refused += [name] * (name not in seconds)
                undo_since(before)
    return seconds, refused
