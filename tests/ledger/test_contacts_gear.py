"""Gear through a contact, and empty promises. Figures come from the rules, not from the code."""

import pytest
from support import Table

PANDA = '"Trash Panda"'
PAIR = f"Scrap {PANDA}"
JAMMER = f'{PAIR} "Area jammer" --availability 18F --price 1200'
DAY = 24 * 60
SET_UP = (
    f"character add {PANDA} charisma=4 negotiation=3 willpower=1",
    f"account opening {PANDA} --clean 20k --dirty 1000",
    "contact add Scrap --connection 2 --archetype gear --aspect Electronics"
    ' --aspect "Black Market Connections"',
    f"contact link {PAIR} --loyalty 5",
)


@pytest.fixture
def scrap(table):
    table(*SET_UP)
    return table


def served(entry):
    return next(one for one in entry["events"] if one["kind"] == "contacts.served")


def pools(entry):
    return {name: roll["pool"] for name, roll in entry["rolls"].items()}


def test_scrap_rolls_19_dice_against_15(scrap):
    entry = scrap.entry(
        f'contact gear {JAMMER} --aspect Electronics --aspect "Black Market Connections"'
    )
    assert pools(entry) == {"capability": 19, "availability": 15}
    assert "limit" not in entry["rolls"]["capability"]


def test_loyalty_takes_dice_off_the_item_and_makes_delivery_discreet(scrap):
    for loyalty, dice in zip(range(1, 7), (18, 18, 17, 16, 15, 14), strict=True):
        scrap(f"contact link {PAIR} --loyalty {loyalty}")
        entry = scrap.entry(f"contact gear {JAMMER} --hits 1 --hits availability=0")
        assert (pools(entry)["availability"], served(entry)["discreet"]) == (dice, loyalty > 1)


@pytest.mark.parametrize(
    ("hits", "takes", "money"),
    [(6, DAY, (19_800, 0)), (4, 4 * DAY, (19_800, 0)), (3, 4 * DAY, (20_000, 1_000))],
)
def test_the_runner_pays_only_for_what_is_found(scrap, hits, takes, money):
    entry = scrap.entry(f"contact gear {JAMMER} --hits {hits} --hits availability=4")
    assert (served(entry)["takes"], scrap.money("Trash Panda")) == (takes, money)


def test_an_offer_adds_dice_and_must_be_affordable_before_the_roll(scrap):
    assert pools(scrap.entry(f"contact gear {JAMMER} --offer 2099"))["capability"] == 15 + 2
    assert "short of" in scrap.refused(f"contact gear {JAMMER} --offer 50k --hits 0")


def test_assisting_is_a_favor_whether_or_not_it_helps(scrap):
    entry = scrap.entry(f"contact assist {JAMMER} --hits 0 --hits availability=1")
    assert pools(entry) == {"negotiation": 7, "availability": 15}
    assert entry["rolls"]["negotiation"]["limit"] == 5
    assert sum(scrap.money("Trash Panda")) == 21_000 - 15 / 4 * 1_500  # 18 / 5 is rating 4
    scrap(f"contact link {PAIR} --loyalty 3", f"contact assist {JAMMER} --pay nothing --anyway")
    assert "rating 7 favor" in scrap.refused(
        f"contact assist {JAMMER.replace('18F', '19F')} --anyway"
    )
    scrap(f"contact link {PAIR} --loyalty 2")
    assert "Loyalty 3" in scrap.refused(f"contact assist {JAMMER} --anyway")


def test_blissfully_unaware(scrap):
    scrap('contact set Scrap --negative "Blissfully Unaware"')
    assert "forbidden" in scrap.refused(f"contact gear {JAMMER} --licensed")
    restricted = f"contact gear {JAMMER.replace('18F', '5R')}"
    assert "without a licence" in scrap.refused(restricted)
    scrap(f"{restricted} --licensed", f"{restricted} --convinced", restricted.replace("5R", "5"))


def test_overworked_slows_delivery(scrap):
    scrap("contact set Scrap --negative overworked")
    entry = scrap.entry(
        f"contact gear {JAMMER} --hits 2 --hits availability=0 --dice overworked=1,2"
    )
    assert served(entry)["takes"] == 3 * DAY


@pytest.mark.parametrize(
    "line", [f"gear {JAMMER} --hits availability=0", f"ask {PAIR}", f"hire {PAIR} --rating 6"]
)
def test_a_player_cannot_tell_an_empty_promise_from_a_kept_one(line):
    seen = []
    for die in (1, 2):
        table = Table(f"{die}.nuyen")
        table("init Seattle --date 2055-01-01 --seed 7", *SET_UP)
        table("contact set Scrap --negative unreliable")
        table(f"contact {line} --hits 3 --dice unreliable={die}")
        assert ("will flake" in table("status")) == (die == 1)
        reports = ("log", "show 7", "status", "contact show Scrap")
        forms = ("table", "json")
        seen.append([table(f"{r} --as {PANDA} --format {f}") for r in reports for f in forms])
    assert seen[0] == seen[1]


def test_finding_out(scrap):
    scrap("contact set Scrap --negative unreliable")
    scrap(f"contact gear {JAMMER} --hits 3 --hits availability=0 --dice unreliable=1")
    scrap("contact flake 7 --refund")
    assert scrap.money("Trash Panda") == (20_000, 1_000)
    assert "has flaked" in scrap(f"log --as {PANDA}")
    assert scrap.json("status")["due"] == []
    assert "no empty promise" in scrap.refused("reroll 7 --roll unreliable --dice 4")
