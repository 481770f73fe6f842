"""Statements and recaps, which go to the players."""

import pytest

from nuyen.cli.audit.markdown import Aligned, escaped, markdown

HANDOUTS = ("statement Diane", "statement Diane --markdown", "statement Diane --format json")
RECAPS = ("recap", "recap --markdown", "recap --format csv", "recap Diane")


@pytest.fixture
def crew(table):
    table("character add Diane", "character add Harry", "outsider add Johnson")
    table("pay Johnson Diane 1000", "pay Johnson Harry 300", "advance 3d")  # 5, 6, 7
    table("pay Diane Harry 200 --note ammo")  # 8
    return table


def test_a_statement_brings_the_balance_forward(crew):
    answer = crew.json("statement diane --since 2055-01-02")
    assert (answer["opening"]["clean"], answer["closing"]["clean"]) == ("1000.00", "800.00")
    assert [row["entry"] for row in answer["movements"]] == [8]


def test_the_gm_may_bound_it_by_entries_that_the_player_never_saw(crew):
    assert crew.json("statement Diane --at 6")["closing"]["clean"] == "1000.00"
    assert crew.json("statement Diane --since 6")["opening"]["clean"] == "1000.00"


def test_one_for_each_character_that_the_table_knows(crew):
    crew("character add Mole --secret")
    assert [one["name"] for one in crew.json("statement")] == ["Diane", "Harry"]
    assert crew("statement --all") == crew("statement")
    assert [one["name"] for one in crew.json("statement --as Harry")] == ["Harry"]
    assert "No player knows" in crew.refused("statement Mole")
    assert "books" in crew.refused("statement Diane --as Harry")


def test_secrets_change_no_handout(crew):
    before = [crew(line) for line in (*HANDOUTS, *RECAPS)]
    crew("roll Diane 4 --secret", "outsider add Cop --secret", "pay Cop Harry 9 --secret")
    crew("character rename Harry Snitch --secret", "character add Mole --secret")
    assert [crew(line) for line in (*HANDOUTS, *RECAPS)] == before


def test_a_secret_payment_is_on_its_parties_statements_without_its_reason(crew):
    crew("pay Johnson Diane 77 --secret --note canary")
    assert "¥77" in crew("statement Diane")
    assert "¥77" not in crew("statement Harry") + "".join(map(crew, RECAPS))
    assert "canary" not in crew("statement") + crew("statement --format json")


def test_a_recap_pools_what_the_players_saw_as_corrected(crew):
    crew("pay Johnson world 5", "pay Harry Diane 1", "undo")
    assert [row["entry"] for row in crew.json("recap --from 5")] == [5, 6, 8]
    assert [row["entry"] for row in crew.json("recap Diane --from 5 --to 7")] == [5]
    assert "Harry: +¥500 clean" in crew("recap")


def test_a_recap_starts_with_last_month(crew):
    crew("advance 2055-02-01", "pay Diane Harry 1", "advance 2055-03-31")
    assert [row["summary"] for row in crew.json("recap")] == ["Diane pays Harry ¥1"]
    assert "ends before" in crew.refused("recap --from 8 --to 5")


def test_a_script_can_end_with_the_handouts(crew):
    said = crew("run -", input="pay Diane Harry 50\nstatement Diane --markdown\nrecap")
    assert "**Balance: ¥750 clean, ¥0 dirty**" in said
    assert "Diane: +¥750 clean" in said


@pytest.mark.parametrize("command", ["statement", "recap"])
def test_users_text_stays_text_in_a_chat(crew, command):
    crew('pay Diane Harry 1 --note "@everyone <@1> [x](https://a.com) www.b.org ||c|| *d* `e`"')
    said = crew(f"{command} --markdown")
    for live in ("@everyone", "<@", "[x]", "://", "a.com", "www.b", "||", " *d*", "`e"):
        assert live not in said
    assert '"@everyone <@1> [x](https://a.com)' in said.replace("\\", "").replace("\u200b", "")


def test_no_line_starts_a_block_or_closes_a_fence():
    assert [escaped(line) for line in ("# a", "> b", "- c", "12. d", "    e", "f\n# g")] == [
        r"\# a", r"\> b", r"\- c", r"12\. d", "e", r"f \# g",
    ]  # fmt: skip
    assert "\n".join(markdown([Aligned("``` @here")])).count("```") == 2
