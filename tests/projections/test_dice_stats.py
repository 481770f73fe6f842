import random
from fractions import Fraction
from itertools import product
from math import exp

import pytest

from nuyen.projections.audit.fairness import evidence, verdict


@pytest.fixture
def crew(table):
    table("character add Diane edge=3", "character add Harry")
    return table


def sets(table, options=""):
    return {(s["name"], s["source"], s["die"]): s for s in table.json(f"dice-stats {options}")}


def faces(table, die="d6", options=""):
    return sets(table, options)["Diane", "typed", die]["faces"]


def thrown(rng, weights, dice):
    rolled = rng.choices(range(len(weights)), weights, k=dice)
    return [rolled.count(face) for face in range(len(weights))]


@pytest.mark.parametrize(("sides", "dice"), [(6, 4), (3, 6), (10, 3)])
def test_the_bet_is_exactly_fair_on_fair_dice(sides, dice):
    """Mean 1 over every possible throw is what bounds the false alarms."""
    throws = product(range(sides), repeat=dice)
    total = sum(Fraction(exp(evidence([t.count(f) for f in range(sides)]))) for t in throws)
    assert float(total / sides**dice) == pytest.approx(1)


def test_looking_after_every_session_seldom_raises_a_false_alarm():
    rng, alarms = random.Random(1), 0
    for _ in range(300):
        counts, verdicts = [0] * 6, set()
        for _ in range(20):
            counts = [a + b for a, b in zip(counts, thrown(rng, [1] * 6, 40), strict=True)]
            verdicts.add(verdict(counts))
        alarms += "suspect" in verdicts
    assert alarms <= 0.05 * 300


@pytest.mark.parametrize(
    ("weights", "dice"),
    [([2, 2, 2, 2, 2, 5], 240), ([1, 1, 1, 1, 2, 2], 240), ([11, 11, 11, 11, 18, 18], 600)],
)
def test_loaded_dice_are_caught_among_eight_sets(weights, dice):
    rng = random.Random(2)
    assert sum(verdict(thrown(rng, weights, dice), 8) == "suspect" for _ in range(200)) >= 160


def test_a_lucky_handful_is_too_few_and_a_long_run_is_not():
    assert verdict([0, 0, 0, 0, 0, 3]) == verdict([1, 0, 1, 1, 3, 4]) == "too-few"
    assert verdict([0, 0, 0, 0, 0, 20]) == "suspect"
    assert verdict([40] * 5 + [39]) == "too-few"
    assert verdict([40] * 6) == "no-sign"


def test_an_exploded_die_is_each_of_its_throws(crew):
    crew("roll Diane 3 --system sr2 --dice 2,9,13", "roll Diane 1 --system sr2 --target 4 --dice 6")
    assert faces(crew) == [1, 1, 1, 0, 0, 4]


def test_each_kind_of_die_is_counted_apart(crew):
    crew("roll Diane 2 --system exalted --dice 10,7", "roll Diane 2 --system fate --dice +,+,0,-")
    crew("roll Diane 5 --hits 2", "roll Diane 8 --buy-hits")
    assert faces(crew, "d10") == [0, 0, 0, 0, 0, 0, 1, 0, 0, 1]
    assert faces(crew, "fate") == [1, 1, 2]
    assert len(sets(crew)) == 2


def test_edge_dice_go_to_whoever_threw_them(crew):
    crew("roll Diane 3 --edge second-chance --dice 1,2,5 --dice roll-edge=4,4")
    crew("roll Diane 3 --edge second-chance --dice 3,3,3")
    assert faces(crew) == [1, 1, 3, 2, 1, 0]
    assert sets(crew)["Diane", "generated", "d6"]["dice"] == 3
    assert sets(crew, "--as Diane") == sets(crew)


def test_a_rerolled_throw_counts_once_beside_the_new_one(crew):
    crew("roll Diane 2 --dice 1,2", "reroll 4 --dice 5,6", "undo", "redo")
    assert faces(crew) == [1, 1, 0, 0, 1, 1]
    assert sets(crew)["Diane", "typed", "d6"]["discarded"] == 1


def test_a_resized_pool_is_no_new_throw(crew):
    crew("roll Diane 3 --dice 1,2,3", "roll Diane 5 --replace 4", "roll Diane 2 --replace 4")
    assert faces(crew) == [1, 1, 1, 0, 0, 0]
    assert sets(crew)["Diane", "generated", "d6"]["dice"] == 2


def test_undone_dice_count_unless_they_are_typed_again(crew):
    crew("roll Diane 2 --dice 1,2", "undo", "roll Diane 2 --limit 1 --dice 1,2")
    crew("roll Diane 1 --dice 4", "undo")
    assert faces(crew) == [1, 1, 0, 1, 0, 0]


def test_secret_dice_stay_out_of_a_players_count(crew):
    crew("roll Diane 2 --dice 1,2")
    before = crew("dice-stats --as Diane")
    crew("roll Diane 3 --dice 6,6,6 --secret", "roll Harry 4")
    assert crew("dice-stats --as Diane") == before


def test_naming_a_suspect_does_not_sharpen_the_test(crew):
    crew("roll Diane 24 --dice " + ",".join("6" * 24), "roll Harry 9 --against 3")
    assert list(sets(crew, "diane").values()) == [sets(crew)["Diane", "typed", "d6"]]
    assert "6 came up 24 times where 4 were due" in crew("dice-stats")
    assert "the GM" in crew("dice-stats")
