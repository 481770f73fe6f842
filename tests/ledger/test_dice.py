"""The four dice systems, the fairness of generated dice, and the odds against brute force."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest

from nuyen.events.entry import Given
from nuyen.ledger.cup import Dice
from nuyen.ledger.odds import odds


@pytest.fixture
def table(table):
    table("character add Diane edge=2", "character add Jinx gremlins=2")
    return table


@pytest.mark.parametrize(
    ("line", "result", "mishap"),
    [
        ("Diane 4 --dice 5,6,4,1", 2, None),
        ("Diane 4 --dice 5,6,5,5 --limit 3", 3, None),
        ("Diane 4 --dice 1,1,5,2", 1, None),
        ("Diane 4 --dice 1,1,1,5", 1, "glitch"),
        ("Diane 3 --dice 1,1,4", 0, "critical-glitch"),
        ("Jinx 6 --dice 1,1,5,2,2,2", 1, "glitch"),
        ("Jinx 2 --dice 5,2", 1, None),
        ("Diane 0", 0, None),
        ("Diane 11 --buy-hits", 2, None),
        ("Diane 1 --specialised --modifier -1 --dice 5,5", 2, None),
        ("Diane 2 --limit 1 --edge push --dice 6,5,2,2 --dice roll-edge=6,5", 4, None),
        ("Diane 3 --limit 2 --edge second-chance --dice 1,1,5 --dice roll-edge=5,6", 2, "glitch"),
        ("Diane 3 --edge close-call --dice 1,1,5", 1, None),
        ("Diane 3 --edge close-call --dice 1,1,2", 0, "glitch"),
        ("Diane 2 --limit 2 --skill 1 --helper 2 --dice helper-1=5,5 --dice 5,5,5", 3, None),
        ("Diane 1 --limit 1 --helper 3 --dice helper-1=1,1,5 --dice 5,5", 1, None),
        ("Diane 3 --system sr2 --target 5 --dice 6,5,4", 2, None),
        ("Diane 2 --system sr2 --target 8 --dice 6+1,6+6+2", 1, None),
        ("Diane 2 --system sr2 --target -3 --dice 1,1", 0, "all-ones"),
        ("Diane 3 --system sr2 --dice 2,9,5", 9, None),
        ("Diane 4 --system exalted --dice 6,7,10,1", 3, None),
        ("Diane 2 --system exalted --dice 6,1", 0, "botch"),
        ("Diane 3 --system fate --dice +,+,-,0", 4, None),
    ],
)
def test_scoring(table, line, result, mishap):
    roll = table.entry(f"roll {line}")["rolls"]["roll"]
    assert (roll["result"], roll.get("mishap")) == (result, mishap)


def test_an_extended_test_loses_a_die_a_roll_and_all_on_a_critical_glitch(table):
    start = "roll Diane 3 --extended --threshold 3 --dice 5,5,2"
    assert table.entry(f"{start} --dice roll-2=2,3 --dice roll-3=6")["events"][0]["passed"]
    assert table.entry(f"{start} --dice roll-2=1,1")["events"][0]["hits"] == 0
    glitch = "roll Diane 3 --extended --threshold 9 --glitch-costs --dice 5,5,5 --hits roll-3=0"
    assert table.entry(f"{glitch} --dice roll-2=5,2")["events"][0]["hits"] == 4
    glitch = "roll Diane 3 --extended --threshold 9 --glitch-costs --dice 5,1,1 --dice setback-1=4"
    assert table.entry(f"{glitch} --hits roll-2=2 --hits roll-3=0")["events"][0]["hits"] == 2


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Diane 3 --dice 1,2", "takes 3 dice, not 2"),
        ("Diane 1 --dice 7", "cannot show 7"),
        ("Diane 1 --system sr2 --dice 6", "rolled on"),
        ("Diane 1 --system sr2 --target 7 --dice 6", "rolled on"),
        ("Diane 1 --system sr2 --dice 5+3", "only a 6"),
        ("Diane 2 --hits 3", "cannot come to 3"),
        ("Diane 2 --dice police=1,2", "No police roll"),
        ("Diane 201", "200"),
        ("Jinx 2 --edge push", "0 Edge"),
        ("Diane 2 --system fate --limit 2", "takes no --limit"),
    ],
)
def test_refusals(table, line, words):
    assert words in table.refused(f"roll {line}")


def test_a_dry_run_shows_odds_and_no_dice(table):
    roll = table.entry("roll Diane 2 --threshold 2 --dry-run")["rolls"]["roll"]
    assert (roll["dice"], "result" in roll) == ([], False)
    assert roll["odds"]["success"] == pytest.approx(1 / 9)


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_generated_dice_are_fair_and_independent():
    """Bounds are the 99.9% points of chi-square. A plain `byte % 6` would fail the first."""
    rolls = [Dice("7", number).sum("roll", "", 200).dice for number in range(1_500)]
    assert chi_square(Counter(die for roll in rolls for die in roll), 6) < 20.52
    assert (
        chi_square(Counter(pair for r in rolls for pair in zip(r[::2], r[1::2], strict=True)), 36)
        < 66.62
    )
    across = (
        pair for one, other in list(pairwise(rolls))[::2] for pair in zip(one, other, strict=True)
    )
    assert chi_square(Counter(across), 36) < 66.62
    tens = Counter(die for n in range(150) for die in Dice("7", n).sum("roll", "", 200, 10).dice)
    assert chi_square(tens, 10) < 27.88


def exploding(depth):
    """Each total of a die with its chance, the last lumping all that go deeper."""
    totals = [
        (6 * n + face, Fraction(1, 6 ** (n + 1))) for n in range(depth) for face in range(1, 6)
    ]
    return [*totals, (6 * depth + 1, Fraction(1, 6**depth))]


def plain(faces):
    return [(face, Fraction(1, len(faces))) for face in faces]


D6 = plain(range(1, 7))


@pytest.mark.parametrize(
    ("die", "pool", "throw"),
    [
        (D6, 4, lambda d: d.sr5("r", "", ("", 4), threshold=2)),
        (D6, 4, lambda d: d.sr5("r", "", ("", 4), limit=2, threshold=3, gremlins=1)),
        (D6, 3, lambda d: d.sr5("r", "", ("", 3), edge="close-call")),
        (D6, 2, lambda d: d.sum("r", "", 2)),
        (exploding(2), 3, lambda d: d.sr2("r", "", ("", 3), target=9)),
        (exploding(2), 2, lambda d: d.sr2("r", "", ("", 2), target=7)),
        (exploding(3), 2, lambda d: d.open_ended("r", "", ("", 2))),
        (plain(range(1, 11)), 3, lambda d: d.exalted("r", "", ("", 3), difficulty=2)),
        (plain([-1, 0, 1]), 4, lambda d: d.fate("r", "", ("", 2), against=3)),
    ],
)
def test_odds_equal_brute_force(die, pool, throw):
    thrown = []
    for faces in product(die, repeat=pool):
        chance = Fraction(1)
        for _, one in faces:
            chance *= one
        thrown.append((throw(Dice("", 1, [Given("r", tuple(face for face, _ in faces))])), chance))
    exact = odds(thrown[0][0])
    for result, chance in exact.at_least.items():
        assert chance == sum(p for roll, p in thrown if roll.result >= result)
    assert exact.mishap == sum(p for roll, p in thrown if roll.mishap)
    assert exact.success in (None, sum(p for roll, p in thrown if roll.passed))


@pytest.mark.parametrize("edge", ["push", "second-chance"])
def test_odds_with_edge_equal_a_walk_over_every_face(edge):
    def chance(fresh, again, needed):
        if needed <= 0 or not fresh + again:
            return Fraction(needed <= 0)
        if again:
            return sum(chance(fresh, again - 1, needed - (face > 4)) for face in range(1, 7)) / 6
        return (
            sum(
                chance(
                    fresh - 1 + (edge == "push" and face == 6),
                    edge != "push" and face < 5,
                    needed - (face > 4),
                )
                for face in range(1, 7)
            )
            / 6
        )

    exact = odds(Dice("", 1).sr5("r", "", ("", 2), edge=edge))
    assert [exact.at_least.get(n, 0) for n in range(5)] == [chance(2, 0, n) for n in range(5)]
