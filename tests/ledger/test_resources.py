"""Exalted's Resources. The campaign starts on 1 January, and Peleps deals with 7 dice."""

from datetime import datetime, timedelta

import pytest

BOTCH = "--dice 1,2,2,2,2,2,2"


def day(days):
    return (datetime(2055, 1, 1) + timedelta(days)).isoformat(timespec="minutes")


@pytest.fixture(autouse=True)
def peleps(table):
    table("character add Peleps resources=3 charisma=3 bureaucracy=4")


def means(table, *keys):
    shown = table.json("resources show Peleps")
    return tuple(shown[key] for key in keys or ("resources", "purses"))


def roll(table, line):
    return table.entry(f"resources {line} --dry-run")["rolls"]["roll"]


def test_five_dice_decide_whether_it_is_for_sale(table):
    assert "is for sale" in table("resources for-sale Jade --cost 3 --dice 10,7,6,1,1")
    assert "not for sale" in table("resources for-sale Jade --cost 4 --dice 10,7,6,1,1")


def test_the_town_moves_the_difficulty(table):
    towns = {
        "49": 5, "50": 4, "499": 4, "500": 3, "9999": 3, "10,000": 2, "100000": 2, "299999": 2,
        "300000": 1, "2000000": 1, "hamlet": 5, "small-town": 4, "Large-City": 1,
    }  # fmt: skip
    for town, difficulty in towns.items():
        assert roll(table, f"find Peleps Jade --cost 3 --town {town}")["threshold"] == difficulty
    assert roll(table, "find Peleps Rice --cost 1 --town large-city")["threshold"] == 1
    assert "hamlet" in table.refused("resources find Peleps Rice --cost 1 --town hamlett")


def test_the_pool_follows_the_law_and_the_best_background(table):
    table("character set Peleps manipulation=4 larceny=1 influence=1 connections=3 backing=5")
    assert roll(table, "find Peleps Jade --cost 3")["pool"] == 7
    assert roll(table, "find Peleps Jade --cost 3 --illegal")["pool"] == 5
    both = "--using influence --using connections"
    assert roll(table, f"find Peleps Jade --cost 3 {both}")["pool"] == 10
    assert "influence or" in table.refused("resources find Peleps Jade --cost 3 --using backing")
    assert roll(table, "raise Peleps")["pool"] == 8
    assert roll(table, "raise Peleps --using connections --using backing")["pool"] == 13


def test_buying_below_at_and_above_the_rating(table):
    table("resources buy Peleps Wine --cost 2")
    assert means(table) == (3, [])
    assert "purse of 4" in table.refused("resources buy Peleps Ship --cost 4")
    table("resources buy Peleps Horse --cost 3")
    assert means(table) == (2, [])


def test_the_smallest_purse_that_fits_is_spent_only_when_needed(table):
    table(*(f"resources purse add Peleps {rating}" for rating in (5, 2, 4)))
    table("resources buy Peleps Wine --cost 2", "resources buy Peleps Horse --cost 3")
    assert means(table) == (3, [2, 5])
    table.refused("resources buy Peleps Horse --cost 3 --purse 2")
    table("resources buy Peleps Horse --cost 3 --no-purse", "resources buy Peleps Ship --cost 5")
    assert means(table) == (2, [2])


@pytest.mark.parametrize(("hits", "weeks"), [(3, 6), (4, 5), (8, 1), (14, 1)])
def test_a_purse_is_usable_when_its_deals_are_done(table, hits, weeks):
    table(f"resources raise Peleps --hits {hits}", f"advance {7 * weeks - 1}d")
    assert means(table) == (3, [3])
    assert day(7 * weeks)[:10] in table.refused("resources buy Peleps Horse --cost 3")
    table("advance 1d", "resources buy Peleps Horse --cost 3")
    assert means(table) == (3, [])


@pytest.mark.parametrize(("rating", "days"), [(1, 7), (2, 14), (3, 28), (4, 84), (5, 425)])
def test_a_failure_takes_the_full_time_and_then_strains(table, rating, days):
    table(f"character set Peleps resources={rating}", "resources raise Peleps --hits 0")
    ends = 14 * rating + days
    assert means(table, "resources", "strains") == (rating, [{"penalty": 1, "until": day(ends)}])
    table(f"advance {ends - 1}d")
    assert roll(table, "raise Peleps")["threshold"] == rating + 1
    table("advance 1d")
    assert roll(table, "raise Peleps")["threshold"] == rating
    assert table.json("due") == []


def test_strains_add_up_and_a_botch_costs_a_dot(table):
    table("resources raise Peleps --hits 3", "resources raise Peleps --hits 3")
    assert means(table) == (3, [3])
    assert roll(table, "raise Peleps")["threshold"] == 5
    table(f"resources raise Peleps {BOTCH}")
    assert means(table) == (2, [3])


@pytest.mark.parametrize(("bureaucracy", "cap"), [(0, 1), (1, 1), (2, 2)])
def test_bureaucracy_caps_the_purses(table, bureaucracy, cap):
    table(f"character set Peleps bureaucracy={bureaucracy}")
    table(*["resources raise Peleps --hits 6"] * cap)
    assert "no more purses" in table.refused("resources raise Peleps")


def test_failing_with_backing_costs_a_dot_for_the_length_of_the_strain(table):
    table("character set Peleps backing=2", "resources raise Peleps --using backing --hits 1")
    for wait, pool in [("42d", 8), ("27d", 8), ("1d", 9)]:
        table(f"advance {wait}")
        assert roll(table, "raise Peleps --using backing")["pool"] == pool


@pytest.mark.parametrize(
    ("dice", "after", "penalty"),
    [("--hits 5", (2, [4]), 1), ("--hits 4", (3, []), 5), (BOTCH, (1, []), 5)],
)
def test_pushing(table, dice, after, penalty):
    table(f"resources raise Peleps --push {dice}")
    assert means(table) == after
    assert means(table, "strains") == ([{"penalty": penalty, "until": day(7 + 84)}],)
    assert roll(table, "raise Peleps")["threshold"] == after[0] + penalty


def test_the_ends_of_the_scale(table):
    table("character set Peleps resources=5", "resources purse add Peleps 6")
    for line in ("raise Peleps --push", "make-money Peleps", "invest Peleps"):
        assert "Resources 5" in table.refused(f"resources {line}")
    table("character set Peleps resources=1", f"resources raise Peleps --push {BOTCH}")
    assert means(table) == (0, [6])
    assert "no Resources" in table.refused("resources raise Peleps")
    table("resources make-money Peleps --hits 5", "advance 4w")
    assert means(table, "resources", "banked_successes") == (0, 4)
    table("resources make-money Peleps --hits 2")
    assert means(table, "resources", "banked_successes") == (1, 0)


@pytest.mark.parametrize(("setting", "banked"), [("surplus", 2), ("all", 5)])
def test_successes_spent_on_time_are_not_banked(table, setting, banked):
    table(f"rule set resources.banked {setting}", "resources make-money Peleps --hits 7 --hurry 2")
    assert means(table, "banked_successes", "trading_until") == (banked, day(14))
    assert "2055-01-15" in table.refused("resources make-money Peleps")
    table("advance 2w", "resources make-money Peleps --hits 2 --hurry 3")
    assert means(table, "banked_successes", "trading_until") == (banked, day(42))
    table("advance 4w", f"resources make-money Peleps {BOTCH}")
    assert means(table, "resources", "banked_successes") == (3, 0)


def test_the_fourth_dot_takes_fifteen_successes(table):
    for hits, rating in [(10, 3), (10, 3), (4, 4)]:
        table(f"resources make-money Peleps --hits {hits}", "advance 4w")
        assert means(table, "resources") == (rating,)


@pytest.mark.parametrize(("purse", "hits", "after"), [(5, 1, 4), (5, 0, 3), (4, 3, 4), (4, 2, 3)])
def test_an_invested_purse_is_gone_either_way(table, purse, hits, after):
    table("resources purse add Peleps 3")
    table.refused("resources invest Peleps")
    table(f"resources purse add Peleps {purse}", f"resources invest Peleps --hits {hits}")
    assert means(table) == (after, [3])


def test_rerolling_the_purse_away_makes_the_purchase_cost_a_dot(table):
    table("resources raise Peleps --hits 3", "advance 6w", "resources buy Peleps Horse --cost 3")
    table("reroll 3 --dice 2,2,2,2,2,2,2")
    assert means(table) == (2, [])


def test_undoing_an_invested_purse_is_a_conflict(table):
    table("resources purse add Peleps 5", "resources invest Peleps")
    assert "larger than" in table.refused("undo 3")


def test_one_players_means_are_not_anothers_business(table):
    table("character add Diane")
    assert "resources" not in table.json("status")
    before = table("status --as Diane"), table("log --as Diane")
    table("resources raise Peleps --hits 3")
    assert (table("status --as Diane"), table("log --as Diane")) == before
    table.refused("resources show Peleps --as Diane")
    assert table.json("resources show Peleps --as Peleps")["purses"] == [3]


def test_a_kept_loss_of_a_dot_that_was_never_had_leaves_nothing_to_raise_from(table):
    table("character set Peleps resources=1", "resources buy Peleps Mule --cost 1")
    table("character set Peleps resources=0 --replace 3 --keep all")
    assert "no Resources" in table.refused("resources raise Peleps")
