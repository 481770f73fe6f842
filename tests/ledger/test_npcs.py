import csv
import random
import re
from collections import Counter

import pytest

from nuyen.ledger.npcs import stats

# Stance, scores and bonuses of the eight characters that the rules print.
PRINTED = [
    ("determined", (12, 13, 12, 10, 8, 14),
     "athletics+2 handle-animal+4 leadership+5 negotiate+4 stamina+2 survivalist+2"),
    ("determined", (10, 13, 10, 11, 13, 13),
     "handle-animal+4 heal+3 leadership+2 negotiate+3 perception+3 stamina+1"),
    ("tough", (10, 11, 16, 10, 10, 9),
     "athletics+1 intimidate+2 leadership+0 mechanic+1 stamina+6 survivalist+5"),
    ("tough", (17, 10, 10, 6, 10, 13),
     "athletics+4 intimidate+4 leadership+2 mechanic+1 stamina+1 survivalist+1"),
    ("fast", (12, 10, 11, 13, 15, 7),
     "acrobatics+3 athletics+4 criminal+2 heal+3 perception+4 stealth+2"),
    ("fast", (10, 16, 10, 10, 10, 10),
     "acrobatics+6 athletics+1 criminal+5 drive+4 leadership+1 stealth+5"),
    ("vulnerable", (11, 10, 9, 13, 10, 15),
     "computers+2 handle-animal+5 leadership+4 negotiate+4 profession+5 sciences+3"),
    ("vulnerable", (10, 10, 10, 16, 10, 10),
     "academics+6 computers+6 electronics+5 handle-animal+2 heal+2 sciences+7"),
]  # fmt: skip
RANKS = ["123211", "321221", "121132", "111111", "332122", "312112", "132232", "332224"]
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
PRICES = dict(zip(range(7, 19), (-4, -2, -1, 0, 1, 2, 3, 5, 7, 10, 13, 17), strict=True))
SKILLS = "acrobatics=3 athletics=1 criminal=2 drive=1 leadership=1 stealth=2"
ELI = f"npc add Eli dex=16 {SKILLS}"


def pairs(names, values):
    return " ".join(f"{name}={value}" for name, value in zip(names, values, strict=True))


@pytest.mark.parametrize("turn", range(8))
def test_a_printed_example_can_be_entered_as_ranks_or_as_bonuses(table, turn):
    stance, scores, printed = PRINTED[turn]
    bonuses = {skill: int(n) for skill, n in re.findall(r"(\S+)\+(\d)", printed)}
    table(f"npc add A {pairs(ABILITIES, scores)} {pairs(bonuses, RANKS[turn])}")
    table(f"npc add B {pairs(ABILITIES, scores)} {printed.replace('+', '=+')} --bonuses")
    first, second = table.json("npc list")
    assert (first["stance"], first["bonuses"]) == (stance, bonuses)
    assert first["unspent"] == (turn == 4)
    assert first == second | {"name": "A"}


def rolled(rng, points):
    scores = stats.scores_from([rng.randint(1, 20) for _ in range(6)], points)
    return scores, stats.ranks_from([rng.randint(1, 100) for _ in range(6)], scores)


@pytest.mark.parametrize("points", [0, 1, 5, 10, 11, 15, 20, 25, 37, 59, 60])
def test_generated_npcs_are_legal(points):
    rng = random.Random(points)
    for scores, ranks in (rolled(rng, points) for _ in range(25)):
        assert sum(PRICES[score] for score in scores.values()) == points
        assert max(scores.values()) - min(scores.values()) >= 3
        assert len(ranks) == 6 and set(ranks.values()) <= {1, 2, 3, 4}
        assert sum(ranks.values()) == scores["int"]


def test_generated_npcs_vary_and_their_skills_fit():
    rng = random.Random(1)
    made = [rolled(rng, 10) for _ in range(400)]
    stances = Counter(stats.stance(scores) for scores, _ in made)
    assert len(stances) == 4 and min(stances.values()) > 50
    assert len({tuple(scores.values()) for scores, _ in made}) > 370
    assert len({skill for _, ranks in made for skill in ranks}) == 19
    means = [sum(scores[ability] for scores, _ in made) / 400 for ability in ABILITIES]
    assert max(means) - min(means) < 0.7  # five standard errors
    stealthy = [scores["dex"] for scores, ranks in made if "stealth" in ranks]
    assert sum(stealthy) / len(stealthy) > 12.5


@pytest.mark.parametrize(
    ("ability", "stance"),
    list(
        zip(ABILITIES, ["tough", "fast", "tough", "vulnerable", "fast", "vulnerable"], strict=True)
    ),
)
def test_a_stance_takes_a_score_of_15(ability, stance):
    plain = dict.fromkeys(ABILITIES, 10)
    assert stats.stance(plain | {ability: 14}) == "determined"
    assert stats.stance(plain | {ability: 15}) == stance


def test_typed_dice_shape_the_npc_and_a_reroll_can_be_undone(table):
    entry = table.entry("npc generate Ada --dice 1,1,1,1,1,20")
    assert list(entry["rolls"]) == ["abilities", "skills"]
    first = table.json("npc show Ada")
    assert first["stance"] == "vulnerable" and first["abilities"]["cha"] >= 15
    table("reroll 2 --dice 20,1,1,1,1,1")
    assert table.json("npc show Ada")["stance"] == "tough"
    table("undo")
    assert table.json("npc show Ada") == first
    assert "single dice" in table.refused("npc generate Bo --hits 30")


def test_numbered_npcs_can_be_named_and_keep_their_stats(table):
    table("npc generate --count 2", "npc generate")
    before = table.json('npc show "NPC 2"')
    table("npc generate Ada --replace 3")
    assert [row["name"] for row in table.json("npc list")] == ["Ada", "NPC 1", "NPC 3"]
    assert table.json("npc show ada") == before | {"name": "Ada"}


def test_the_list_is_a_spreadsheet(table):
    table(ELI, 'npc generate "=1+1"')
    formula, eli = csv.DictReader(table("npc list --format csv").splitlines())
    assert formula["name"] == "'=1+1"
    assert (eli["dex"], eli["stance"]) == ("16", "fast") and "Acrobatics +6" in eli["skills"]


@pytest.mark.parametrize(
    ("stats", "cause"),
    [
        (f"dex=17 {SKILLS}", "cost 13 points"),
        (f"dex=19 {SKILLS}", "Dex cannot be 19"),
        (f"dex=5 {SKILLS}", "Dex cannot be 5"),
        (f"int=11 {SKILLS}", "10 ranks, and Int is 11"),
        (f"{SKILLS} heal=1", "six skills, not 7"),
        (SKILLS.replace("=3", "=5"), "5 ranks in acrobatics"),
        (f"dex=12 dexterity=12 {SKILLS}", "twice"),
        ("stelth=2", "did you mean stealth"),
        ("dex=high", "whole number"),
    ],
)
def test_an_illegal_stat_block_is_refused(table, stats, cause):
    assert cause in table.refused(f"npc add Eli {stats}")


def test_advances_count_only_in_play_and_stop_at_the_pc_budget(table):
    def points():
        return table.json("npc show Eli")["points"]

    table(ELI, "npc advance", "npc promote Eli --feat Dodge")
    assert points() == 10 and table.money("Eli") == (0, 0)
    table("npc advance", "npc bench Eli", "npc advance")
    assert points() == 11 and "not in play" in table.refused("npc advance Eli")
    table("npc resume Eli", *["npc advance"] * 11)
    assert points() == 20
    table("rule set npcs.pc-points 25", "npc advance Eli eli")
    assert points() == 21


def test_raising_a_score_costs_the_difference(table):
    table(ELI)
    assert "still an NPC" in table.refused("npc raise Eli dex=17")
    table("npc promote Eli", "npc advance", "npc advance")
    assert "costs 3 in points, and Eli has 2" in table.refused("npc raise Eli dex=17")
    table("npc advance", "npc raise Eli dex=17")
    eli = table.json("npc show Eli")
    assert (eli["abilities"]["dex"], eli["unspent"], eli["points"]) == (17, 0, 13)
    assert "costs 3 in points" in table.refused("undo 4")


def test_a_promoted_npc_follows_a_rename(table):
    table(ELI, "npc promote Eli", "character rename Eli Elias", "npc feat Elias Dodge")
    assert table.json("npc show Elias")["feats"] == ["Dodge"]
    assert table.json("status")["promoted"][0]["name"] == "Elias"
    assert "already an NPC" in table.refused("npc generate Elias")


def test_players_see_the_community_but_not_a_secret_npc(table):
    table("character add Diane", ELI, "npc generate Mole --secret", "npc feat Mole Traitor")
    assert [row["name"] for row in table.json("npc list --as Diane")] == ["Eli"]
    assert "Mole" not in table("log --as Diane")
