"""Plain-text sessions: `$ nuyen ...`, then what it prints, then `[exit N]` unless it is 0.

A line of `...` stands for any lines. Lines before the first command, and `#` lines, are comments.
"""

import re

import pytest
from support import ROOT, Table


def check_transcript(table, text):
    commands = re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]
    assert commands
    for command in commands:
        line, *said = command.rstrip().split("\n")
        result = table.run(line)
        printed = result.output + (f"[exit {result.exit_code}]\n" if result.exit_code else "")
        expected = "\n".join(one for one in said if not one.startswith("#")).rstrip().splitlines()
        pattern = "".join(
            r"(?:.*\n)*" if one == "..." else re.escape(one) + "\n" for one in expected
        )
        exit_told = not result.exit_code or f"[exit {result.exit_code}]" in expected
        assert exit_told and re.fullmatch(pattern, printed), f"$ {line}\n{printed}"


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/transcripts").glob("*.txt")), ids=lambda path: path.stem
)
def test_transcript(path):
    check_transcript(Table("campaign.nuyen"), path.read_text(encoding="utf-8"))
