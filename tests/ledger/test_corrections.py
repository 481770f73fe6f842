"""Undo, reroll, replace and back-dating, their conflicts, and the two pasts."""

import pytest

from nuyen.events.money import Pay
from nuyen.ledger import rules


@pytest.fixture
def table(table):
    """Entry 4 brings Diane 1,000; 5 and 6 spend 700 of it; 8 passes some on, in February."""
    table("character add Diane", "character add Harry", "pay world Diane 1000")
    table("pay Diane Harry 400", "pay Diane world 300", "advance 1mo", "pay Harry world 150")
    return table


def void(table):
    return [e["number"] for e in table.json("log --all") if e["status"] == "void"]


def test_conflicts_are_listed_at_once_as_if_earlier_ones_were_void(table):
    error = table.refused("undo 4")
    assert all(f"Entry {number}," in error for number in (5, 6, 8))


def test_void_and_keep_settle_conflicts_and_undoing_withdraws_them(table):
    table("undo 4 --keep 5 --void all")
    assert (void(table), table.money("Diane"), table.money("Harry")) == (
        [4, 6],
        (-400, 0),
        (250, 0),
    )
    table("pay world Diane 10 --on 2055-01-01", "verify")  # a kept entry does not conflict again
    table("undo", "undo 9")
    assert (table.money("Diane"), table.json("show 5")["kept"]) == ((300, 0), False)


def test_what_names_someone_gone_cannot_be_kept(table):
    assert "You can void it" in table.refused("undo 3 --keep all")
    assert "no conflict" in table.refused("undo 8 --void 5")


def test_undo_walks_back_and_redo_forward(table):
    table("undo", "undo", "undo")
    assert (void(table), table.json("status")["game_time"]) == ([6, 7, 8], "2055-01-01T00:00")
    table("redo", "redo")
    assert [number for number in void(table) if number < 9] == [8]
    table("pay world Diane 1")
    assert "nothing to redo" in table.refused("redo")


def test_entry_one_always_stands(table):
    table(*["undo"] * 7)
    assert "entry 1" in table.refused("undo") and "entry 1" in table.refused("undo 1")


def test_replace_keeps_number_and_place(table):
    table('pay Diane Harry 200 --replace 5 --note "misheard"')
    assert "misheard" not in table("log --all --as Diane")
    entry = table.json("show 5")
    assert (entry["game_time"], entry["note"]) == ("2055-01-01T00:00", "")
    assert [version["intent"]["amount"] for version in (entry, *entry["history"])] == [
        "200.00",
        "400.00",
    ]
    assert table.money("Harry") == (50, 0)
    assert "Entry 8," in table.refused("pay Diane Harry 100 --replace 5")
    assert "short of" in table.refused("pay Diane Harry 5000 --replace 5")
    assert "money.pay" in table.refused("roll Diane 3 --replace 5")


def test_a_note_can_be_reworded(table):
    table('note 5 "for the van"')
    assert table.json("show 5 --as Harry")["note"] == "for the van"


def test_back_dating(table):
    table("pay world Harry 5 --on 2055-01-10")
    assert [entry["number"] for entry in table.json("log")][-3:] == [9, 7, 8]
    assert table.money("Harry", "--at 2055-01-09") == (400, 0)
    assert table.money("Harry", "--at 2055-01-10") == (405, 0)
    assert "Entry 8," in table.refused("pay Harry Diane 300 --on 2055-01-11")
    assert "future" in table.refused("pay world Harry 5 --on 2055-02-02")
    assert "before the campaign" in table.refused("pay world Harry 5 --on 2054-12-31")
    table("pay Harry Diane 300 --on 2055-01-11 --void 8", "undo")
    assert table.money("Harry") == (255, 0)


def test_withdrawing_a_keep_brings_its_conflict_back(table):
    table("pay Harry Diane 300 --on 2055-01-11 --keep 8")
    assert "Entry 8," in table.refused("undo 10")
    table("undo", "undo 8", "pay Harry Diane 400 --on 2055-01-12", "undo 12 --keep all", "undo 14")
    assert "Entry 8," in table.refused("undo 12")


def test_the_two_pasts(table):
    table("pay Diane Harry 200 --replace 5")
    assert table.money("Harry", "--at 6") == (200, 0)
    assert table.money("Harry", "--known-at 8 --at 6") == (400, 0)
    assert table.json("show 5 --known-at 8")["history"] == []
    assert table.json("diff 4 8")[0] == {
        "name": "Diane", "figure": "clean", "of": "", "before": "1000.00", "after": "500.00",
    }  # fmt: skip


def test_a_correction_previews_its_result(table):
    table("roll Diane 30")
    before = table.rows()
    preview = table("reroll 9 --dry-run")
    assert table.rows() == before
    assert preview.startswith(table("reroll 9"))


def test_rerolls_of_two_rolls_are_withdrawn_separately(table):
    table("roll Diane 2 --against 2 --dice 1,2 --dice opponent=1,3")
    table("reroll 9 --dice 5,5", "reroll 9 --roll opponent --dice 6,2", "undo 10")
    rolls = table.json("show 9")["rolls"]
    assert (rolls["roll"]["dice"], rolls["opponent"]["dice"]) == ([1, 2], [6, 2])
    assert "takes 2 dice" in table.refused("reroll 9 --dice 1,2,3")
    assert "its rolls are" in table.refused("reroll 9 --roll police")


def test_pools_are_resized_from_the_dice_first_recorded(table):
    def dice():
        return table.json("show 9")["rolls"]["roll"]

    table("roll Diane 5 --dice 1,2,3,4,5", "roll Diane 2 --replace 9")
    assert len(dice()["dice"]) == 2 and set(dice()["dice"]) < {1, 2, 3, 4, 5}
    table("roll Diane 7 --replace 9")
    assert (dice()["dice"][:5], len(dice()["dice"]), dice()["source"]) == (
        [1, 2, 3, 4, 5],
        7,
        "mixed",
    )


def test_called_hits_stand_and_a_typed_six_is_rolled_on(table):
    table("roll Diane 5 --hits 4", "roll Diane 2 --replace 9")
    roll = table.json("show 9")["rolls"]["roll"]
    assert (roll["result"], "called for 5 dice" in roll["remark"]) == (4, True)
    table("roll Diane 1 --system sr2 --target 6 --dice 6")
    table("roll Diane 1 --system sr2 --target 9 --replace 11")
    assert table.json("show 11")["rolls"]["roll"]["dice"][0] > 6


def test_rulings(table):
    table("roll Diane 2 --threshold 3 --dice 1,2", "overrule 9 roll=3", "overrule Harry clean=1k")
    assert "passed" in table.json("show 9")["summary"]
    assert table.money("Harry") == (1000, 0)
    assert [entry["number"] for entry in table.json("log --kind ruling")] == [10, 11]
    table("verify")


def test_a_key_records_once(table):
    first = table.json("pay world Diane 5 --key k1")
    assert table.json("pay world Diane 5 --key k1") == first
    assert "another command" in table.refused("pay world Diane 6 --key k1")
    assert table.money("Diane") == (305, 0)


@pytest.mark.parametrize("first_line", ["", " --key own"])
def test_a_key_stands_for_a_whole_script(table, first_line):
    script = f"pay world Diane 10{first_line}\npay world Diane 10\npay world Diane 10\n"
    first, again = (table("run - --key k --format json", input=script) for _ in range(2))
    assert first == again
    assert table.money("Diane") == (330, 0)


@pytest.fixture
def changed_rule(table, monkeypatch):
    """A later release in which paying the world costs a fee."""
    old = rules.rule_for(Pay)

    def with_fee(intent, state, dice):
        yield from old(intent, state, dice)
        if intent.payee == "world":
            yield from old(intent.but(amount=1_00, payee="world"), state, dice)

    monkeypatch.setattr(
        rules, "rule_for", lambda cls, real=rules.rule_for: with_fee if cls is Pay else real(cls)
    )


def test_a_changed_rule_moves_no_old_figure(table, changed_rule):
    table("rebuild")
    assert table.money("Diane") == (300, 0)
    assert "Entry 6 stands as stored" in table.run("verify").stdout
    table("character add Vlad --on 2055-01-01", "pay world Diane 7 --on 2055-01-01", "undo", "undo")
    table("pay world Diane 2000 --replace 4", "undo 6", "undo 8", "redo")
    assert (table.money("Diane"), table.money("Harry")) == ((1600, 0), (250, 0))


def test_a_changed_rule_never_slips_in_under_a_correction(table, changed_rule):
    assert "rule has changed" in table.refused("pay Diane world 200 --replace 6")
    table("pay Diane world 200 --replace 6 --accept 6")
    assert table.money("Diane") == (399, 0)
    table("undo")
    assert table.money("Diane") == (300, 0)
