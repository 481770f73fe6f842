from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from nuyen.ledger.crafting.odds import chances

HOUR, DAY, WEEK, MONTH = 60, 1_440, 10_080, 43_200
NAVIGATOR = "--availability 9R --price 205750"
VEST = "--availability 4 --price 500"


def quote(table, line):
    found = table.json(f"craft quote {line}")
    return found["base_threshold"], found["threshold"], found["interval_minutes"], found["cost"]


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        # The worked examples.
        ("build --availability 5R --price 725", (10, 10, HOUR, "725.00")),
        ("build --price 16000", (8, 8, WEEK, "16000.00")),
        ("build --availability - --price 25", (5, 5, 30, "25.00")),
        ("build --price 300", (6, 6, HOUR, "300.00")),
        ("build --price 16000 --faster 2", (8, 32, HOUR, "16000.00")),
        ("build --price 16000 --salvage 16000=20", (8, 8, WEEK, "12800.00")),
        ("repair --availability 5R --price 1000 --damage 20", (10, 2, DAY, "200.00")),
        ("repair --availability 5R --price 1000 --damage 20 --faster 1", (10, 4, HOUR, "200.00")),
        ("repair --price 16000 --damage 50", (8, 4, WEEK, "8000.00")),
        ("repair --price 16000 --damage 50 --faster 2", (8, 16, HOUR, "8000.00")),
        (f"tinker {VEST} --part 6=250", (4, 3, HOUR, "0.00")),
        (f"tinker {VEST} --part 6=500", (4, 3, DAY, "0.00")),
        (f"tinker {VEST} --part 6=500 --faster 2", (4, 12, 30, "0.00")),
        (f"schematics {NAVIGATOR}", (18, 8, MONTH, "0.00")),
        (f"build {NAVIGATOR}", (18, 18, MONTH, "205750.00")),
        (f"build {NAVIGATOR} --cost half", (18, 36, MONTH, "102875.00")),
        # The other jobs, and the order of rounding.
        (f"build {NAVIGATOR} --cost double", (18, 9, MONTH, "411500.00")),
        (f"improve {NAVIGATOR}", (18, 8, MONTH, "0.00")),
        (f"invent {NAVIGATOR}", (18, 18, MONTH, "0.00")),
        ("schematics --availability 10 --price 900 --faster 1", (10, 0, 0, "0.00")),
        ("schematics --availability 11 --price 900", (11, 1, HOUR, "0.00")),
        ("build --availability 3F --price 100 --cost double --faster 1", (9, 10, 30, "200.00")),
        ("build --availability 3F --price 100 --slower 1", (9, 5, DAY, "100.00")),
        ("repair --availability 3F --price 100 --damage 1 --slower 3", (9, 1, MONTH, "1.00")),
        ("build --availability 20F --price 5 --base-threshold 7 --faster 1", (7, 14, 1, "5.00")),
        ("build --price 100 --salvage 90 --salvage 40=50%", (6, 6, HOUR, "0.00")),
        (f"schematics {NAVIGATOR} --damage 50 --faster 2 --cost half", (18, 32, DAY, "0.00")),
    ],
)
def test_terms(table, line, terms):
    assert quote(table, line) == terms


def test_the_interval_steps_up_with_each_digit(table):
    steps = [10, 30, HOUR, DAY, WEEK, MONTH, MONTH]
    for digits, interval in enumerate(steps, 1):
        for price in (10 ** (digits - 1), f"{10**digits - 1}.99"):
            assert quote(table, f"invent --price {price} --pool 1")[1:3] == (digits + 3, interval)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("build --price 5 --faster 2", "Short, and cannot be 2 steps faster"),
        (f"build {NAVIGATOR} --slower 1", "Mammoth, and cannot be 1 step slower"),
        ("repair --price 5 --damage 101", "Damage cannot be 101"),
        ("build --price 5 --salvage 5=0", "percentage cannot be 0"),
        ("build --availability 4", "give --price"),
        ("build --price 5 --skill armourer", "did you mean armorer"),
    ],
)
def test_impossible_terms_are_refused(table, line, cause):
    assert cause in table.refused(f"craft quote {line}")


@cache
def throws(pool):
    """Every throw of real dice, by its hits and its ones."""
    every = product(range(1, 7), repeat=pool)
    return Counter((sum(die > 4 for die in dice), dice.count(1)) for dice in every)


def brute_force(pool, needed, limit, gremlins):
    """The chance of each way to end: a critical glitch, no dice, or finishing with so many."""
    endings = Counter()
    for (hits, ones), count in throws(pool).items():
        chance, left = Fraction(count, 6**pool), needed - min(hits, limit or hits)
        if not hits and ones and ones + gremlins > pool / 2:
            endings["critical"] += chance
        elif left <= 0:
            endings[pool] += chance
        elif pool > 1:
            for ending, later in brute_force(pool - 1, left, limit, gremlins).items():
                endings[ending] += chance * later
    return endings


@pytest.mark.parametrize(("limit", "gremlins"), [(None, 0), (2, 0), (None, 1), (1, 3)])
@pytest.mark.parametrize(("pool", "needed"), [(1, 1), (2, 4), (3, 2), (4, 5), (5, 3), (4, 10)])
def test_the_odds_match_brute_force(pool, needed, limit, gremlins):
    endings, odds = (
        brute_force(pool, needed, limit, gremlins),
        chances(pool, needed, limit, gremlins),
    )
    assert odds.critical_glitch == endings["critical"]
    for rolls, chance in enumerate(odds.finish_by):
        assert chance == sum(endings[size] for size in range(pool - rolls, pool + 1))


def test_a_quote_uses_the_crafters_pool_and_limit(table):
    table("character add Ada logic=2 hardware=2 intuition=1 willpower=1 gremlins=1")
    (odds,) = table.json("craft quote build --availability 4 --price 50 --by Ada")["odds"]
    endings = brute_force(5, 4, limit=2, gremlins=1)  # 4 dice, and one for the plans
    assert (odds["pool"], odds["critical_glitch"]) == (5, float(endings.pop("critical")))
    assert odds["finish"] == float(endings.total())
