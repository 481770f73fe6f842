"""Conspiracies: traits, agendas, Power, delays, and what the players get to see."""

import pytest

HEIR = (
    'conspiracy add Heir --secret-is "A false prince" '
    "--member Queen=8,5,6 --member Captain=6,4,6 --member Priest=7,6,5"
)
VIEWS = (
    "status", "log --all", "due", "conspiracy list", "conspiracy show Heir", "conspiracy show Hier",
    "why Heir power", "log --kind conspiracy", "statement Diane",
)  # fmt: skip


@pytest.fixture(autouse=True)
def diane(table):
    table("character add Diane")


def traits(table, name="Heir"):
    shown = table.json(f"conspiracy show {name}")
    return shown["power"], shown["connection"], shown["secrecy"]


def form(table, *ratings):
    members = " ".join(f"--member M{n}={three}" for n, three in enumerate(ratings))
    return table(f"conspiracy add Heir --secret-is X {members}")


def due(table):
    return [(row["when"], row["name"]) for row in table.json("due")]


def test_the_false_heir(table):
    table(
        HEIR,
        "conspiracy agenda set Heir destroy power Brother",
        "conspiracy agenda set Heir manipulate connection Valet",
        "conspiracy agenda set Heir protect secrecy Prince",
    )
    assert traits(table) == (7, 3, 6)
    assert len(table.json("conspiracy show Heir")["agendas"]) == 3
    table("conspiracy member set Heir Queen=8,5,10", "conspiracy member set Heir Captain=6,4,10")
    assert traits(table) == (7, 3, 9)


def test_the_drug_trials(table):
    form(table, "9,6,8", "8,4,8", "4,4,7", "3,3,9", "2,2,8")
    table(
        "conspiracy agenda set Heir destroy secrecy Reporter",
        "conspiracy agenda set Heir manipulate power Chair",
        "conspiracy agenda set Heir protect connection Source",
    )
    assert traits(table) == (4, 4, 7)


@pytest.mark.parametrize(
    ("size", "capped"), [(2, (2, 10)), (3, (3, 9)), (10, (10, 2)), (11, (10, 2))]
)
def test_size_caps_connection_and_secrecy(table, size, capped):
    assert ("Warning" in form(table, *["10,10,10"] * size)) == (size > 10)
    assert traits(table) == (10, *capped)


def test_members_come_and_go(table):
    table(HEIR, "conspiracy member add Heir Midwife=1,4,1")
    assert traits(table) == (6, 4, 5)  # 6.5, 4.5 and 5.5, rounded down
    table("conspiracy member remove Heir queen", "conspiracy member remove Heir Priest")
    assert traits(table) == (3, 2, 3)
    assert "one member" in table.refused("conspiracy member remove Heir Captain")


def test_bad_input_is_refused(table):
    table(HEIR, "conspiracy agenda set Heir destroy power Brother")
    for line, cause in {
        "add Solo --secret-is X --member A=1,1,1": "two members",
        "add Twins --secret-is X --member A=1,1,1 --member a=2,2,2": "twice",
        "add heir --secret-is X --member A=1,1,1 --member B=2,2,2": "already",
        "member add Heir A=1,1": "three ratings",
        "member add Heir A=11,1,1": "0 to 10",
        "member add Heir Brother=1,1,1": "target",
        "member remove Heir Quen": "Queen?",
        "agenda set Heir protect secrecy Queen": "is a member",
        "agenda set Heir destroy secrecy Valet": "one trait",
        "agenda turn Heir": "no one",
        "notice Heir Spying": "--difficulty",
        "investigate Heir Diane --pool 3 --margin 1": "either",
        "tell Heir 99 Words": "no open clue",
    }.items():
        assert cause in table.refused(f"conspiracy {line}")


def test_a_thwarting_counts_once_and_after_the_cap(table):
    table(HEIR, "conspiracy agenda set Heir manipulate connection Valet")
    table("conspiracy agenda thwart Heir Valet --for-good")
    assert traits(table) == (7, 1, 6)
    table.refused("conspiracy agenda thwart Heir connection")
    table.refused("conspiracy agenda recover Heir connection")
    table("conspiracy agenda set Heir manipulate connection Cook", "conspiracy agenda turn Heir")
    assert table.json("conspiracy show Heir")["agendas"][0]["aim"] == "destroy"
    table("conspiracy agenda thwart Heir Cook")
    assert traits(table) == (7, 0, 6)
    table("conspiracy agenda recover Heir connection")
    assert traits(table) == (7, 1, 6)


def test_a_ruling_outlasts_a_change_of_members(table):
    table(HEIR, "overrule Heir power=9", "conspiracy member add Heir Midwife=1,4,1")
    assert traits(table)[0] == 8


def test_full_power_works_once_a_member_a_story_and_every_use_leaves_a_clue(table):
    table(HEIR, "conspiracy exert Heir Queen Exile", "conspiracy exert Heir Priest Sermon")
    table.refused("conspiracy exert Heir Queen Bribe")
    table.refused("conspiracy exert Heir Queen Bribe --power 7")
    table("conspiracy exert Heir Queen Bribe --power 6", "conspiracy new-story")
    table("conspiracy exert Heir Queen Murder")
    assert [lead["number"] for lead in table.json("conspiracy show Heir")["leads"]] == [4, 5, 6, 8]


@pytest.mark.parametrize(
    ("how", "when"),
    [
        ("--difficulty 3 --dice 5,1,2", "2055-01-03T00:00"),
        ("--difficulty 5 --system exalted --dice 10,7,2 --unit hours", "2055-01-01T02:00"),
        ("--difficulty 4 --system fate --dice 0,0,+,- --unit weeks", "2055-01-08T00:00"),
        ("--difficulty 8 --system sr2 --dice 5,1,2", "2055-01-04T00:00"),
        ("--margin -1 --unit months", "2055-01-31T00:00"),
        ("--margin 0", None),
        ("--difficulty 1 --dice 5,1,2", None),
    ],
)
def test_a_failed_connection_roll_only_delays(table, how, when):
    table(HEIR, f"conspiracy notice Heir Spying {how}", "advance 2mo")
    assert due(table) == [(when, "")] * bool(when)


def test_a_clue_waits_in_due_until_it_is_told(table):
    table(HEIR, "conspiracy exert Heir Queen Exile")
    assert due(table) == []
    table("conspiracy investigate Heir Diane --pool 8 --hits 4")
    table("conspiracy investigate Heir Diane --clue 4 --margin -5")
    assert due(table) == [("2055-01-03T00:00", "Diane")]
    table("reroll 5 --dice 5,5,5,5,5,1,1,1")
    assert due(table) == [("2055-01-02T00:00", "Diane")]
    table('conspiracy tell Heir 4 "A travel order"')
    assert due(table) == []
    seen = table("log --as Diane --format json")
    assert "A travel order" in seen and "Heir" not in seen and "Exile" not in seen
    assert "no open clue 4" in table.refused("undo 4")


def test_until_revealed_a_player_cannot_tell_that_there_is_one(table):
    def seen():
        return [table.run(f"{view} --as Diane").output for view in VIEWS]

    before = seen()
    table(
        HEIR,
        "conspiracy agenda set Heir destroy power Diane",
        "conspiracy investigate Heir Diane --margin -2",
        "conspiracy notice Heir Spying --difficulty 9",
        "overrule Heir power=9",
        "reroll 6",
        "undo 5",
    )
    assert seen() == before


def test_the_players_learn_only_what_is_revealed_as_it_stood(table):
    table(HEIR, "conspiracy reveal Heir --member captain")
    known = table.json("conspiracy show Heir --as Diane")
    assert (known["members"], known["secret_is"], known["power"]) == (
        [{"name": "Captain"}],
        None,
        None,
    )
    assert "Queen" not in table("log --as Diane --format json")
    table(
        "conspiracy reveal Heir", "conspiracy member add Heir Midwife=1,4,1", "conspiracy end Heir"
    )
    known = table.json("conspiracy show Heir --as Diane")
    assert known["members"] == [{"name": name} for name in ("Queen", "Captain", "Priest")]
    assert (known["secret_is"], known["power"]) == ("A false prince", 7)
