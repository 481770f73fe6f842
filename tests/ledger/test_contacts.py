"""Sheets, ties, chips and the tests of them. Figures come from the rules, not from the code."""

import pytest

PANDA = '"Trash Panda"'
PAIR = f"Scrap {PANDA}"


@pytest.fixture
def scrap(table):
    table(
        f"character add {PANDA} edge=1",
        "contact add Scrap --connection 2 --archetype gear --aspect Electronics",
        f"contact link {PAIR} --loyalty 5",
    )
    return table


def standing(table, options=""):
    (row,) = table.json(f"chips {options}")
    return row["chips"], row["loyalty"], row["effective_loyalty"]


def event(entry, kind):
    return next((one for one in entry["events"] if one["kind"] == f"contacts.{kind}"), None)


@pytest.mark.parametrize(
    ("archetype", "dice"),
    [
        ("fixer", [0, -2, 4, 8]),
        ("Service", [4, 8, 0, -2]),
        ("gear", [-2, 0, 8, 4]),
        ("legwork", [8, 4, -2, 0]),
        ("networking", [4, -2, 0, 8]),
        ("generalist", [2, 2, 2, 2]),
        ("Custom(K,A,G,N)", [8, 4, 0, -2]),
        ("fixer(n, k, a, g)", [4, 0, -2, 8]),
    ],
)
def test_the_sheet_shows_four_pools(scrap, archetype, dice):
    scrap(f'contact set Scrap --archetype "{archetype}"')
    (tie,) = scrap.json("contact show Scrap")["ties"]
    assert [tie[check] - 7 for check in ("knowledge", "active", "gear", "networking")] == dice


def test_a_negative_aspect_buys_a_slot(scrap):
    scrap("contact set Scrap --aspect A --aspect B --aspect b")
    assert "room for 3 aspects, not 4" in scrap.refused("contact set Scrap --aspect C")
    scrap('contact set Scrap --aspect C --negative "owes the mob"')
    assert "room for 3" in scrap.refused('contact set Scrap --drop-aspect "Owes the Mob"')
    scrap("contact set Scrap --connection 1 --drop-aspect a")
    assert scrap.json("contact show scrap")["aspects"] == ["Electronics", "B", "C"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("contact add scrap", "a contact already"),
        ("contact add world", "cannot be a contact"),
        ("contact add X --connection 0", "from 1 to 12"),
        ("contact add X --connection 13", "from 1 to 12"),
        ("contact add X --archetype legwrk", "did you mean legwork"),
        ("contact add X --archetype Custom(K,K,G,N)", "each letter once"),
        ("contact add X --aspect unreliable", "--negative"),
        (f"contact link {PAIR} --loyalty 7", "from 1 to 6"),
        (f"contact link {PAIR} --loyalty 0", "from 1 to 6"),
        (f"contact link {PAIR}", "say what to change"),
        (f"contact link {PANDA} Scrap", "not a character"),
        (f"contact link {PANDA} {PANDA}", "not a contact"),
        (f"favor {PAIR} 7", "from 1 to 6"),
        (f"favor Scrp {PANDA} 1", "did you mean Scrap"),
        ("favor Scrap world 1", "Neither"),
        (f"contact keep {PAIR}", "for good already"),
        (f"contact loyalty-test {PAIR} --found-out", "not Blissfully Unaware"),
        (f"contact know-a-guy X {PANDA} --connection 7", "from 1 to 6"),
        (f"contact know-a-guy {PAIR}", "knows Scrap already"),
    ],
)
def test_refusals(scrap, line, says):
    assert says in scrap.refused(line)


def test_a_contact_is_shared_but_a_tie_is_not(scrap):
    scrap("character add Harry")
    for favor in ("favor Scrap Harry 1", "favor Harry Scrap 1"):
        assert 'contact link "Scrap" "Harry"' in scrap.refused(favor)
    scrap("contact link Scrap Harry --loyalty 2", "favor Harry Scrap 3", f"favor {PAIR} 2")
    assert standing(scrap, "Harry") == (3, 2, 2)
    assert standing(scrap, PANDA) == (-2, 5, 3)
    assert len(scrap.json("chips Scrap")) == 2
    assert [row["character"] for row in scrap.json("chips --as Harry")] == ["Harry"]


def test_an_outsider_or_a_runner_can_be_a_contact(scrap):
    scrap("outsider add Johnson", "contact add johnson", "character add Harry")
    scrap("contact add Harry", f"contact add {PANDA}")
    scrap(f"contact link Harry {PANDA}", f"contact link {PANDA} Harry", f"favor Harry {PANDA} 2")
    assert [row["chips"] for row in scrap.json("chips Harry")] == [2, -2]
    assert scrap.json("contact show Johnson")["name"] == "Johnson"


def test_debt_takes_loyalty_no_lower_than_nothing(scrap):
    scrap(f"favor {PAIR} 6")
    assert standing(scrap) == (-6, 5, 0)


def test_a_favor_may_be_one_chip(scrap):
    scrap("rule set contacts.favor-worth one-chip", f"favor {PAIR} 4")
    assert standing(scrap) == (-1, 5, 4)


def test_family(scrap):
    scrap(f"contact link {PAIR} --tag family", f"favor {PANDA} Scrap 3", f"favor {PANDA} Scrap 1")
    assert standing(scrap) == (2, 5, 4)
    scrap(f"contact link {PAIR} --loyalty 1")
    assert standing(scrap) == (2, 1, 1)
    assert scrap.entry(f"contact loyalty-test {PAIR}")["rolls"]["loyalty"]["threshold"] == 4


def test_intimidated(scrap):
    scrap(f"contact link {PAIR} --tag intimidated", f"favor {PAIR} 3")
    assert standing(scrap) == (0, 4, 4)
    assert "never rises" in scrap.refused(f"contact link {PAIR} --loyalty 5")
    assert "memory" in scrap.refused(f"contact link {PAIR} --untag intimidated")
    scrap(f"contact link {PAIR} --untag intimidated --memory-wiped --loyalty 5", f"favor {PAIR} 3")
    assert standing(scrap) == (-3, 5, 2)


def test_a_blackmailed_contact_ends_with_a_failed_test(scrap):
    scrap(f"contact link {PAIR} --tag blackmailed --loyalty 3", f"favor {PAIR} 3")
    roll = scrap.entry(f"contact loyalty-test {PAIR} --hits 3")["rolls"]["loyalty"]
    assert (roll["pool"], roll["threshold"], standing(scrap)) == (11, 3, (0, 3, 3))
    assert "sells out" in scrap(f"contact loyalty-test {PAIR} --hits 2")
    assert scrap.json("chips") == []


def test_an_ordinary_contact_outlasts_a_failed_test(scrap):
    assert "sells out" in scrap(f"contact loyalty-test {PAIR} --hits 0")
    scrap(f"contact link {PAIR} --loyalty 6")
    assert "stands by" in scrap(f"contact loyalty-test {PAIR} --hits 0")


def test_a_blissfully_unaware_contact_finds_out(scrap):
    scrap("contact set Scrap --negative blissfully-unaware")
    assert "hear them out" in scrap(f"contact loyalty-test {PAIR} --found-out --hits 1")
    assert "calls the law" in scrap(f"contact loyalty-test {PAIR} --found-out --hits 0")
    assert scrap.json("chips") == []


def test_docking(scrap):
    scrap(f"contact dock {PAIR} 2 --favor 1")
    assert standing(scrap) == (-1, 3, 2)
    scrap(f"contact dock {PAIR} 6")
    assert standing(scrap) == (-1, 0, 0)
    assert "no Loyalty left" in scrap.refused(f"contact ask {PAIR}")


def test_availability_at_each_margin(scrap):
    scrap("contact set Scrap --connection 10")
    answers = [
        event(scrap.entry(f"contact call {PAIR} --dice 3,{die}"), "called")["answer"]
        for die in range(1, 6)
    ]
    assert answers == ["unavailable", "delayed", "complication", "available", "available"]


@pytest.mark.parametrize(
    ("set_up", "margin"),
    [
        ([f"favor {PANDA} Scrap 2"], 12),
        ([f"favor {PAIR} 2"], 8),
        ([f"favor {PAIR} 2", "rule set contacts.debt-on-calls twice"], 6),
        ([f"favor {PAIR} 6"], 4),
        ([f"contact link {PAIR} --tag family"], 9),
        (['contact set Scrap --negative "hard to reach"'], 7),
    ],
)
def test_what_moves_the_availability_margin(scrap, set_up, margin):
    scrap(*set_up)
    assert scrap.entry(f"contact call {PAIR} --dice 3,4")["workings"]["margin"]["total"] == margin


def test_i_know_a_guy(scrap):
    scrap(f"contact know-a-guy Lenny {PANDA} --connection 6")
    assert standing(scrap, "Lenny") == (0, 1, 1)
    assert "this run only" in scrap("status")
    assert "0 Edge left" in scrap.refused(f"contact know-a-guy Benny {PANDA}")
    assert "costs a chip" in scrap.refused(f"contact keep Lenny {PANDA}")
    scrap(f"favor {PANDA} Lenny 2", f"contact keep Lenny {PANDA}")
    assert standing(scrap, "Lenny") == (1, 1, 1)
    assert "this run only" not in scrap("status")
    scrap(f"contact drop Lenny {PANDA}")
    assert scrap.json("chips Lenny") == []


def test_figures_can_be_overruled_and_explained(scrap):
    scrap(f"favor {PAIR} 2", f"overrule {PANDA} loyalty=3 --of Scrap")
    assert standing(scrap) == (-2, 3, 1)
    assert standing(scrap, "--at 4") == (0, 5, 5)
    assert "rating 2 favor" in scrap(f"why {PANDA} chips")


def test_a_later_change_repeats_nothing_secret(scrap):
    scrap(f"favor {PAIR} 2 --secret", "contact set Scrap --negative Wanted --secret")
    scrap(f"contact link {PAIR} --tag family", "contact set Scrap --connection 3")
    assert standing(scrap, f"--as {PANDA}") == (0, 5, 4)
    for report in ("log", "contact show Scrap", "contact list"):
        assert "Wanted" not in scrap(f"{report} --as {PANDA} --format json")


def test_undoing_a_link_names_what_leaned_on_it(scrap):
    scrap(f"favor {PAIR} 2")
    assert "not one of Trash Panda's contacts" in scrap.refused("undo 4")
