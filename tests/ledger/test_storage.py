"""What a GM stakes a campaign on, on both back ends."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from support import NUYEN, Table

from nuyen.events.money import Pay
from nuyen.ledger.campaign import Campaign
from nuyen.ledger.log import seal


class Stored(Table):
    @property
    def on_server(self):
        return "://" in self.location

    def sql(self, statement, *values):
        """Behind nuyen's back."""
        if self.on_server:
            import psycopg2

            statement = statement.replace("stored_events", "ledger_events").replace("?", "%s")
            with closing(psycopg2.connect(self.location)) as db, db:
                db.cursor().execute(statement, values)
        else:
            with closing(sqlite3.connect(self.location)) as db, db:
                db.execute(statement, values)

    def rewrite(self, row):
        update = "UPDATE stored_events SET topic = ?, state = ? WHERE originator_version = ?"
        self.sql(update, row.topic, row.state, row.number)

    def cache(self):
        with Campaign(self.location) as campaign:
            return Path(next(campaign.log.cache_paths()))

    def process(self, *words, prelude="", **how):
        command = [*NUYEN[:-1], f"{prelude}\n{NUYEN[-1]}", "-c", self.location, *words]
        return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", **how)


def begun(location):
    table = Stored(location)
    table("init Seattle --seed 7", "character add Diane", "character add Harry")
    table("pay world Diane 1000", "pay Diane Harry 100", "pay Diane Harry 50")
    return table


@pytest.fixture(params=["file", "server"])
def stored(request, tmp_path):
    file = tmp_path / "campaign.nuyen"
    return begun(request.getfixturevalue("database") if request.param == "server" else file)


@pytest.fixture
def file(tmp_path):
    return begun(tmp_path / "campaign.nuyen")


def refused_everywhere(table, words):
    for line in ("balance", "pay world Diane 1", "undo", "backup copy.nuyen", "rebuild"):
        result = table.run(line)
        assert (result.exit_code, words in result.stderr) == (1, True), result.output
    assert not os.path.exists("copy.nuyen")


def test_an_edited_entry_is_named_even_with_warm_tables(stored):
    row = stored.rows()[3]
    stored.rewrite(row._replace(state=row.state.replace(b"100000", b"900000")))
    before = stored.rows()
    refused_everywhere(stored, "Entry 4 does not match its hash")
    assert stored.rows() == before


def test_verify_lists_every_break(stored):
    rows = stored.rows()
    stored.rewrite(rows[1]._replace(topic="people.add-outsider@1"))
    stored.sql("DELETE FROM stored_events WHERE originator_version = 5")
    result = stored.run("verify --format json")
    assert result.exit_code == 1
    assert [finding["entry"] for finding in json.loads(result.stdout)["findings"]] == [2, 5]


def test_reordered_entries(stored):
    *_, one, other = stored.rows()
    stored.rewrite(one._replace(number=other.number))
    stored.rewrite(other._replace(number=one.number))
    refused_everywhere(stored, "Entry 5 does not match its hash")


def test_missing_last_entries_are_noticed_without_tables(stored):
    stored.sql("DELETE FROM stored_events WHERE originator_version = 6")
    stored.cache().unlink()
    refused_everywhere(stored, "ends at entry 5 of 6")


def test_a_newer_format(stored):
    stored.sql("UPDATE nuyen SET format = 2" if stored.on_server else "PRAGMA user_version = 2")
    refused_everywhere(stored, "format 2")


def test_an_unknown_kind_imports_nothing(stored):
    *_, previous, last = stored.rows()
    body = last.body.replace(b"money.pay@1", b"colorsys.mix@1")
    stored.rewrite(seal(last.number, "colorsys.mix@1", body, previous.hash))
    sys.modules.pop("colorsys", None)
    assert "upgrade nuyen" in stored.refused("balance")
    assert "colorsys" not in sys.modules


def test_a_rewritten_chain_fails_against_the_published_hash(stored):
    published = stored.json("verify")["head"]
    stored("pay Diane Harry 1")
    assert stored.json(f"verify --head {published[:12]}")["published_at"] == 6
    previous = ""
    for row in stored.rows():
        stored.rewrite(row := seal(*row[:2], row.body.replace(b"100000", b"900000"), previous))
        previous = row.hash
    assert stored.json("verify")["ok"]
    assert "No entry has that hash" in stored.run(f"verify --head {published}").stdout


@pytest.mark.parametrize("content", [b"", b"date,amount\n", b"\0" * 40, "sqlite"])
def test_a_foreign_file_is_left_alone(content):
    if content == "sqlite":
        with closing(sqlite3.connect("other.db")) as db:
            db.execute("CREATE TABLE stored_events (a)")
    else:
        Path("other.db").write_bytes(content)
    before = Path("other.db").read_bytes()
    refused_everywhere(Table("other.db"), "is not a nuyen campaign")
    assert "exists already" in Table("other.db").run("init Again").stderr
    assert (os.listdir(), Path("other.db").read_bytes()) == (["other.db"], before)


def test_a_missing_campaign_is_not_created():
    refused_everywhere(Table("typo.nuyen"), "There is no campaign at typo.nuyen")
    assert os.listdir() == []


def test_a_file_cut_short(file):
    cut = Path(file.location).read_bytes()[:-3000]
    Path(file.location).write_bytes(cut)
    refused_everywhere(file, "restore it from a backup")
    assert Path(file.location).read_bytes() == cut


@pytest.mark.parametrize("harm", ["deleted", "stale", "garbage", "cut", "holed", "table", "value"])
def test_the_read_tables_heal(stored, harm):
    cache = stored.cache()
    old = cache.read_bytes()
    stored("pay Diane Harry 25")
    now = cache.read_bytes()
    statements = {"table": "DROP TABLE records", "value": "UPDATE records SET value = x'7b'"}
    if harm == "deleted":
        cache.unlink()
    elif harm in statements:
        with closing(sqlite3.connect(cache)) as db, db:
            db.execute(statements[harm])
    else:
        holed = now[:40_000] + b"\xff" * (len(now) - 40_000)
        harmed = {"stale": old, "garbage": b"x" * 9999, "cut": now[:20_000], "holed": holed}
        cache.write_bytes(harmed[harm])
    assert stored.money("Harry") == (175, 0)
    stored("pay Diane Harry 25", "verify")


def test_verify_finds_wrong_tables_and_rebuild_mends_them(stored):
    with closing(sqlite3.connect(stored.cache())) as db, db:
        db.execute("DELETE FROM legs WHERE amount = 5000")
    assert "`legs` differs" in stored.run("verify").stdout
    stored("rebuild", "verify")


def test_an_older_backup_put_in_place_is_followed(file):
    file("backup old.nuyen", "pay Diane Harry 25", "balance --as Harry")
    shutil.copyfile("old.nuyen", file.location)
    assert file.money("Harry") == file.money("Harry", "--as Harry") == (150, 0)


def test_the_file_alone_is_the_campaign_even_while_open(file):
    with Campaign(file.location) as campaign:
        campaign.record(Pay("Diane", "Harry", 25_00))
        shutil.copyfile(file.location, "copy.nuyen")
    assert Table("copy.nuyen").money("Harry") == (175, 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permission bits")
def test_a_read_only_folder(file, tmp_path):
    assert file.cache().stat().st_mode & 0o777 == 0o600
    (shelf := tmp_path / "shelf").mkdir()
    copy = shutil.copy(file.location, shelf)
    os.chmod(copy, 0o444)
    shelf.chmod(0o555)
    # Root ignores permissions unless it gives up the power to.
    humble = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    read, write = (
        subprocess.run([*humble, *NUYEN, "-c", copy, *words], capture_output=True, text=True)
        for words in (["balance", "Harry", "--format", "csv"], ["pay", "world", "Diane", "1"])
    )
    shelf.chmod(0o755)
    assert "Harry,150.00,0.00" in read.stdout, read.stderr
    assert (write.returncode, "folder that you can write to" in write.stderr) == (1, True)
    assert os.listdir(shelf) == ["campaign.nuyen"]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot limit a process's file size")
@pytest.mark.parametrize("room", [0, 100_000, 300_000])
def test_a_full_disk_loses_nothing(file, room):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    before = file.rows()
    result = file.process("run", "-", prelude=limit, input="pay world Diane 1\n" * 800)
    assert (result.returncode, "Hint: check the disk" in result.stderr) == (1, True), result.stderr
    assert file.rows() == before
    file("pay world Diane 1", "verify")


DYING = """
import importlib, os, signal
def dies_after(module, owner, name):
    owner = getattr(importlib.import_module(module), owner)
    real = getattr(owner, name)
    def fatal(*args, **options):
        real(*args, **options)
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    setattr(owner, name, fatal)
"""


@pytest.mark.parametrize("when", ["deciding", "appending", "projecting"])
@pytest.mark.parametrize("what", ["payment", "import", "correction"])
def test_a_killed_command_is_whole_or_absent(stored, when, what):
    Path("rows.csv").write_text("date,from,to,amount\n" + "2055-01-02,world,Harry,1\n" * 300)
    if what == "correction":
        with Campaign(stored.location) as campaign:
            campaign.record(*[Pay("Diane", "Harry", 1_00)] * 300)
    words, harry = {
        "payment": (["pay", "world", "Harry", "1"], (150, 151)),
        "import": (["import", "csv", "rows.csv"], (150, 450)),
        "correction": (["undo", "4", "--void", "all"], (450, 0)),
    }[what]
    mid_append = (
        ("nuyen.ledger.server_application", "ServerRecorder", "insert_events")
        if stored.on_server
        else ("eventsourcing.sqlite", "SQLiteAggregateRecorder", "_insert_events")
    )
    log = ("server_log", "ServerLog") if stored.on_server else ("file_log", "FileLog")
    where = {
        "deciding": ("nuyen.ledger.command", "Command", "append"),
        "appending": mid_append,
        "projecting": (f"nuyen.ledger.{log[0]}", log[1], "append"),
    }[when]
    result = stored.process(*words, prelude=f"{DYING}dies_after(*{where})")
    assert result.returncode not in (0, 1, 2), result.stderr
    assert stored.money("Harry") == (harry[when == "projecting"], 0)
    stored("pay world Diane 1", "verify")


RACER = """
import sys
from nuyen.events.money import Pay
from nuyen.events.refusal import Refusal
from nuyen.ledger.campaign import Campaign
with Campaign(sys.argv[1], sys.argv[2]) as campaign:
    campaign.record(Pay("world", "Harry", 1), dry_run=True)
    campaign.log.hash_at(1)
    print(flush=True), input()
    try:
        while True:
            campaign.record(Pay("Diane", "Harry", 5_00))
    except Refusal as refusal:
        assert "short of" in refusal.message, refusal.message
"""


def test_six_racing_writers_spend_exactly_what_is_there(stored, tmp_path):
    """On a server each has read tables of their own. Backups are taken meanwhile."""
    racers = [
        subprocess.Popen(
            [sys.executable, "-c", RACER, stored.location, f"gm{turn}"],
            env=os.environ | {"XDG_CACHE_HOME": str(tmp_path / f"cache{turn}")},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        )
        for turn in range(6)
    ]  # fmt: skip
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    for turn in range(3):
        stored(f"backup copy{turn}.nuyen")
    assert [(racer.communicate(), racer.returncode)[1] for racer in racers] == [0] * 6
    assert (stored.money("Diane"), stored.money("Harry")) == ((0, 0), (1000, 0))
    authors = {entry["author"] for entry in stored.json("log --all")}
    assert authors == {"gm", *(f"gm{turn}" for turn in range(6))}
    for turn in range(3):
        assert Table(f"copy{turn}.nuyen").json("verify")["ok"]
    stored("verify")


def test_a_writer_with_other_tables_decides_again_after_a_clash(file):
    os.link(file.location, "same.nuyen")
    tries = []

    def work(command):
        if not tries:
            Table("same.nuyen")("pay Diane Harry 800")
        tries.append(command.last)
        command.record(Pay("Diane", "Harry", 50_00))

    with Campaign(file.location) as campaign:
        campaign.write(work)
    assert (tries, file.money("Diane")) == ([6, 7], (0, 0))


def test_other_programs_settings_are_ignored(file, monkeypatch):
    monkeypatch.setenv("PERSISTENCE_MODULE", "eventsourcing.popo")
    monkeypatch.setenv("CIPHER_KEY", "not ours")
    file("pay Diane Harry 1", "rebuild")
    assert file.money("Harry") == (151, 0)
