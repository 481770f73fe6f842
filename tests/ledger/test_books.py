"""Jobs, karma, debts and rent."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nuyen.ledger.jobs import _split


@pytest.fixture
def table(table):
    table("character add Diane", "character add Harry", "character add Vlad metatype=troll")
    table("outsider add Johnson --pays dirty")
    return table


def held(table):
    return [float(row["clean"]) + float(row["dirty"]) for row in table.json("balance")]


def owed(table):
    return [(row["debtor"], row["creditor"], float(row["amount"])) for row in table.json("debts")]


@pytest.mark.parametrize(
    ("options", "cuts"),
    [
        ("--each 5375 --share Vlad=375", [5375, 5375, 375]),
        ("--total 10k", [3334, 3333, 3333]),
        ("--total 30k --share Vlad=375", [14813, 14812, 375]),
        ("--total 0.05", [0.02, 0.02, 0.01]),
        ("--total 100 --share diane=0", [0, 50, 50]),
    ],
)
def test_a_job_is_split(table, options, cuts):
    table(f"job pay Johnson Diane Harry Vlad {options} --karma 6")
    assert held(table) == cuts and table.money("Harry")[0] == 0
    assert [row["karma"] for row in table.json("karma list")] == [6, 6, 6]


@given(st.integers(0, 10**9), st.integers(1, 12))
def test_no_remainder_is_lost(amount, heads):
    cuts = _split(amount, heads)
    assert sum(cuts) == amount and max(cuts) - min(cuts) <= 100


def test_a_job_that_cannot_be_split(table):
    assert "shares come to" in table.refused("job pay Johnson Diane --total 5 --share Diane=6")
    assert "shares come to" in table.refused("job pay Johnson Diane --total 5 --share Diane=4")
    assert "--each" in table.refused("job pay Johnson Diane")
    assert "twice" in table.refused("job pay Johnson Diane diane --each 5")


def test_karma(table):
    table("karma award Diane 10", "karma spend Diane 3", "karma convert Diane 2")
    table("karma convert Diane 1 --to karma --rate 1500")
    assert table.json("karma list Diane") == [{"name": "Diane", "karma": 6, "career_karma": 11}]
    assert table.money("Diane") == (2500, 0)
    assert "1 short" in table.refused("karma spend Diane 7")


def test_loans_are_repaid_soonest_due_first(table):
    table("pay world Harry 5000", "loan Harry Diane 1000")
    table("loan Harry Diane 2000 --interest 10% --due 2055-01-10", "advance 2055-01-10T20:00")
    assert [row["overdue"] for row in table.json("debts")] == [False, False]
    table("advance 1d")
    assert "overdue" in table("due")
    table("repay Diane Harry 2500")
    assert (owed(table), table.json("due")) == ([("Diane", "Harry", 700)], [])
    assert "only ¥700" in table.refused("repay Diane Harry 701")
    assert "debtor first" in table.refused("debt forgive Harry Diane")
    table("debt forgive Diane Harry 200", "repay Diane Harry")
    assert (owed(table), held(table)) == ([], [0, 5000, 0])
    assert "Diane repays" in table.refused("undo 7")


def test_a_secret_debt_is_kept_apart_from_an_open_one(table):
    table("pay world Diane 9k", "debt add Diane Harry 1000 --monthly 10")
    table("debt add Diane Harry 5000 --monthly 10 --secret", "advance 1mo", "repay Diane Harry 600")
    assert [row["amount"] for row in table.json("debts --as Diane")] == ["500.00"]
    table("repay Diane Harry")
    assert "add --secret" in table.refused("repay Diane Harry 5")
    table("repay Diane Harry 500 --secret")
    assert (owed(table), table.json("debts --as Diane")) == ([("Diane", "Harry", 5000)], [])


def test_monthly_interest_compounds_and_an_old_debt_moves_no_cash(table):
    table("debt add Diane Johnson 1000 --monthly 10", "advance 2mo")
    assert (owed(table), held(table)) == ([("Diane", "Johnson", 1210)], [0, 0, 0])
    assert table.json("debts --as Harry") == []
    table("undo 6")
    assert owed(table) == []


@pytest.mark.parametrize(
    ("level", "price"),
    [
        ("street", 0),
        ("squatter", 500),
        ("low", 2_000),
        ("middle", 5_000),
        ("high", 10_000),
        ("luxury", 100_000),
    ],
)
def test_rent_by_level_and_size(table, level, price):
    table("character set Harry metatype=dwarf")
    for name in ("Diane", "Harry", "Vlad"):
        table(f"pay world {name} 200k", f"lifestyle set {name} {level}")
    table("advance 1mo")
    assert [200_000 - left for left in held(table)] == [price, price * 1.2, price * 2]


def test_rent_takes_clean_then_dirty_then_becomes_a_debt(table):
    table("account add Diane:stick", "pay world Diane:stick 1500", "pay Johnson Diane 1200")
    table("lifestyle set Diane low", "advance 1mo")
    assert table.money("Diane") == (0, 700)
    table("lifestyle set Diane street --cost 300 --name lockup", "advance 1mo")
    assert (held(table)[0], owed(table)) == (0, [("Diane", "world", 1600)])


def test_months_paid_ahead_and_retirement(table):
    table("pay world Harry 20k", "lifestyle set Harry low --paid-through 2055-02")
    table("lifestyle pay Harry 2", "advance 4mo")
    assert held(table)[1] == 16_000
    table("advance 1mo", "character retire Harry", "advance 3mo")
    assert held(table)[1] == 14_000


def test_moving_up_pays_the_difference_on_months_paid_ahead(table):
    table("pay world Harry 20k", "lifestyle set Harry squatter", "lifestyle pay Harry 3")
    table("lifestyle set Harry low", "lifestyle set Harry street", "lifestyle set Harry low")
    table("advance 3mo")
    assert held(table)[1] == 20_000 - 3 * 2_000


def test_a_correction_invents_no_rent_and_settling_records_it(table):
    table("pay world Harry 20k", "advance 2mo")
    assert "January 2055 is not recorded" in table("lifestyle set Harry low --on 2055-01-05")
    assert (held(table)[1], len(table.json("due"))) == (20_000, 2)
    table("due --settle")
    assert (held(table)[1], table.json("due")) == (16_000, [])
    table("undo 8", "verify")  # the rent loses its lifestyle, and goes with it
    assert held(table)[1] == 20_000


def test_an_overpaid_debt_is_not_repaid_backwards(table):
    table("character add Ash", "account opening Ash --clean 1000")
    owed = table.entry("debt add Ash world 500 --monthly 10%")["number"]
    table(
        "repay Ash world 300", f"debt add Ash world 100 --monthly 10% --replace {owed} --keep all"
    )
    assert "owes world nothing" in table.refused("repay Ash world")
    table("advance 1mo", "verify")
    assert [row["amount"] for row in table.json("debts Ash")] == ["-200.00"]
