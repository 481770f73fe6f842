"""Names, amounts, dates, scripts and limits, as GMs type them; and text that stays text."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nuyen.events.amounts import MOST, decimal, parse_amount, yen


@pytest.fixture
def table(table):
    table("character add Diane", "pay world Diane 1000")
    return table


@pytest.mark.parametrize(
    ("text", "hundredths"),
    [("5000", 500000), ("5,000", 500000), ("5k", 500000), ("1.5K", 150000), ("¥5000", 500000),
     ("5000¥", 500000), ("12.50", 1250), ("12.5", 1250), ("1.234k", 123400), ("2m", 200000000)],
)  # fmt: skip
def test_amounts(text, hundredths):
    assert parse_amount(text) == hundredths


@given(st.integers(0, MOST))
def test_what_is_printed_can_be_typed(amount):
    assert parse_amount(yen(amount)) == parse_amount(decimal(amount)) == amount


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pay world Diane 28.269", "ambiguous"),
        ("pay world Diane 12,50", "not an amount"),
        ("pay world Diane 1e9", "not an amount"),
        ("pay world Diane 0", "moves nothing"),
        ("pay world Diane 100000000001", "the most is"),
        ("pay world Dian 5", "did you mean Diane?"),
        ("pay '' Diane 5", "name is empty"),
        ("job pay world Diane '' --total 5", "name is empty"),
        ("advance 1m", "minutes or months"),
        ("pay Diane diane 5", "both payer and payee"),
        ("pay Diane world 1000.01", "¥0.01 short"),
        ("pay Diane world 5 --dirty", "--clean"),
        ("pay world Diane:stick 5", "account add"),
        ("pay world Diane 5 --note " + "x" * 2001, "the most is 2,000"),
        ("pay world Diane 5 --on 01/02/2055", "year first"),
        ("pay world Diane 5 --on 2055-02-30", "not a date"),
        ("character add DIANE", "already"),
        ("character add " + "x" * 81, "1 to 80"),
        ("character add A:B", "colon"),
        ("character add Vlad charisma=high", "whole number"),
        ("character add Vlad metatype=trol", "troll"),
        ("advance 121mo", "at most 10 years"),
        ("advance 999999999y", "too far"),
        ("advance 999999999w", "too far"),
        ("advance 2054-01-01", "already"),
        ("advance soon", "not a span"),
        ("show 99", "no entry 99"),
        ("balance --at 2054-01-01", "had not begun"),
        ("rule set fixer.laundring-targets swapped", "did you mean"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_is_refused_with_a_hint(table, line, words):
    error = table.refused(line)
    assert words in error and "Hint:" in error


def test_names_ignore_case_and_unicode_form_and_survive_a_rename(table):
    table(
        "character add Zoë", "pay DIANE zoe\u0308 5", "character rename ZOË 風", "pay zoë world 1"
    )
    assert table.json("balance 風") == [{"name": "風", "clean": "4.00", "dirty": "0.00"}]
    assert "Diane pays 風" in table("log 風")
    assert table.money("風", "--at 5") == (5, 0)


def test_accounts_and_dirty_money(table):
    table("account add Diane:Stick", "outsider add J --pays dirty", "pay J Diane:stick 70")
    table("pay J Diane 5 --clean", "pay Diane:STICK Diane 20 --dirty")
    rows = [(row["account"], row["clean"], row["dirty"]) for row in table.json("account list")]
    assert rows == [("main", "1005.00", "20.00"), ("Stick", "0.00", "50.00")]
    assert table.json("register Diane")[-1]["dirty"] == "70.00"


def test_a_short_month_ends_on_its_last_day(table):
    table("advance 2055-01-31T18:00", "advance 1mo", "advance 1w6h")
    assert table.json("status")["game_time"] == "2055-03-08T00:00"


def test_a_script_lands_whole_or_not_at_all(table):
    assert "Line 3" in table.refused("run -", input="pay Diane world 600\n\npay Diane world 600\n")
    assert "Line 1" in table.refused("run -", input="pay Diane\n")
    assert "script" in table.refused("run -", input="rebuild\n")
    script = "\ufeff# tonight\r\nnuyen pay Diane world 1 --note job#4  # rent\r\n"
    script += "pay Diane\xa0world 2\r\n"
    table("run -", input=script.encode())
    assert (table.money("Diane"), table.json("show 4")["note"]) == ((997, 0), "job#4")
    table("undo")
    assert table.money("Diane") == (1000, 0)


def test_notes_stay_text(table):
    table('pay world Diane 1 --note "=SUM(A1)"', 'pay world Diane 1 --note "\x1b[2J\nGröße"')
    assert list(csv.DictReader(io.StringIO(table("log --format csv"))))[-2]["note"] == "'=SUM(A1)"
    assert "\x1b" not in table("log") + table("show 5") + table("register Diane")
    assert [entry["number"] for entry in table.json("log --grep GRÖSSE")] == [5]
    assert table.json("log --grep %") == table.json("log --grep amount") == []


def test_the_demo_tours_and_overwrites_nothing(table):
    before = table.rows()
    for name in ("campaign-2.nuyen", "campaign-3.nuyen"):
        tour = table("demo")
        assert name in tour and "now: Diane's business for January 2055: Average, ¥1,350" in tour
    assert table.rows() == before


def test_replay_steps_forward_and_back(table):
    told = table("replay --step", input="  bq")
    assert [line.split()[0] for line in told.splitlines() if "2055" in line] == ["1", "2", "3", "2"]


@pytest.mark.parametrize(
    "line",
    ["contact done {}", "contact flake {}", "conspiracy close Heir {}", "conspiracy tell Heir {} x",
     "conspiracy investigate Heir Diane --pool 3 --clue {}", "gear resolve Diane {}"],
)  # fmt: skip
def test_an_entry_past_a_million_is_looked_up_like_any_other(table, line):
    table("conspiracy add Heir --secret-is x --member Queen=8,5,6 --member Priest=7,6,5")
    small, large = (table.refused(line.format(number)) for number in (999, 1_000_078))
    assert large.replace("1000078", "999") == small
