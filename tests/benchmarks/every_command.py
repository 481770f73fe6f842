"""Times the examples in every command's help through each interface, on any mixed campaign.

A report reads the campaign's own cast, with its long past, wherever its example suits them. The
other examples play newcomers in a new year, and the campaign is wound back before each run.
"""

import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
from interfaces import INTERFACES, Process, Refused
from plays import CAST, JOHNSON, conspiracy, npcs
from support import ROOT, Table

from nuyen.cli import SECTIONS
from nuyen.cli.main import nuyen
from nuyen.events.calendar import iso
from nuyen.events.codec import decode
from nuyen.events.saga import Vacate
from nuyen.ledger.campaign import Campaign
from nuyen.projections.saga import cast
from nuyen.projections.story import Story
from nuyen.projections.tables import read_mark, write_mark
from nuyen.projections.telling import mentioned

ROUNDS, LONG = 3, 10  # no further round once that many seconds are spent
CREATING = ("init", "demo", "import jsonl")
_OTHERS = ("Scrap", "True King", "Swordbearer", "Lion", *conspiracy.NAMES, *npcs.NAMES)
_TAKEN = re.compile(rf"\b({'|'.join([*CAST, JOHNSON, *_OTHERS])})\b")
_NAMES_AN_ENTRY = re.compile(
    r"^(show|trail|reroll|overrule|note|hide|reveal|contact \w+|conspiracy \w+ \w+) (\d+)\b"
)


class Timing(NamedTuple):
    seconds: dict  # by interface
    megabytes: float


def leaves(command, path):
    if not isinstance(command, click.Group):
        yield " ".join(path), command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        yield from leaves(command.get_command(context, name), [*path, name])


def commands():
    for section in SECTIONS:
        for top in import_module(f"nuyen.cli.{section}").COMMANDS:
            for name, command in leaves(nuyen.get_command(click.Context(nuyen), top), [top]):
                yield section, name, command


class Stage:
    """A campaign at the start of a new year, and a folder for what the examples write."""

    def __init__(self, path, folder, files):
        self.path, self.table, self.folder, self.files = path, Table(path), folder, dict(files)
        with Campaign(path) as campaign:
            self.year = int(iso(campaign.read(lambda view: view.now))[:4]) + 1
            while self.table.run(f"advance {self.year}-01-01").exit_code == 0:
                pass  # an arrest stops it early
            for role, actor in campaign.read(lambda view: list(cast(view.state))):
                if actor:  # the examples begin a saga
                    campaign.record(Vacate(role.name))
            self.mark = campaign.read(lambda view: read_mark(view.db))
        self.table("recap")  # makes each player's tables, which takes as long as a rebuild
        self.files |= {name: folder / name for name in ("runs.csv", "tonight.txt", "log.jsonl")}
        rows = "2055-01-02,Mr. Johnson,Diane,100\n" * 100
        self.files["runs.csv"].write_text(self.recast(f"date,from,to,amount\n{rows}"))
        self.files["tonight.txt"].write_text(self.recast("roll Diane 6\npay Diane Harry 1\n" * 15))
        self.table(f"export jsonl --force -o {self.files['log.jsonl']}")

    def recast(self, text, later=0):
        text = _TAKEN.sub(r"\g<0>2", text)
        shift = self.mark.number + later - 1
        text = _NAMES_AN_ENTRY.sub(lambda old: f"{old[1]} {int(old[2]) + shift}", text)
        return re.sub(r"\b205(\d)(?=-)", lambda old: str(self.year + int(old[1]) - 5), text)

    def with_files(self, line):
        line = re.sub(r"^-c \S+ (import jsonl) \S+", r"\1 log.jsonl", line)
        line = line.replace("gear find", "gear find --catalogue Chummer5/data")
        line = line.replace(" Harry.chum5lz --dry-run", "")
        return " ".join(f'"{self.files[w]}"' if w in self.files else w for w in line.split(" "))

    def set(self, section, later):
        """With None as the section, for the campaign as it is. `later` changes every die."""
        self.wind_back()
        self.table("gear catalogue --forget")
        for written in Path().iterdir():
            written.unlink()
        if section:
            scripts = (ROOT / f"tests/examples/{name}.txt" for name in ("cast", section))
            text = "\n".join(path.read_text("utf-8") for path in scripts if path.exists())
            filler = "pay world Vlad 1\n" * later
            if (done := self.table.run("run -", filler + self.recast(text))).exit_code:
                raise Refused(section, done.stderr)

    def wind_back(self):
        """Behind nuyen's back: an undo would leave entries, and a copy takes too long."""
        last, cache = self.mark.number, sqlite3.connect(f"{self.path}.cache")
        with closing(cache), cache, Campaign(self.path) as campaign:
            query = "SELECT body FROM entries WHERE number > ?"
            if not (new := [decode(body) for (body,) in cache.execute(query, (last,))]):
                return
            with closing(sqlite3.connect(self.path)) as log, log:
                log.execute("DELETE FROM stored_events WHERE rowid > ?", (last,))
                log.execute("UPDATE length SET entries = ?", (last,))
            Story(cache)._cut(min(entry.place for entry in new))
            mentions = [(who, entry.place) for entry in new for who in mentioned(entry)]
            cache.executemany("DELETE FROM mentions WHERE who = ? AND place = ?", mentions)
            for rows in ("entries WHERE number", "changes WHERE number", "directives WHERE target"):
                cache.execute(f"DELETE FROM {rows} > ?", (last,))
            write_mark(cache, self.mark._replace(stamp=campaign.log.stamp()))

    def time(self, name, lines, section=None, later=0):
        """The slowest line's median."""
        lines = [self.with_files(line) for line in lines]
        lines = [self.recast(line, later) if section else line for line in lines]
        seconds, path = {}, "new.nuyen" if name in CREATING else self.path
        for kind in (Process,) if name == "shell" else INTERFACES:
            with closing(kind(path)) as interface:
                rounds = []
                while len(rounds) < ROUNDS and sum(map(max, rounds)) < LONG:
                    self.set(section, later)
                    rounds.append([interface.time(line) or 0 for line in lines])
                seconds[kind.name] = max(map(median, zip(*rounds, strict=True)))
                if kind is Process:
                    megabytes = interface.megabytes
        return Timing(seconds, megabytes)

    def time_examples(self, section, name, command):
        said = (line.strip() for line in command.help.splitlines())
        lines = [line.removeprefix("nuyen ") for line in said if line.startswith("nuyen ")]
        if not any(param.name == "void" for param in command.params):
            with suppress(Refused):
                return self.time(name, lines)
        for later in range(20):  # until the dice suit the example
            try:
                return self.time(name, lines, section, later)
            except Refused as refusal:
                last = refusal
        raise last


def time_every_command(path, folder, files, only=""):
    """Each command with its `Timing`, or the refusal that kept it from being timed."""
    shutil.rmtree(written := folder / "written", ignore_errors=True)
    written.mkdir()
    os.chdir(written)
    stage = Stage(path, folder, files)
    for section, name, command in commands():
        if re.search(only, name):
            try:
                yield name, stage.time_examples(section, name, command)
            except Refused as refusal:
                yield name, refusal
    os.chdir(folder)
    shutil.rmtree(written)
