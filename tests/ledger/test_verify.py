"""`verify` checks the story in stretches, and must find what one fresh fold would."""

import json
import shutil
import sqlite3
from contextlib import closing

import plays
import pytest
from simulation import Simulation
from support import Table

from nuyen.ledger import retrial, verify


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    path = tmp_path_factory.mktemp("simulated") / "campaign.nuyen"
    Simulation(path, 3, plays.PLAYED).run(70)
    return path


@pytest.fixture
def played(simulated, monkeypatch):
    monkeypatch.setattr(retrial, "_SHORTEST", 7)
    table = Table(shutil.copy(simulated, "played.nuyen"))
    table("rebuild")
    return table


def findings(table):
    return [one["what"] for one in json.loads(table.run("verify --format json").stdout)["findings"]]


@pytest.mark.parametrize("processes", [1, 2])
def test_sound_tables_need_no_fresh_fold(played, monkeypatch, processes):
    monkeypatch.setattr(retrial, "_WORTH_A_PROCESS", 0 if processes == 2 else 10**6)
    monkeypatch.delattr(verify, "retry")
    assert findings(played) == []


@pytest.mark.parametrize(
    ("table", "harm"),
    [
        ("entries", "SET author = 'someone' WHERE number = 9"),
        ("entries", "SET live = 0 WHERE number = 3"),
        ("mentions", "SET who = 'Vladimir' WHERE who = 'Vlad'"),
        ("changes", "SET live = NOT live"),
        ("directives", "SET turn = turn + 50"),
        ("records", "SET value = NULL WHERE kind = 'game.game'"),
        ("records", "SET value = CAST('[1]' AS BLOB) WHERE kind = 'people.sheet'"),
        ("records", "SET value = CAST(json_set(CAST(value AS TEXT), '$[2]', 1) AS BLOB)"
            " WHERE kind = 'money.account' AND owner = 'harry'"),
        ("slots", "SET alive = 0 WHERE kind = 'people.party'"),
        ("legs", "SET purpose = 'a bribe' WHERE place = (SELECT max(place) FROM legs)"),
    ],
)  # fmt: skip
def test_only_the_wrong_table_is_blamed(played, table, harm):
    with closing(sqlite3.connect("played.nuyen.cache")) as db, db:
        assert db.execute(f"UPDATE {table} {harm}").rowcount
    (found,) = findings(played)
    assert f"`{table}` differs" in found


def test_the_second_process_checks_only_the_snapshot_it_was_asked_about(played):
    head = played.json("verify")["head"]
    assert retrial._retry_in_file("played.nuyen.cache", head, 0, retrial.END).sums["records"]
    played("pay world Diane 1")
    assert retrial._retry_in_file("played.nuyen.cache", head, 0, retrial.END) is None
