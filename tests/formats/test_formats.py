"""A campaign stored by each release still opens, whole, with the figures that it had then.

N.nuyen holds every kind of entry and event of format N. Neither it nor N.json is ever made again.
"""

import json
import shutil
from pathlib import Path

import pytest
from support import Table

from nuyen.ledger.log import FORMAT

HERE = Path(__file__).parent


def holds(found, expected):
    """A later release may add keys, and nothing else."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_a_released_campaign_opens_whole(format):
    table = Table(shutil.copy(HERE / f"{format}.nuyen", "old.nuyen"))
    expected = json.loads((HERE / f"{format}.json").read_bytes())
    assert len(table.json("log --all")) == expected["entries"]
    assert table("replay") and table("status") and table("replay --as Diane")
    for line, figures in expected["reports"].items():
        found = table.json(line)
        if line.startswith("diff"):  # and it may follow further figures
            known = {row["figure"] for row in figures}
            found = [row for row in found if row["figure"] in known]
        assert holds(found, figures), line
    table("pay world Diane 1 --on 2055-01-02 --keep all --void all --dry-run", "pay world Diane 1")
    verdict = json.loads(table.run(f"verify --head {expected['head']} --format json").stdout)
    assert verdict["published_at"] == expected["entries"]
    assert {finding["check"] for finding in verdict["findings"]} <= {"rules"}
