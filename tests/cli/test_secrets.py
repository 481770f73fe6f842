"""Two campaigns that differ only in hidden content give a player the same answer to everything."""

import pytest
from support import Table

WORLD = """
character add Diane intelligence=4 private-enterprising=3 laundering=4 edge=2
character add Harry
outsider add Johnson
outsider add {spy} --secret
pay Johnson Harry {sum} --secret --note "{note}"
pay world Harry 100
pay Harry Diane 100
pay Johnson Diane 50 --secret --note "{note}"
roll Diane 3 --secret --dice {dice}
fixer start Diane --status street-dealer --deals E3 --area B --associates 6
fixer month Diane --dice 2,5,9 --dice police={police}
reroll 12 --roll police --dice {police_again} --note "{note}"
reroll 12 --dice 3,3,3 --note "{note}"
character rename {spy} {spy}son
pay {spy} Harry {sum} --secret
undo --note "{note}"
overrule Diane police-successes={tally}
contact add {mole} --connection {tally} --secret
contact link {mole} Harry --loyalty 2 --secret
conspiracy add {mole}s --secret-is "{note}" --member A=1,2,{tally} --member B=3,4,5
pay Johnson Diane 20 --note "{note}"
hide 22
pay Diane Harry 30
"""
ONE = {"spy": "Dianna", "sum": 900, "note": "blackmail", "dice": "1,1,1", "police": "1,2",
       "police_again": "9,9", "tally": 3, "mole": "Harriet"}  # fmt: skip
OTHER = {"spy": "Zed", "sum": 7, "note": "hush", "dice": "6,6,5", "police": "9,4",
         "police_again": "2,1", "tally": 9, "mole": "Quill"}  # fmt: skip
ASKED = [
    "status", "balance", "balance Harry", "balance Diann", "balance Zed", "register Diane", "due",
    "log --all", "log Dianna", "log Harrie", "log --grep blackmail", "log --kind conspiracy",
    "log --kind dice", "replay", "diff 2", "diff 6 12", "balance --at 6", "log --known-at 13",
    "outsider list", "character list", "fixer status Diane", "chips", "contact show Harriet",
    "conspiracy show Harriets", "trail 8", "trail Diane", "trail 24 --forward", "audit",
    "why Diane police-successes", "why Diane clean", "why Zed clean", "dice-stats",
    *(f"show {number}" for number in range(1, 27)),
]  # fmt: skip


@pytest.fixture(scope="module")
def worlds(tmp_path_factory):
    tables = []
    for seed, hidden in enumerate((ONE, OTHER)):
        tables.append(table := Table(tmp_path_factory.mktemp("world") / "campaign.nuyen"))
        table(f"init Seattle --seed {seed}", *WORLD.format(**hidden).strip().splitlines())
    return tables


@pytest.mark.parametrize("format", ["table", "json", "csv"])
def test_changing_only_hidden_content_changes_no_player_view(worlds, format):
    for line in ASKED:
        one, other = (table.run(f"{line} --as Diane --format {format}") for table in worlds)
        assert one.exit_code != 2, one.output
        assert (one.exit_code, one.output) == (other.exit_code, other.output), line


@pytest.mark.parametrize(
    "line",
    ["statement Diane", "recap", "balance --as Diann", "export journal --as Diane",
     "export jsonl --as Diane", "export beancount --as Diane"],
)  # fmt: skip
def test_nor_what_is_handed_to_players(worlds, line):
    one, other = (table.run(line) for table in worlds)
    assert one.exit_code != 2 and one.output == other.output


def test_month_ends_keep_what_was_set_up_in_secret(table):
    table("character add Diane intelligence=4 private-enterprising=3", "character add Harry")
    table("pay world Harry 9k --secret", "lifestyle set Harry low", "outsider add Yakuza --secret")
    table("debt add Harry Yakuza 8k --monthly 5% --secret", "fixer start Diane --secret")
    table("lifestyle set Diane low --name Lovenest --secret", "advance 1mo")
    told = table("recap") + table("replay --as Diane") + table("replay --as Harry")
    assert "Harry's rent" in told
    assert not any(word in told for word in ("Yakuza", "business", "Lovenest", "Diane's rent"))


def test_a_secret_payment_shows_to_its_parties_alone(worlds):
    table = worlds[0]
    assert table.money("Diane", "--as Diane") == table.money("Diane")
    assert "Johnson pays Diane ¥50" in table("show 9 --as Diane")
    assert "no entry 9" in table.run("show 9 --as Harry").stderr
