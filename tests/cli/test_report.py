"""The report as a file. test_report_browser.py looks at it in a browser."""

import re
from pathlib import Path
from runpy import run_path

import pytest
from support import ROOT

worlds = run_path(str(ROOT / "tests/cli/test_secrets.py"))["worlds"]


@pytest.fixture
def crew(table):
    table("character add Diane", "character add Harry", "pay world Diane 500 --note wages")
    table("pay world Harry 70 --secret --note blackmail")
    return table


def page(name="campaign.html"):
    return Path(name).read_text("utf-8")


@pytest.mark.parametrize("whose", ["", "--gm --as Diane"])
def test_it_must_be_for_the_gm_or_for_one_player(crew, whose):
    result = crew.run(f"report {whose}")
    assert result.exit_code == 2 and "either --gm" in result.stderr
    assert not Path("campaign.html").exists()


def test_only_the_gm_gets_the_secrets(crew):
    assert "holds every secret" in crew("report --gm")
    assert "safe to show to Harry" in crew("report --as Harry -o harry.html")
    assert "blackmail" in page() and "wages" in page()
    assert "world pays Harry ¥70" in page("harry.html")
    assert "blackmail" not in page("harry.html") and "wages" not in page("harry.html")
    assert "no one called Hary" in crew.refused("report --as Hary -o hary.html")
    assert not Path("hary.html").exists()


def test_the_two_pasts(crew):
    crew("pay world Diane 900 --replace 4")
    assert "Diane: ¥900 clean" in crew("report --gm -o - --at 4")
    assert "blackmail" not in crew("report --gm -o - --at 4")
    assert "¥900" not in crew("report --gm -o - --known-at 5")


def test_it_replaces_an_earlier_report_and_nothing_else(crew):
    crew("report --gm", "pay world Diane 1 --note later", "report --gm")
    assert "later" in page()
    Path("notes.html").write_text("<!DOCTYPE html>\nmine", "utf-8")
    assert "is not a report" in crew.refused("report --gm -o notes.html")
    assert page("notes.html").endswith("mine")
    assert "the campaign itself" in crew.refused("report --gm -o campaign.nuyen")
    assert "is not a file" in crew.refused("report --gm -o .")
    assert "Cannot write" in crew.refused("report --gm -o nowhere/campaign.html")


def test_it_refers_to_nothing_outside_itself(crew):
    crew("report --gm")
    assert "default-src 'none'" in page()
    assert re.findall(r'(?:src|href)="([^"]*)"|https?:|url\(|@import', page()) == ["data:,"]


@pytest.mark.parametrize("when", ["", "--at 12", "--known-at 13"])
def test_changing_only_hidden_content_changes_no_byte_of_a_players_file(worlds, when):
    one, other = (table(f"report -o - --as Diane {when}") for table in worlds)
    assert one == other and "Harry pays Diane ¥100" in one
    one, other = (table(f"report -o - --gm {when}") for table in worlds)
    assert "blackmail" in one and "blackmail" not in other
