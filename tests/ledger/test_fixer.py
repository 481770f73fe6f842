"""The fixer's tables at their boundaries, and the worked examples of the rules."""

import pytest

from nuyen.ledger.fixer.business import dealings_for

QUIET = "--hits police=0"


def start(table, options="", traits="intelligence=4 private-enterprising=3 laundering=4 sin=yes"):
    table(f"character add Diane {traits}", f"fixer start Diane --status street-dealer {options}")


def figures(table, names="status reputation police_trouble income_multiplier", options=""):
    status = table.json(f"fixer status Diane {options}")
    return tuple(status[name] for name in names.split())


def month(table, roll, police=0):
    """What the month earns. The clock then moves on."""
    before = sum(table.money("Diane"))
    table(f"fixer month Diane --hits {roll} --hits police={police}")
    earned = sum(table.money("Diane")) - before
    table("advance 1mo")
    return earned


def test_deal_factor_bands():
    assert [dealings_for(n) for n in (9, 10, 21, 22, 36, 37, 60, 61, 96, 97)] == [
        "very-poor", "poor", "poor", "average", "average", "exceptional", "exceptional",
        "incredible", "incredible", "superb",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("roll", "earned", "after"),
    [
        (3, 450, ("part-timer", 16, 2, 50)),
        (5, 712, ("street-dealer", 15, 2, 150)),
        (7, 1050, ("street-dealer", 14, 2, 150)),
        (11, 1815, ("street-dealer", 13, 2, 150)),
        (17, 3187, ("street-dealer", 12, 2, 150)),
        (26, 4875, ("established", 12, 1, 500)),
    ],
)
def test_the_six_results(table, roll, earned, after):
    start(table)
    assert (month(table, roll), figures(table)) == (earned, after)


def test_a_poor_month_lingers_and_does_not_stack(table):
    start(table)
    assert [month(table, roll) for roll in (5, 5, 8)] == [712, 712, 1140]
    assert figures(table, "reputation") == (15,)
    assert (month(table, 11), figures(table, "reputation")) == (1815, (13,))


def test_a_slump_lifts_after_the_good_month_is_paid(table):
    start(table, "--status part-timer")
    assert [month(table, 1), month(table, 1)] == [50, 30]
    assert figures(table) == ("part-timer", 20, 2, 30)
    assert (month(table, 11), figures(table)) == (363, ("part-timer", 19, 1, 50))


def test_the_top_has_floors(table):
    start(table, "--status top-dog --reputation 3 --police-trouble 0")
    month(table, 25)
    assert figures(table) == ("top-dog", 2, 0, 10_000)


@pytest.mark.parametrize(("reputation", "factor"), [(11, 13), (10, 15), (6, 15), (5, 17)])
def test_reputation_and_teds_missing_associate(table, reputation, factor):
    traits = "intelligence=4 private-enterprising=2 equipment-acquisition=5"
    start(table, f"--associates 3 --reputation {reputation}", traits)
    assert table.entry("fixer month Diane --dice 1,5")["workings"]["deal-factor"]["total"] == factor


def test_defaulting_concentrating_and_legal_goods(table):
    start(table, "--deals legal", "intelligence=4 charisma=2")
    assert month(table, 13) == 1350 == table.money("Diane")[0]
    rolls = table.entry("fixer acquire Diane Deck --availability 5")["rolls"]
    assert [(roll["pool"], roll["target"]) for roll in rolls.values()] == [(2, 9)]
    table("character set Diane private-enterprising=2 private-enterprising:electronics=5")
    assert figures(table, "weekly_hours") == (36,)
    assert table.entry("fixer month Diane")["rolls"]["business"]["pool"] == 5


def test_creation_costs_and_first_rent(table):
    start(table, "--status established --lifestyle middle --deals legal")
    table("account opening Diane --clean 20k", "fixer close Diane", "advance 1mo")
    assert table.money("Diane") == (16_000, 0)
    table("advance 1mo")
    assert table.money("Diane") == (11_000, 0)
    table("character add Ted intelligence=3", "account opening Ted --clean 60k")
    table("fixer start Ted --status established --lifestyle middle --network --charge")
    assert table.money("Ted") == (5_000, 0)


def test_workers_hours_and_wages(table):
    start(table, traits="intelligence=4 private-enterprising=4 equipment-acquisition=4")
    table("fixer hire Diane Mouse --pe 5 --ea 3")
    assert figures(table, "weekly_hours own_hours wages break_even_roll") == (60, 39, "630.00", 5)
    assert [month(table, 8), month(table, 4)] == [570, 0]
    assert "0 to 21" in table.refused("fixer hours Diane Mouse 22")
    table("fixer hours Diane Mouse 10", "rule set fixer.wages four-times")
    assert figures(table, "own_hours wages") == (50, "1200.00")
    table("fixer hire Diane A --pe 1", "fixer hire Diane B --pe 1")  # 6.25 hours each
    assert figures(table, "own_hours") == (37,)
    table("fixer hire Diane C --pe 9")
    assert figures(table, "own_hours") == (6,)


def test_the_crew_is_idle_until_given_hours(table):
    start(table, "--network", "intelligence=4 private-enterprising=7")
    assert figures(table, "own_hours overworked") == (121, True)
    table("fixer hours Diane crew all")
    assert figures(table, "own_hours overworked") == (49, False)


def test_police_targets(table):
    start(table, "--lifestyle low", "intelligence=4")

    def target(*lines):
        table(*lines)
        return figures(table, "police_target")[0]

    table("pay world Diane 1 --dirty")
    bases = {
        12: "legal", 11: "E1", 10: "A B C M1 A,legal", 9: "D E BA CA A,B A,B,C",
        8: "F K E2 A,B,C,M1", 7: "CD M2", 6: "G H I J L BB BC CB CC", 5: "E3", 3: "M3",
    }  # fmt: skip
    for base, deals in bases.items():
        assert {target(f"fixer set Diane --deals {one}") for one in deals.split()} == {base}
    table("fixer set Diane --deals legal")
    areas = [target(f"fixer set Diane --area {a}") for a in ("AAA", "AA", *"ABCEZD")]
    assert areas == [6, 6, 6, 10, 11, 16, 20, 12]
    homes = "street", "squatter", "middle", "high", "luxury", "low"
    assert [target(f"lifestyle set Diane {home} --paid-through 2055-01") for home in homes] == [
        18,
        14,
        12,
        14,
        18,
        12,
    ]
    assert [target(f"character set Diane sin={sin}") for sin in ("yes", "fake")] == [10, 12]
    tops = 0, 10_000, 50_000, 100_000, 250_000, 1_000_000
    bands = [target(f"overrule Diane dirty={top}{over}") for top in tops for over in ("", ".01")]
    assert bands == [14, 12, 12, 11, 11, 10, 10, 8, 8, 6, 6, 4]


@pytest.mark.parametrize(
    ("setting", "watch"),
    [("new-tier", [0, 1, 0, 2, 1, 0, 4, 3]), ("any-success", [0, 1, 1, 2, 2, 2, 4, 3])],
)
def test_surveillance(table, setting, watch):
    start(table, "--police-trouble 4")
    table(f"rule set fixer.surveillance {setting}")
    for found, dice in zip((1, 1, 2, 1, 1, 3, 1, 0), watch, strict=True):
        month(table, 9, found)
        assert figures(table, "surveillance_dice") == (dice,)


def test_arrest_prison_and_informing(table):
    start(table, "--status johnson --police-successes 14 --deals M3 --area A")
    table("advance 6mo")
    assert table.json("status")["game_time"] < "2055-07"
    secrets = "police_successes surveillance_dice arrested police_target"
    assert figures(table, secrets, "--as Diane") == (None,) * 4
    assert figures(table, "arrested") == (True,)
    assert "arrest" not in table("log --as Diane") + table("status --as Diane")
    table("fixer arrest Diane")
    assert figures(table, "arrested", "--as Diane") == (True,)
    table("fixer outcome Diane prison --months 2")
    assert figures(table, "police_successes arrested") == (0, False)
    assert "in prison" in table.refused("fixer month Diane")
    assert "business" not in table("advance 2mo")
    table("fixer set Diane --status johnson", "fixer arrest Diane --anyway")
    table("fixer outcome Diane informant", "fixer expose Diane", "fixer month Diane --dry-run")
    assert figures(table, "status income_multiplier") == ("street-dealer", 150)


def test_setting_only_the_tally_is_hidden(table):
    start(table)
    seen = table("log --as Diane")
    table("fixer set Diane --police-successes 3")
    assert table("log --as Diane") == seen


@pytest.mark.parametrize(
    ("line", "money"),
    [
        ("all --hits 1", (1_500, 0)),
        ("50% --hits 4", (3_000, 5_000)),
        ("all --via Bank --hits 4", (5_000, 0)),
        ("all --via Bank --skill 7 --hits 7", (8_000, 0)),
        ("333 --hits 1", (49, 9_667)),
        ("all --via Bank --hits 0", (0, 10_000)),
    ],
)
def test_anyone_launders_from_all_accounts(table, line, money):
    table("character add Diane laundering=4", "outsider add Bank", "account add Diane:stick")
    table("pay world Diane 100 --dirty", "pay world Diane:stick 9900 --dirty")
    table(f"launder Diane {line}")
    assert table.money("Diane") == money
    assert "already laundered" in table.refused("launder Diane all")


def test_all_ones_bring_the_police_at_once(table):
    start(table, "--surveillance-dice 2")
    table("pay world Diane 1000 --dirty", "rule set fixer.failed-laundering lost")
    rolls = table.entry(f"launder Diane all --modifier -1 --dice 1,1,1,1 {QUIET}")["rolls"]
    assert (rolls["laundering"]["target"], rolls["police"]["pool"]) == (4, 5)
    assert figures(table, "police_trouble surveillance_dice unlaundered") == (3, 2, "0.00")
    assert month(table, 7) == 997  # 28 - 2 - 6 is a poor month
    assert figures(table, "police_trouble surveillance_dice") == (2, 1)
    table("rule set fixer.laundering-targets swapped")
    assert table.entry("launder Diane all")["rolls"]["laundering"]["target"] == 6


def test_a_month_end_runs_business_then_the_order_then_rent(table):
    start(table, "--lifestyle squatter --in-play")
    table("fixer order Diane all")
    kinds = [entry["kind"] for entry in table.json("advance 1mo")]
    assert kinds[:3] == ["fixer.month", "fixer.launder", "lifestyle.rent"]


def test_a_forecast_records_nothing_and_agrees_with_the_odds(table):
    """One police die against 3 - 6 + 6 - 2 + 2 finds the last success two times in three."""
    start(table, "--police-trouble 1 --police-successes 14 --deals M3 --area A")
    before = table.rows()
    (row,) = table.json("fixer forecast Diane --months 1 --runs 600")
    assert row["arrest_chance"] == pytest.approx(2 / 3, abs=0.05)
    assert row["status_chances"]["part-timer"] == pytest.approx(1 / 8, abs=0.04)  # no die above 3
    assert table.rows() == before
    assert "--as" in table.refused("fixer forecast Diane --as Diane")


@pytest.mark.parametrize(
    ("status", "cost", "lifestyle", "row"),
    [
        ("part-timer", 0, "street", (16, 1, 50)),
        ("street-dealer", 500, "street", (14, 2, 150)),
        ("established", 1_000, "low", (10, 4, 500)),
        ("johnson", 10_000, "middle", (8, 3, 2_500)),
        ("crime-boss", 100_000, "high", (6, 2, 5_000)),
        ("top-dog", 500_000, "luxury", (5, 1, 10_000)),
    ],
)
def test_statuses(table, status, cost, lifestyle, row):
    table("character add Diane intelligence=4", "pay world Diane 600k")
    table(f"fixer start Diane --status {status} --charge")
    assert figures(table) == (status, *row)
    assert table.json("lifestyle list")[0]["lifestyle"] == lifestyle
    table("advance 1mo")
    assert table.money("Diane")[0] == 600_000 - cost
