"""Driving nuyen as a GM does."""

import json
import sys
from pathlib import Path

from click.testing import CliRunner

from nuyen.cli.main import nuyen
from nuyen.cli.scripting.lines import split_line
from nuyen.ledger.campaign import Campaign

ROOT = Path(__file__).parent.parent
NUYEN = [sys.executable, "-c", "from nuyen.cli.main import main; main()"]  # as a process


class Table:
    def __init__(self, location):
        self.location = str(location)

    def run(self, line, input=None):
        words = ["-c", self.location, *split_line(line)]
        return CliRunner().invoke(nuyen, words, input, prog_name="nuyen", catch_exceptions=False)

    def __call__(self, *lines, input=None):
        """Runs lines that must succeed, and returns what the last one printed."""
        for line in lines:
            result = self.run(line, input)
            assert result.exit_code == 0, f"{line}\n{result.output}"
        return result.stdout

    def json(self, line):
        return json.loads(self(f"{line} --format json"))

    def entry(self, line):
        """The one entry that a command records."""
        (entry,) = self.json(line)
        return entry

    def refused(self, line, input=None):
        """The error of a line that must be refused and write nothing."""
        before = self.rows()
        result = self.run(line, input)
        assert result.exit_code == 1, f"{line}\n{result.output}"
        assert self.rows() == before
        return result.stderr

    def money(self, name, options=""):
        """Clean and dirty, in nuyen."""
        (row,) = self.json(f'balance "{name}" {options}')
        return float(row["clean"]), float(row["dirty"])

    def rows(self):
        with Campaign(self.location) as campaign:
            return list(campaign.log.rows())
