"""Gear's tables at their boundaries, and the worked examples."""

import pytest

GUN = "Diane Gun --availability 5R --price 725"


@pytest.fixture
def table(table):
    table("character add Diane charisma=4 negotiation=3 etiquette=4", "character add Harry")
    table("account opening Diane --clean 1m --dirty 1000")
    return table


def held(table, name="Diane"):
    return [(row["item"], row["qty"]) for row in table.json(f"gear list {name}")]


def search(hits, against=0):
    return f"--hits {hits} --hits availability={against}"


@pytest.mark.parametrize(
    ("price", "hits", "arrives"),
    [
        (100, 1, "01-01T06:00"), (101, 1, "01-02T00:00"), (1_000, 1, "01-02T00:00"),
        (1_001, 1, "01-03T00:00"), (10_000, 1, "01-03T00:00"), (10_001, 1, "01-08T00:00"),
        (100_000, 1, "01-08T00:00"), (100_001, 1, "01-31T00:00"),
        (100, 7, "01-01T00:52"), (100, 0, "01-01T12:00"),
    ],
)  # fmt: skip
def test_delivery(table, price, hits, arrives):
    table(f"gear buy Diane Thing --availability 4 --price {price} {search(hits)}")
    assert [row["when"] for row in table.json("due")] == [f"2055-{arrives}"]
    assert "not arrived" in table.refused("gear lose Diane thing")
    table("advance 1mo", "gear lose Diane thing")


@pytest.mark.parametrize(("offer", "dice"), [(124, 0), (125, 1), (399, 11), (400, 12), (900, 12)])
def test_paying_over_the_odds(table, offer, dice):
    entry = table.entry(
        f"gear buy Diane X --availability 4 --price 100 --offer {offer} {search(1)}"
    )
    assert (entry["rolls"]["negotiation"]["pool"], table.money("Diane")[1]) == (
        7 + dice,
        1000 - offer,
    )


def test_a_failed_search_costs_nothing_and_must_wait(table):
    table(f"gear buy {GUN} --offer 1450 --fee 50 {search(1, 2)}", "advance 47h")
    assert (table.money("Diane"), held(table)) == ((1_000_000, 1000), [])
    assert "2055-01-03" in table.refused(f"gear buy {GUN}")
    table("advance 1h", f"gear buy {GUN} --offer 1450 --fee 50 {search(2, 1)}")
    assert table.money("Diane") == (999_500, 0)


def test_glitches_stay_open_and_a_critical_one_finds_nothing(table):
    table(f"gear buy {GUN} --dice 1,1,1,1,2,2,2 --dice availability=1,1,1,1,1")
    assert held(table) == [] and "worst kind" in table("due")
    table(f"gear buy {GUN} --anyway --dice 1,1,1,1,5,2,2 --hits availability=0")
    table("gear resolve Diane", "gear resolve Diane 6")
    assert held(table) == [("Gun", 1)] and "attention" not in table("due")


def test_a_contact_adds_connection_to_the_limit(table):
    table("contact add Scrap --connection 3")
    entry = table.entry(f"gear buy {GUN} --via Scrap --pool 12 --limit 5 --fee 70 {search(9)}")
    assert entry["rolls"]["negotiation"]["result"] == 8
    assert "Diane pays Scrap ¥70" in table("show 6")


def test_shops_papers_and_risks(table):
    table(
        "gear buy Diane Soda --price 5 --qty 2",
        "gear buy Diane Game --price 100 --black-market --surcharge 20%",
    )
    assert table.money("Diane") == (999_990, 880)
    assert "no licence" in table.refused(f"gear buy {GUN} --legal")
    table("sin add Diane Smith --rating 4", "sin licence Diane firearms", "sin licence Diane Drone")
    table(f"gear buy {GUN} --legal --category firearms", "character set Diane sin=yes")
    assert "several SINs" in table.refused("gear buy Diane Soda --price 5")
    assert "forbidden" in table.refused("gear buy Diane Alpha --availability 11F --price 5 --legal")
    table(
        "gear buy Diane Soda --price 5 --sin real",
        "gear add Diane Alpha --availability 11F --price 5",
    )
    assert [(row["sin"], row["item"]) for row in table.json("sin traces Diane")] == [
        ("Smith", "Gun"),
        ("real", "Soda"),
    ]
    assert [row["item"] for row in table.json("gear risks")] == ["Alpha"]
    table("gear set Diane Alpha --stored", "gear set Diane gun --concealed")
    assert "concealed carry" in table("gear risks")
    table("sin expose Diane drone")
    assert [row["why"] for row in table.json("gear risks")] == [
        "restricted, with no working licence"
    ]


def test_another_of_the_same_item_is_not_stored_with_the_first(table):
    bomb = "gear add Diane Bomb --availability 12F --price 5"
    table(f"{bomb} --weight 2 --fit troll --stored", bomb)
    assert [row["details"] for row in table.json("gear list")] == [
        "2 kg, fit troll, stored",
        "2 kg",
    ]
    assert (len(table.json("gear risks")), table.json("gear load Diane")["kilograms"]) == (1, 2)


def test_limits_at_creation(table):
    line = "gear buy Diane X --creation --price 5 --availability {}F --rating {}"
    assert all("cannot start" in table.refused(line.format(*over)) for over in ((13, 6), (12, 7)))
    assert table.entry(line.format(12, 6))["rolls"] == {}


@pytest.mark.parametrize(
    ("ours", "theirs", "fetched"), [(3, 3, 250), (4, 2, 350), (1, 4, 100), (20, 0, 1000), (0, 6, 0)]
)
def test_haggling(table, ours, theirs, fetched):
    table(
        "gear add Harry X --availability 4 --price 1000",
        "character set Harry charisma=9 negotiation=12",
    )
    table(f"gear fence Harry X --found --hits {ours} --hits buyer={theirs}")
    assert (table.money("Harry"), bool(held(table, "Harry"))) == ((0, fetched), not fetched)


def test_a_bundle_helps_to_find_a_buyer_and_an_offer_can_be_refused(table):
    table(f"gear add {GUN} --qty 3", "gear add Diane Alpha --availability 11F --price 2650")
    dice = "--hits availability=2 --hits availability-2=3 --hits 6 --hits etiquette-2=4"
    dice += " --hits negotiation=2 --hits buyer=2"
    rolls = table.entry(f"gear fence Diane Gun=2 Alpha {dice} --at-least 30%")["rolls"]
    assert (rolls["etiquette"]["pool"], rolls["etiquette-2"]["pool"]) == (12, 11)
    assert "turns up in 4 days" in table(f"gear fence Diane Gun=2 Alpha {dice} --hold")
    assert table.money("Diane")[1] == 1000
    table("gear accept Diane")
    assert (table.money("Diane")[1], held(table)) == (1000 + 362 + 662, [("Gun", 1)])


def test_contacts_and_standard_goods(table):
    table("contact add Scrap", "contact link Scrap Diane --loyalty 5 --chips -1")
    table(
        "gear add Diane Alpha --availability 11F --price 2650", "gear add Diane Medkit --price 1500"
    )
    table("gear fence Diane Alpha --via Scrap", "gear fence Diane Medkit")
    assert table.money("Diane")[1] == 1000 + 530 + 2


def test_what_a_contact_finds_is_in_the_inventory(table):
    table("contact add Scrap", "contact link Scrap Diane --loyalty 3")
    table(f"contact gear Scrap {GUN} {search(2)}")
    assert [(row["item"], row["arrives"]) for row in table.json("gear list")] == [
        ("Gun", "2055-01-01T12:00")
    ]


def test_a_contact_brings_their_aspects_and_the_wait_holds_for_them_too(table):
    table('contact add U --negative "Blissfully Unaware" --negative "Hard to Reach" --connection 9')
    table("contact link U Diane", "gear add Diane Alpha --availability 11F --price 2650")
    via = "gear buy Diane X --price 5 --via U --pool 8 --availability"
    assert "forbidden" in table.refused(f"{via} 4F")
    assert "no answer" in table(f"{via} 4 --dice reach=1,1")
    assert "no buyer" in table("gear fence Diane Alpha --via U --dice reach=1,1")
    table(f"contact gear U Diane X --price 5 --availability 4 --reached {search(0, 1)}")
    assert "must wait" in table.refused("gear buy Diane X --price 5 --availability 4")
    assert "must wait" in table.refused("contact gear U Diane X --price 5 --availability 4")


def test_undoing_a_purchase_that_was_fenced_names_the_conflict(table):
    table(
        f"gear buy {GUN} {search(1)}",
        "advance 1d",
        "gear fence Diane Gun --found --hits 1 --hits buyer=1",
    )
    assert "buying Gun" in table("trail 7")
    assert "Entry 7," in table.refused("undo 5 --keep all")
    assert "Entry 7," in table.refused("reroll 5 --hits 0")  # a tie, so it comes a day later
    table("undo 5 --void 7")
    assert (table.money("Diane"), held(table)) == ((1_000_000, 1000), [])


@pytest.mark.parametrize(
    ("options", "pool"),
    [
        ("--concealability hold-out", 3),
        ("--concealability -3 --pat-down", 7),
        ("--concealability smg --pat-down", 12),
        ("--hidden", 9),
    ],
)
def test_an_observers_pool(table, options, pool):
    table(f"gear add {GUN}", "character set Harry perception=3 palming=5 intuition=4 agility=5")
    assert (
        table.entry(f"gear spot Diane Gun --by Harry {options}")["rolls"]["perception"]["pool"]
        == pool
    )


def test_a_searcher_needs_more_hits_than_palming(table):
    table(f"gear add {GUN}", "character set Diane agility=4 palming=3")
    line = "gear spot Diane Gun --pool 6 --hits {} --hidden --hits palming=2"
    assert ("misses" in table(line.format(2)), "notices" in table(line.format(3))) == (True, True)
    assert "notices" in table("gear spot Diane Gun --pool 6 --hits 1")


def test_encumbrance(table):
    table(
        "character set Harry strength=3 body=3 reaction=3",
        "gear add Harry Gold --price 1 --weight 10 --qty 3",
    )
    loads = [table.json(f"gear load Harry --extra {extra}") for extra in (0, 0.001, 15, 20, 200)]
    assert [(load["penalty"], load["physical_limit"]) for load in loads] == [
        (0, 4),
        (-1, 3),
        (-1, 3),
        (-2, 2),
        (-14, 1),
    ]
    table("gear lift Harry --hits 2")
    assert table.json("gear load Harry")["capacity"] == 50


def test_sizes_wireless_and_incompatible_items(table):
    def shown(name, field, options=""):
        return table.json(f"gear show {name} {options}")[field]

    table(
        "character set Diane metatype=troll logic=5 hardware=5",
        "character set Harry metatype=dwarf",
    )
    table("gear buy Diane Axe --price 5 --qty 2 --device smart", "gear give Diane Harry axe")
    table("gear add Diane Sight --price 5 --incompatible axe")
    assert [shown(name, "dice_modifier") for name in ("Diane Axe", "Diane Sight", "Harry Axe")] == [
        0,
        -2,
        -4,
    ]
    assert [shown("Diane Axe", "wireless", f"--noise {n}") for n in (3, 4)] == ["on", "drowned-out"]
    assert "instead of Sight" in table("gear use Diane Axe")
    assert "in 20 minutes" in table("gear throwback Diane Axe --hits 5 --hits hardware-2=3")
    table("gear wireless Diane off")
    assert [shown(f"Diane {name}", "wireless") for name in ("Axe", "Sight")] == ["throwback", "off"]
    assert table.json("gear list --as Harry")[0]["how"] == "gift"
