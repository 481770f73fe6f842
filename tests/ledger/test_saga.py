"""The saga: Diane is the Swordbearer, and The Lion has come true three times."""

import pytest


@pytest.fixture(autouse=True)
def saga(table):
    lines = [f"character add {name}" for name in ("Diane", "Harry", "Vlad")]
    lines += ["saga role add Swordbearer", "saga role add King", "saga join Diane Swordbearer"]
    table("run -", input="\n".join([*lines, "saga scene add Lion --strength 3"]))


def column(table, part, key, options=""):
    return {row["name"]: row[key] for row in table.json(f"saga show {options}")[part]}


def lion(table):
    return column(table, "scenes", "strength")["Lion"], column(table, "scenes", "points")["Lion"]


def points(table):
    return column(table, "characters", "fate_points")["Diane"]


def test_joining_takes_an_actor_and_a_vacant_role(table):
    assert "--with" in table.refused("saga join Harry King")
    assert "no role" in table.refused("saga join Harry King --with Vlad")
    table("saga join Harry King --with Diane")
    assert "one living actor" in table.refused("saga join Vlad King --with Diane")
    table("saga vacate King", "saga join Vlad King --with Diane")
    assert column(table, "roles", "actor") == {"King": "Vlad", "Swordbearer": "Diane"}


def test_only_survivors_carry_over(table):
    table("saga join Harry King --with Diane", *["saga new-cycle --survivor Diane"] * 2)
    assert column(table, "roles", "actor") == {"King": None, "Swordbearer": "Diane"}
    table.refused("saga new-cycle --survivor Harry")
    table("saga new-cycle", "saga join Diane King", "saga new-cycle --survivor Diane")
    assert column(table, "roles", "actor") == {"King": "Diane", "Swordbearer": None}


def test_a_scenes_points_stack_and_leave_its_strength_alone(table):
    table("saga roll Diane 2 --difficulty 6 --dice -,-,0,0")
    assert "now +4 against +6" in table("saga invoke Diane Lion --points 2")
    assert (lion(table), points(table)) == ((3, 1), 3)
    table.refused("saga invoke Diane Lion --points 2")
    assert "now +7" in table("saga invoke Diane Lion --reroll --dice +,0,0,0")
    assert "now +9" in table("saga invoke Diane Lion --own")
    assert (lion(table), points(table)) == ((3, 0), 2)
    table("saga new-cycle")
    assert lion(table) == (3, 3)


def test_a_role_is_invoked_once_a_roll_with_ones_own_point(table):
    table("saga roll Diane 2 --dice 0,0,0,0")
    assert "now +4" in table("saga invoke Diane Swordbearer")
    assert "already" in table.refused("saga invoke Diane Swordbearer")
    table("saga award Diane -2", "saga roll Diane 2")
    assert "fate points are 0" in table.refused("saga invoke Diane Swordbearer")
    table("saga refresh Diane")
    assert points(table) == 3


def test_accepting_a_compel_gains_a_point_and_refusing_costs_one(table):
    table("saga compel Diane Swordbearer", "saga compel Diane Lion", "saga refresh Diane")
    assert (lion(table), points(table)) == ((3, 2), 5)
    table("saga compel Diane Lion --refuse")
    assert (lion(table), points(table)) == ((3, 1), 4)
    assert "only Diane" in table.refused("saga compel Harry Swordbearer")


def test_a_key_scene_is_unlimited_and_cannot_fade(table):
    table("saga scene add Sword --key-scene", "saga invoke Diane Sword --points 50")
    assert "have to accept" in table.refused("saga compel Diane Sword --points 4 --refuse")
    table("saga scene end Sword wrong", "saga new-cycle")
    assert column(table, "scenes", "points")["Sword"] is None


def test_scenes_wax_and_wane_and_the_codex_tells_it(table):
    table("saga scene end Lion correct", "saga scene add Ford --new")
    for line in ("scene end Lion wrong", "invoke Diane Lion", "scene end Ford correct"):
        assert "already been played" in table.refused(f"saga {line}")
    table("saga new-cycle")
    assert column(table, "scenes", "points") == {"Ford": 1, "Lion": 4}
    table("saga scene end Lion wrong", "saga scene end Ford wrong", "saga new-cycle")
    assert column(table, "scenes", "points") == {"Lion": 3}
    keys = ("cycle", "name", "strength_before", "strength_after", "outcome", "actors")
    assert [tuple(row[key] for key in keys) for row in table.json("saga codex")] == [
        (1, "Ford", None, 1, "new", []),
        (1, "Lion", 3, 4, "correct", []),
        (1, "Swordbearer", None, None, None, ["Diane"]),
        (2, "Ford", 1, None, "wrong", []),
        (2, "Lion", 4, 3, "wrong", []),
        (3, "Lion", 3, 3, None, []),
    ]


def test_corrections_reach_later_cycles_and_invokes(table):
    table("saga scene end Lion correct", "saga new-cycle", "saga roll Diane 1 --dice 0,0,0,0")
    table("saga invoke Diane Lion --points 4")
    assert "short of 4" in table.refused("undo 9")
    assert "now +13" in table("reroll 11 --dice +,+,+,+")


def test_a_secret_scene_or_role_stays_secret_through_a_public_cycle(table):
    table(
        "saga scene add Betrayal --strength 2 --secret",
        "saga role add Traitor --secret",
        "saga join Harry Traitor --with Diane",
        "saga scene add Kiss --role Traitor",
        "saga compel Harry Betrayal",
        "saga scene end Betrayal correct",
        "saga new-cycle --survivor Diane",
    )
    assert table.json("saga show --as Vlad")["cycle"] == 2
    for view in ("saga show", "saga codex", "log --all", "status"):
        seen = table(f"{view} --as Vlad --format json")
        assert not [word for word in ("Betrayal", "Traitor", "Kiss") if word in seen]
    assert column(table, "characters", "fate_points", "--as Vlad") == {"Diane": None}
