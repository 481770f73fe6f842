"""What only a shared campaign has: a URL with a password, and a connection that can be lost."""

import socket
import threading
from contextlib import closing, suppress
from select import select
from urllib.parse import urlsplit

import pytest
from support import Table

from nuyen.ledger.campaign import Campaign


@pytest.fixture
def shared(database):
    table = Table(database)
    table("init Seattle", "character add Diane")
    return table


class Relay(threading.Thread):
    """Passes loopback traffic to the test server, and drops the first connection to commit."""

    def __init__(self, url, commit_arrives):
        super().__init__(daemon=True)
        server = urlsplit(url)
        self.server, self.commit_arrives = (server.hostname, server.port), commit_arrives
        self.listener = socket.create_server(("127.0.0.1", 0))
        here = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.url = url.replace(server.netloc.rpartition("@")[2], here) + "?sslmode=disable"
        self.dropped = False

    def run(self):
        with suppress(OSError):
            while True:
                accepted = self.listener.accept()
                threading.Thread(target=self.relay, args=accepted, daemon=True).start()

    def relay(self, client, _):
        inserted = False
        with suppress(OSError), client, socket.create_connection(self.server) as server:
            while data := (source := select([client, server], [], [], 30)[0][0]).recv(1 << 16):
                inserted |= b"INSERT" in data
                if source is client and inserted and b"COMMIT" in data and not self.dropped:
                    self.dropped = True
                    if self.commit_arrives:
                        server.sendall(data)
                        server.recv(1 << 16)
                    return
                (server if source is client else client).sendall(data)


@pytest.mark.parametrize("commit_arrives", [True, False])
def test_a_connection_lost_during_a_write_records_it_once(shared, commit_arrives):
    relay = Relay(shared.location, commit_arrives)
    relay.start()
    with relay.listener:
        assert "Entry 3" in Table(relay.url)("pay world Diane 100")
    assert relay.dropped
    assert (shared.money("Diane"), len(shared.rows())) == ((100, 0), 3)


def test_no_password_is_printed_or_cached(shared, tmp_path):
    url, password = shared.location, urlsplit(shared.location).password
    wrong = [
        url + "_missing",
        url.replace(password, f"{password}x"),
        url.replace(password, f"{password}@x"),
        url.replace(password, f"{password}/x"),
        url.replace(password, f"{password}%zz"),
        url.replace("postgresql", "mysql"),
        f"{url}?nonsense={password}",
    ]
    results = [Table(location).run("balance") for location in wrong]
    assert [result.exit_code for result in results] == [1] * len(wrong)
    results += [shared.run(line) for line in ("init Again", "verify", "show 1", f"backup {url}")]
    assert not any(password in result.output for result in results)
    cached = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert cached and not any(password.encode() in bytes(p) + p.read_bytes() for p in cached)


def test_a_campaign_moves_to_a_server_and_back(table, database):
    table("character add Diane", "pay world Diane 5", "undo", "export jsonl -o out.jsonl")
    assert "There is no campaign" in Table(database).run("status").stderr
    Table(database)("import jsonl out.jsonl", "export jsonl -o back.jsonl")
    Table("home.nuyen")("import jsonl back.jsonl")
    assert table.rows() == Table(database).rows() == Table("home.nuyen").rows()


def test_each_gm_undoes_their_own(shared, monkeypatch):
    shared("pay world Diane 100")
    monkeypatch.setenv("NUYEN_AUTHOR", "other")
    shared("pay world Diane 20")
    monkeypatch.setenv("NUYEN_AUTHOR", "gm")
    shared("undo")
    assert shared.money("Diane") == (20, 0)
    assert shared.json("show 4")["author"] == "other"


def test_a_writer_waits_for_its_turn(shared):
    with Campaign(shared.location) as other:
        held = other.log.turn()
        held.__enter__()
        release = threading.Timer(1.3, held.__exit__, [None] * 3)  # longer than one try
        release.start()
        assert "Entry 3" in shared("pay world Diane 100")
        release.join()


def test_the_documented_rights_are_enough_to_record(shared):
    import psycopg2

    url = urlsplit(shared.location)
    guest = f"{url.path[1:]}_guest"
    with closing(psycopg2.connect(shared.location)) as db:
        db.autocommit = True
        db.cursor().execute(f"""CREATE ROLE {guest} LOGIN PASSWORD 'guest';
            GRANT SELECT, INSERT ON ledger_events TO {guest};
            GRANT SELECT, UPDATE ON nuyen TO {guest}""")
        try:
            Table(f"postgresql://{guest}:guest@{url.hostname}:{url.port}{url.path}")(
                "pay world Diane 100"
            )
        finally:
            db.cursor().execute(f"DROP OWNED BY {guest}; DROP ROLE {guest}")
    assert shared.money("Diane") == (100, 0)
