import random

import pytest


@pytest.fixture
def crew(table):
    table("character add Diane charisma=3 edge=3", "character add Harry charisma=2")
    table("account opening Diane --clean 1000 --dirty 50", "account add Diane:stick")  # 4, 5
    table("pay Diane Diane:stick 300", "pay Diane:stick Harry 100")  # 6, 7
    return table


def turns(table, line):
    return [(row["entry"], row["before"], row["after"]) for row in table.json(f"why {line}")]


def test_a_balance_is_all_accounts_unless_one_is_picked(crew):
    assert turns(crew, "diane CLEAN") == [(4, "0.00", "1000.00"), (7, "1000.00", "900.00")]
    assert turns(crew, "Diane clean --of stick") == [(6, "0.00", "300.00"), (7, "300.00", "200.00")]
    assert turns(crew, "Diane:main clean") == [(4, "0.00", "1000.00"), (6, "1000.00", "700.00")]
    assert turns(crew, "Diane unlaundered") == turns(crew, "Diane dirty") == [(4, "0.00", "50.00")]
    assert "No entry has moved it" in crew("why Harry dirty")


def test_a_trait_shows_only_its_own_changes(crew):
    crew("character set Diane edge=4", "character set Diane charisma=5")  # 8, 9
    crew("character set Diane charisma=", "character set Diane charisma=1")  # 10, 11
    assert turns(crew, "Diane charisma") == [(2, None, 3), (9, 3, 5), (10, 5, None), (11, None, 1)]
    assert turns(crew, "Diane charisma --at 8") == [(2, None, 3)]


def test_it_follows_corrections_and_back_dating(crew):
    crew("advance 2d", "pay world Diane 5", "pay world Diane 7 --on 2055-01-02", "undo 7")
    assert turns(crew, "Diane clean")[1:] == [(10, "1000.00", "1007.00"), (9, "1007.00", "1012.00")]


def test_the_latest_changes_agree_with_the_register(crew):
    rng = random.Random(1)
    lines = [rng.choice(["pay world Diane 9", "pay Diane world 4"]) for _ in range(40)]
    crew("run -", input="\n".join(lines))
    for at in (20, 47):
        rows = [row for row in crew.json(f"register Diane --at {at}") if float(row["clean_change"])]
        every = turns(crew, f"Diane clean --all --at {at}")
        assert [(n, after) for n, _, after in every] == [(r["entry"], r["clean"]) for r in rows]
        assert turns(crew, f"Diane clean --at {at}") == every[-20:]
        assert ("--all lists them" in crew(f"why Diane clean --at {at}")) == (len(every) > 20)


def test_a_player_learns_nothing_secret_and_nothing_of_others(crew):
    before = crew("why Diane charisma --as Diane")
    crew("character set Diane charisma=1 --secret", "pay Diane world 5 --secret --note canary")
    assert crew("why Diane charisma --as Diane") == before
    assert "canary" not in crew("why Diane clean --as Diane")
    assert "books" in crew.refused("why Harry charisma --as Diane")


def test_a_wrong_name_gets_the_nearest(crew):
    assert "did you mean charisma" in crew.refused("why Diane carisma")
    assert "did you mean Diane" in crew.refused("why Dian clean")
    assert "did you mean stick" in crew.refused("why Diane clean --of stik")


def test_chips_are_told_for_each_contact_or_for_one(crew):
    for name in ("Scrap", "Bones"):  # 8 to 11
        crew(f"contact add {name} --connection 2", f"contact link {name} Diane --loyalty 3")
    crew("favor Scrap Diane 2", "favor Diane Bones 1")
    assert turns(crew, "Diane chips --of scrap") == [(9, None, 0), (12, 0, -2)]
    assert {row["of"]: row["after"] for row in crew.json("why Diane chips")} == {
        "Bones": 1,
        "Scrap": -2,
    }


def test_police_successes_follow_a_reroll_and_stay_secret(table):
    table("character add Diane intelligence=4 private-enterprising=3")
    table("fixer start Diane --status street-dealer --deals E3 --area B --associates 6")  # 3
    table("fixer month Diane --dice 2,5,9 --dice police=15,15", "overrule Diane police-successes=7")
    assert turns(table, "Diane police-successes")[-2:] == [(4, 0, 2), (5, 2, 7)]
    table("reroll 4 --roll police --dice 15,1")
    assert turns(table, "Diane police-successes")[-2:] == [(4, 0, 1), (5, 1, 7)]
    assert "no figure called" in table.refused("why Diane police-successes --as Diane")
