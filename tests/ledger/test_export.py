"""hledger, ledger and beancount accept our exports, and arrive at our balances."""

import csv
import os
import shutil
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest
from simulation import START

from nuyen.events.money import AddAccount, Pay
from nuyen.events.people import AddCharacter, AddOutsider, Rename
from nuyen.ledger.campaign import Campaign
from nuyen.ledger.month_end import advance

NAMES = [
    "Diane", "a;b", "a-b", "a b", "A.B", "(Ghost)", "[Void]", "田中", "Влад", "محمد", "ßeta", "💀",
    "🎲", '"Ace" \\', "x @ 5 = 3", "7 of 9", "* !", "zero\u200bwidth", "zero width", "e\u0301|",
]  # fmt: skip
NOTES = [
    "a  ; date:never [2055-99-99] b:: 1/0", "two\nlines\r\n    assets:Diane  5 NUYEN", '"\\',
    "\ttab\x00\x1b[31m\u2028", "語" * 2000, "",
]  # fmt: skip


@pytest.fixture
def awkward(table):
    """No two accounts hold the same amount, so two that merged would show."""
    with Campaign(table.location) as campaign:
        campaign.record(AddOutsider("Mr. J; (senior)"), *(AddCharacter(n, {}) for n in NAMES))
        campaign.record(*(AddAccount("Diane", name) for name in ("a:b", "a;b", "Main!")))
        holders = [*NAMES, "Diane:a:b", "Diane:a;b", "Diane:Main!"]
        for at, holder in enumerate(holders):
            pay = Pay("Mr. J; (senior)", holder, 1_000_01 * (at + 1), ["clean", "dirty"][at % 2])
            campaign.record(pay, note=NOTES[at % len(NOTES)])
        campaign.do(lambda command: advance(command, START + 50_000))
        campaign.record(
            Pay("Diane", "田中", 12_34), Pay("Diane", "world", 5), Rename("💀", "Skull")
        )
        campaign.record(Pay("world", "Diane", 777))
    table("undo")
    return table


def ours(table, options):
    held = table.json(f"account list {options}")
    return sorted(
        Decimal(row[kind]) for row in held for kind in ("clean", "dirty") if float(row[kind])
    )


def run(program, *arguments):
    if not (
        found := shutil.which(program) or shutil.which(program, path=Path(sys.executable).parent)
    ):
        pytest.skip(f"needs {program}")
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        [found, *arguments], capture_output=True, encoding="utf-8", env=environment
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def by_hledger(path):
    rows = csv.reader(run("hledger", "-f", path, "balance", "^assets", "-N", "-O", "csv")[1:])
    return [amount for _, amount in rows]


def by_ledger(path):
    form = ["--flat", "--no-total", "--format", "%(display_amount)\n"]
    return run("ledger", "--args-only", "-f", path, "balance", "^assets", *form)


def by_beancount(path):
    assert run("bean-check", path) == []
    entries, _, _ = pytest.importorskip("beancount.loader").load_file(path)
    sums = Counter()
    for posting in (posting for entry in entries for posting in getattr(entry, "postings", ())):
        sums[posting.account] += posting.units.number
    return [str(held) for account, held in sums.items() if account.startswith("Assets") and held]


@pytest.mark.parametrize(
    ("form", "read"), [("journal", by_hledger), ("journal", by_ledger), ("beancount", by_beancount)]
)
def test_other_tools_arrive_at_our_balances(awkward, form, read):
    for turn, options in enumerate(["", "--at 2055-01-01", "--known-at 30", "--as Diane"]):
        awkward(f"export {form} -o {turn}.txt {options}")
        theirs = sorted(Decimal(amount.split()[0]) for amount in read(f"{turn}.txt"))
        assert theirs == ours(awkward, options) != []


def test_a_journal_names_each_account_and_keeps_the_note(table):
    table("character add Diane", "pay world Diane 12.5 --dirty --note found")
    assert [" ".join(line.split()) for line in table("export journal").splitlines()[-3:]] == [
        "2055-01-01 (3) world pays Diane ¥12.50 dirty | found",
        "assets:Diane:main:dirty 12.50 NUYEN",
        "income:world -12.50 NUYEN",
    ]


@pytest.mark.parametrize("form", ["journal", "beancount", "jsonl"])
def test_a_players_export_holds_no_secret(table, form):
    table("character add Diane", "character add Harry", "pay world Diane 5 --note seen")
    table("pay world Harry 4321 --note private", "pay world Diane 7 --secret --note canary")
    text = table(f"export {form} --as Diane")
    assert "seen" in text and "7.00" in text
    assert not any(word in text for word in ("4321", "private", "canary", "hash", '"seed":"7"'))


def test_an_export_overwrites_nothing_unasked_and_never_a_campaign(table):
    Path("books").write_text("mine")
    assert "--force" in table.refused("export journal -o books")
    assert "no one called" in table.refused("export journal -o books --force --as Nobody")
    assert Path("books").read_text() == "mine"
    table("export journal -o books --force", "backup other.nuyen")
    assert "Seattle" in Path("books").read_text()
    for path in ("campaign.nuyen", "./campaign.nuyen.cache", "other.nuyen", ".", "no/folder"):
        assert table.refused(f"export jsonl -o {path} --force")
    assert not list(Path().glob("*.draft"))
