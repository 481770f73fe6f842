from pathlib import Path

import pytest
from support import ROOT

from nuyen.ledger.chummer.catalogue import Catalogue
from nuyen.ledger.chummer.formula import work_out

REAL = ROOT.parent / "shared" / "chummer" / "data"
ROWS = [
    ("Hush box", "(Rating * 2)F", "50 + Rating * 100", "<rating>4</rating>"),
    ("Owl eye", "FixedValues(3,7R)", "FixedValues(900,2500)", "<rating>2</rating>"),
    ("Darts", "2R", "45", "<costfor>10</costfor>"),
    ("Trim", "+2", "Weapon Cost", ""),
    ("Coat", "0", "Variable(20-900)", ""),
    ("Twin", "1", "10", ""),
    ("Twin", "1", "20", ""),
    ("Innards", "1", "10", "<hide/>"),
]


def write(rows):
    row = "<item><name>{}</name><avail>{}</avail><cost>{}</cost>{}</item>"
    grade = "<grade><name>Fine</name><avail>+2</avail><cost>1.2</cost></grade>"
    items = "".join(row.format(*one) for one in rows)
    whole = f"<chummer><grades>{grade}</grades><items>{items}</items></chummer>"
    Path("data/cyberware.xml").write_text(whole, encoding="utf-8")


@pytest.fixture
def shop(table, tmp_path, monkeypatch):
    monkeypatch.setattr("nuyen.ledger.chummer.catalogue._memo", lambda: tmp_path / "memo")
    Path("data").mkdir()
    write(ROWS)
    table("character add Wren", "gear catalogue data")
    return table


def figures(shop):
    return [(row["availability"], row["price"]) for row in shop.json("gear list Wren")]


@pytest.mark.parametrize(
    ("asked", "availability", "price"),
    [
        ('"hush BOX" --rating 4', "8F", "450.00"),
        ('"Owl eye" --rating 2', "7R", "2500.00"),
        ('"Owl eye (Fine)" --rating 1', "5", "1080.00"),
        ("Darts", "2R", "4.50"),
        ("Twin --price 15", "1", "15.00"),
        ("Unlisted --price 15", "-", "15.00"),
    ],
)
def test_figures_are_found(shop, asked, availability, price):
    shop(f"gear add Wren {asked}")
    assert figures(shop) == [(availability, price)]


@pytest.mark.parametrize(
    ("asked", "hint"),
    [
        ('"Hush box"', "--rating"),
        ('"Hush box" --rating 5', "from 1 to 4"),
        ("Trim", "--price and --availability"),
        ("Coat", "give --price."),
        ("Twin", "give --price."),
        ("Innards", "not in the catalogue"),
        ("Dart", "did you mean Darts"),
        ("Darts --catalogue nowhere", "no Chummer data"),
    ],
)
def test_it_asks_where_the_data_cannot_say(shop, asked, hint):
    assert hint in shop.refused(f"gear buy Wren {asked}")


def test_new_data_is_noticed_and_old_entries_keep_their_figures(shop):
    shop("gear add Wren Darts")
    write([("Darts", "3", "70", "")])
    shop("gear add Wren Darts", "gear catalogue --forget", "verify")
    assert figures(shop) == [("2R", "4.50"), ("3", "70.00")]
    assert "What does Darts cost" in shop.refused("gear add Wren Darts")


def test_quotes_contacts_and_the_search_use_it(shop):
    assert "Availability 4F, ¥250" in shop('craft quote build "Hush box" --rating 2')
    assert [row["item"] for row in shop.json("gear find eye")] == ["Owl eye"]
    assert "--rating" in shop.refused('contact gear Moth Wren "Hush box"')


def test_a_project_starts_on_the_terms_of_its_quote(shop):
    shop("character set Wren hardware=4 logic=4", "pay world Wren 5000")
    quote, before = shop.json('craft quote build "Hush box" --rating 2'), shop.money("Wren")
    shop('craft learn Wren "Hush box" --rating 2', 'craft build Wren "Hush box"')
    assert before[0] - shop.money("Wren")[0] == float(quote["cost"]) > 0
    assert shop.json("craft list")[0]["threshold"] == quote["threshold"]
    shop("craft repair Wren Darts", "craft repair Wren Homebrew --price 100")
    assert len(shop.json("craft list")) == 3


def test_a_back_dated_repair_is_priced_by_what_was_held_then(shop):
    shop("character set Wren hardware=4 logic=4", "pay world Wren 5000")
    shop("gear add Wren Darts --price 300", "advance 3d", "gear lose Wren Darts")
    before = shop.money("Wren")[0]
    shop("craft repair Wren Darts --on 2055-01-02")
    assert before - shop.money("Wren")[0] == 300


@pytest.mark.parametrize("formula", ["9**9", "1/0", "abs(1)", "()", "(1)(2)", "1//2", "+2", ""])
def test_only_arithmetic_is_worked_out(formula):
    assert work_out(formula) is None


@pytest.mark.skipif(not REAL.is_dir(), reason="needs Chummer's data beside the checkout")
def test_real_data():
    availability, price = Catalogue(str(REAL)).figures("Jammer, Area", None, None, 6)
    assert (str(availability), price) == ("18F", 1200_00)
