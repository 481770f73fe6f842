import pytest


@pytest.fixture
def crew(table):
    for name in ("Diane", "Harry", "Vlad"):
        table(f"character add {name}", f"account opening {name} --clean 50k --dirty 9k")
    table("outsider add Johnson")  # 8
    return table


def found(table, check, options=""):
    return [row["entries"] for row in table.json(f"audit {options}") if row["check"] == check]


def test_clean_books_have_nothing_to_report(crew):
    crew("pay Johnson Diane 5000", "pay Johnson Harry 5000", "pay Diane Harry 300", "roll Diane 4")
    assert crew("audit") == "Nothing to report.\n"
    assert "did you mean reroll" in crew.refused("audit --check rerolls")


@pytest.mark.parametrize(
    ("first", "wait", "second", "double"),
    [
        ("", "23h", "", True),
        ("", "1d", "", False),
        ("Renraku run", "1h", "", True),
        ("Renraku run", "20d", "reward: renraku RUN", True),
        ("Renraku run", "21d", "Renraku run", False),
        ("Renraku run", "1h", "Ares run", False),
    ],
)
def test_a_reward_entered_twice(crew, first, wait, second, double):
    pay = "pay Johnson Diane 5000 --note '{}'".format
    crew(pay(first), f"advance {wait}", pay(second))
    assert found(crew, "double-entry") == [[9, 11]] * double


def test_a_weekly_wage_is_no_double_entry_until_one_week_has_two(crew):
    wage = "pay Johnson Diane 500 --note wage"
    crew(wage, "advance 1w", wage, "advance 1w", wage)
    assert found(crew, "double-entry") == []
    crew(wage)
    assert found(crew, "double-entry") == [[13, 14]]
    crew("undo")
    assert found(crew, "double-entry") == []


@pytest.mark.parametrize(
    ("lent", "borrowed", "amount", "disagree"),
    [
        ("to harry", "from Diane", 2500, True),
        ("loan to Harry", "borrowed for rent", 2500, True),
        ("loan to Harry", "loan from Diane", 2000, False),
        ("loan to Vlad", "loan from Diane", 2500, False),
        ("a gift for Harry", "run reward", 2500, False),
    ],
)
def test_a_loan_booked_by_each_side(crew, lent, borrowed, amount, disagree):
    crew(f"pay Diane world 2000 --note '{lent}'", f"pay world Harry {amount} --note '{borrowed}'")
    assert found(crew, "unequal-sides") == [[9, 10]] * disagree


def test_sides_that_agree_are_matched_first(crew):
    crew("pay Diane world 100 --note Harry", "pay world Harry 200 --note Diane")
    crew("pay Diane world 200 --note Harry", "pay world Harry 100 --note Diane")
    assert found(crew, "unequal-sides") == []


@pytest.mark.parametrize(
    ("lines", "circle"),
    [
        ("pay Diane Harry 1000; pay Harry Vlad 700; pay Vlad Diane 500", [9, 10, 11]),
        ("pay Diane Harry 1000; pay Harry Vlad 700; pay Vlad Diane 499", None),
        ("pay Harry Vlad 1000; pay Diane Harry 1000; pay Vlad Diane 1000", None),
        ("pay Diane Harry 1000; pay Harry Diane 900", [9, 10]),
        ("pay Diane Harry 1000; pay Harry Diane 899", None),
        ("pay Diane Harry 1000; advance 8d; pay Harry Diane 1000", None),
        ("pay Diane Johnson 1000 --dirty; pay Johnson Diane 1000", [9, 10]),
        ("pay Diane world 1000; pay world Diane 1000", None),
    ],
)
def test_circles(crew, lines, circle):
    crew(*lines.split("; "))
    assert found(crew, "circle") == ([circle] if circle else [])


def test_a_kept_overdraft(crew):
    crew("pay Johnson Diane 5000", "pay Diane Harry 52000", "undo 9 --keep all")
    rows = {row["check"]: row for row in crew.json("audit")}
    assert (rows["unexplained"]["entries"], rows["unexplained"]["amount"]) == ([10], "2000.00")
    assert rows["ruling"]["entries"] == [10]


def test_fishing_for_dice_shows_however_it_is_done(crew):
    crew("roll Diane 2", "reroll 9", "undo", "roll Diane 2 --replace 9 --dice 6,6")  # 9 to 12
    crew("roll Harry 3", "undo", "overrule 9 roll=1")  # 13 to 15
    assert found(crew, "reroll") == [[9, 10, 12]]
    assert found(crew, "undone-roll") == [[13, 14]]
    assert found(crew, "ruling") == [[9, 15]]
    assert found(crew, "reroll", "--at 10") == [[9, 10]]
    assert crew("audit --at 13")


def test_secrets_change_no_players_audit(crew):
    crew("roll Diane 2", "reroll 9")
    before = crew("audit --as Diane")
    crew("roll Diane 3 --secret", "reroll 11", "undo 11", *["pay Johnson Harry 5"] * 2)
    crew("roll Diane 3 --secret", "overrule 16 roll=0")
    assert crew("audit --as Diane") == before
    assert "Entry 9 was rerolled once" in before


def test_a_long_list_is_cut_short_only_for_the_eye(crew):
    crew("run -", input="pay Johnson Diane 5\n" * 14)
    assert "3 more" in crew("audit")
    assert crew("audit --all").count("Booked twice") == len(found(crew, "double-entry")) == 13


def test_a_gap_that_an_import_booked(crew, tmp_path):
    rows = "date,character,amount,note\n2055-01-02,Vlad,-50700,van\n"
    (tmp_path / "log.csv").write_text(rows, encoding="utf-8")
    crew("import csv log.csv --book-gaps")
    (row,) = crew.json("audit")
    assert (row["check"], row["names"], row["amount"]) == ("unexplained", ["Vlad"], "700.00")


def test_karma_awarded_twice(crew):
    crew("karma award Diane Harry 4", "karma award Vlad 4", "karma award Diane 4")
    crew("karma spend Harry 1", "karma spend Harry 1", "advance 1d", "karma award Vlad 4")
    (row,) = crew.json("audit")
    assert (row["entries"], row["names"], row["amount"]) == ([9, 11], ["Diane"], None)
    assert row["what"] == "Booked twice: 4 karma to Diane."


def test_a_job_paid_twice_is_one_finding(crew):
    crew(*["job pay Johnson Diane --each 500 --karma 3"] * 2)
    (row,) = crew.json("audit")
    assert row["what"] == "Booked twice: Johnson to Diane, ¥500; 3 karma to Diane."
    assert row["amount"] == "500.00"


def test_a_debt_is_overdue_from_the_day_after_its_date_until_it_is_paid(crew):
    crew("loan Harry Diane 2000 --due 2055-01-10", "loan Vlad Diane 70", "advance 9d")
    assert found(crew, "overdue") == []
    crew("advance 1d", "repay Diane Harry 500")
    (row,) = crew.json("audit")
    assert (row["entries"], row["amount"]) == ([9], "1500.00")
    assert row["what"] == "Diane still owes Harry ¥1,500, due 2055-01-10."
    assert found(crew, "overdue", "--as Vlad") == []
    crew("repay Diane Harry")
    assert crew("audit") == "Nothing to report.\n"


@pytest.mark.parametrize(
    ("dirty", "drop"),
    [(0, None), (8_000, None), (8_000.01, 1), (10_000, 1), (10_000.01, None), (40_001, 1),
     (80_001, 2), (250_000, 2), (800_001, 2), (1_000_001, None)],
)  # fmt: skip
def test_dirty_money_near_a_worse_police_band(table, dirty, drop):
    table("character add Diane intelligence=4 private-enterprising=3", "character add Harry")
    table("fixer start Diane --deals E2 --area D", "pay world Harry 9500 --dirty")
    table(f"account opening Diane --clean 1 --dirty {dirty}")
    rows = table.json("audit --check police-band")
    assert [(row["entries"], row["what"][-5:]) for row in rows] == [([6], f"by {drop}.")] * bool(
        drop
    )
    assert found(table, "police-band", "--as Diane") == []
