"""export jsonl and its restore."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from support import Table

from nuyen.ledger.log import seal


@pytest.fixture
def played(table):
    table("character add Zoë", "pay world Zoë 500 --note 'a\u2028b'", "roll Zoë 6 --secret")
    table("reroll 4", "advance 3d", "pay Zoë world 20", "undo", "export jsonl -o log.jsonl")
    return table


def lines():
    return Path("log.jsonl").read_bytes().splitlines(keepends=True)


def refused(content):
    Path("bad.jsonl").write_bytes(content)
    result = Table("new.nuyen").run("import jsonl bad.jsonl")
    assert result.exit_code == 1 and not list(Path().glob("new.nuyen*"))
    return result.stderr


def test_a_restore_has_the_same_entries_and_hashes(played):
    copy = Table("new.nuyen")
    assert "nothing is created" in copy("import jsonl log.jsonl --dry-run")
    assert copy.json("import jsonl log.jsonl")["head"] == played.json("verify")["head"]
    assert copy.rows() == played.rows() and copy("log --all") == played("log --all")
    assert copy("export jsonl").encode() == b"".join(lines())
    assert copy.entry("roll Zoë 9")["rolls"] == played.entry("roll Zoë 9")["rolls"]
    assert "exists already" in copy.refused("import jsonl log.jsonl")


def test_a_campaign_moves_to_a_server_and_back(played, database):
    Path("cut.jsonl").write_bytes(b"".join(lines()[:-1]))
    assert "cut short" in Table(database).run("import jsonl cut.jsonl").stderr
    Table(database)("import jsonl log.jsonl", "export jsonl -o back.jsonl")
    assert Path("back.jsonl").read_bytes() == b"".join(lines())


def test_the_hashes_are_as_the_format_is_documented(played):
    previous = ""
    for line in lines():
        fields, entry = json.loads(line), line.rstrip().partition(b'"entry":')[2][:-1]
        start = f"{previous}\n{fields['number']}\n{fields['topic']}\n".encode()
        assert fields["hash"] == sha256(start + entry).hexdigest()
        previous = fields["hash"]
    assert json.loads(lines()[0])["entries"] == len(lines()) == 8


def test_known_at_exports_the_start_of_the_log(played):
    played("export jsonl --known-at 4 -o start.jsonl")
    (copy := Table("new.nuyen"))("import jsonl start.jsonl")
    assert copy.rows() == played.rows()[:4]


def test_windows_line_ends_and_a_bom_do_no_harm(played):
    Path("w.jsonl").write_bytes(b"\xef\xbb\xbf" + b"".join(lines()).replace(b"\n", b"\r\n\r\n"))
    (copy := Table("new.nuyen"))("import jsonl w.jsonl")
    assert copy.rows() == played.rows()


def test_a_damaged_file_creates_nothing(played):
    good = lines()
    whole = b"".join(good)
    assert "ends at entry 7 of 8" in refused(b"".join(good[:-1]))
    assert "Line 8 of bad.jsonl is cut short" in refused(whole[:-20])
    assert "where entry 3 belongs" in refused(b"".join(good[:2] + good[3:]))
    assert "Line 3 of bad.jsonl does not match" in refused(whole.replace(b":50000,", b":90000,"))
    assert "past the 5 entries" in refused(whole.replace(b'"entries":8', b'"entries":5', 1))
    assert "upgrade" in refused(whole.replace(b'"format":1', b'"format":2'))
    assert "is empty" in refused(b"")
    assert "UTF-8" in refused(whole.decode().encode("utf-16"))


@pytest.mark.parametrize("options", ["--as Zoë", "--at 3"])
def test_a_view_says_that_it_cannot_be_restored(played, options):
    text = played(f"export jsonl {options}")
    assert all(json.loads(line)["restorable"] is False for line in text.split("\n")[:-1])
    assert "cannot be restored" in refused(text.encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"money.paid@1", b"money.paid@9", "does not know"),
        (b'"amount":50000', b'"amount":"many"', "not in a form"),
        (b'"number":3', b'"number":30', "out of place"),
        (b'"people.joined@1",{', b'"people.retired@1",{"retired":true,', "do not add up"),
    ],
)
def test_well_sealed_nonsense_is_refused(played, old, new, cause):
    content, head = b"", ""
    for row in played.rows():
        row = seal(row.number, row.topic, row.body.replace(old, new), head)
        start = b'{"format":1,"entries":8,"number":%d,"topic":"%b",' % (
            row.number,
            row.topic.encode(),
        )
        content, head = content + start + row.state[1:] + b"\n", row.hash
    assert cause in refused(content)
