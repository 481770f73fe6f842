"""Each command's help has an example, and it runs."""

from importlib import import_module

import click
import pytest
from support import ROOT, Table

from nuyen.cli import SECTIONS
from nuyen.cli.main import nuyen

EXAMPLES = ROOT / "tests/examples"
# These need a terminal or a file of the GM's, and have tests of their own.
NOT_RUN = {"run", "shell", "import", "catalogue", "find"}


def leaves(command):
    children = getattr(command, "commands", {}).values()
    return [leaf for child in children for leaf in leaves(child)] or [command]


@pytest.mark.parametrize("section", SECTIONS)
def test_examples_run(section, tmp_path, monkeypatch):
    scripts = [
        path for path in (EXAMPLES / "cast.txt", EXAMPLES / f"{section}.txt") if path.exists()
    ]
    for name in import_module(f"nuyen.cli.{section}").COMMANDS:
        for turn, command in enumerate(leaves(nuyen.get_command(click.Context(nuyen), name))):
            lines = [line.strip() for line in command.help.splitlines()]
            examples = [line for line in lines if line.startswith("nuyen ")]
            assert examples, f"{name} {command.name} has no example"
            (folder := tmp_path / f"{name}-{turn}").mkdir()
            monkeypatch.chdir(folder)
            table = Table("campaign.nuyen")
            if name not in ("init", "demo"):
                table("init Seattle --seed 7")
                table("run -", input="\n".join(path.read_text("utf-8") for path in scripts))
            if NOT_RUN.isdisjoint([name, command.name * (name == "gear")]):
                assert table(*examples)
