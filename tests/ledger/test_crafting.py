import pytest

GUN = "craft build Harry Gun --availability 5R --price 725"  # threshold 10, an hour a roll
ROBOT = "craft invent Harry Robot --availability 9R --price 800"  # threshold 18


@pytest.fixture
def shop(table):
    """Harry has 9 dice and a Mental limit of 6. The next entry is 5."""
    table(
        "character add Harry logic=5 hardware=4 intuition=4 willpower=4 computer=3 edge=2",
        "account opening Harry --clean 20k --dirty 100",
        "character add Diane logic=3 hardware=1",
    )
    return table


def work(table, *hits):
    return [table.json(f"craft roll Harry --wait --hits {n}")[-1] for n in hits]


def pools(entries):
    return [entry["rolls"]["craft"]["pool"] for entry in entries]


def made(table):
    """What the builds have come to: a whole item, or a prototype's percentage and worth."""
    found = {}
    for entry in table.json("log --kind crafting"):
        for event in entry["events"]:
            if event["kind"] == "crafting.prototype-made":
                found[event["item"]] = event["percent"], float(event["worth"])
            elif event.get("job") == "build" and event["hits"] >= event["threshold"]:
                found[event["item"]] = "whole"
    return found


def test_a_build_runs_roll_by_roll_and_ends_in_an_item(shop):
    shop(GUN)
    assert shop.money("Harry") == (19_375, 0)
    assert "1 hour away" in shop.refused("craft roll Harry")
    assert [(row["when"], "Gun" in row["what"]) for row in shop.json("due")] == [
        ("2055-01-01T01:00", True)
    ]
    rolls = work(shop, 9, 3)
    assert shop.json("status")["projects"][0]["hits"] == 6 + 3  # the limit caps the first
    rolls += work(shop, 1)
    assert pools(rolls) == [10, 9, 8] and rolls[-1]["game_time"] == "2055-01-01T03:00"
    assert made(shop) == {"Gun": "whole"}
    assert shop.json("craft list") == shop.json("due") == [] and "projects" not in shop.json(
        "status"
    )


def test_all_rolls_that_are_due_and_no_others(shop):
    shop(f"{GUN} --base-threshold 10 --cost half --faster 1", "advance 100min")
    assert pools(shop.json("craft roll Harry --all --buy-hits")) == [10, 9, 8]
    shop("craft roll Harry --all --wait --buy-hits")
    # Bought hits for 10 dice down to 1 come to 10, of a threshold of 40.
    assert made(shop) == {"Gun": (25, 90.62)}


def test_a_pause_stops_the_projects_clock(shop):
    shop(GUN, "advance 20min", "craft pause Harry", "advance 3d")
    assert "paused" in shop.refused("craft roll Harry --wait")
    shop("craft resume Harry gun")
    assert shop.json("craft list")[0]["next_roll"] == "2055-01-04T01:00"


def test_a_critical_glitch_loses_everything(shop):
    shop(GUN)
    work(shop, 6)
    shop("craft roll Harry --wait --dice 1,1,1,1,1,2,2,2,2")
    assert made(shop) == {} and shop.json("craft list") == []


def test_a_glitch_costs_hits_only_if_the_gm_says_so(shop):
    shop(GUN, "advance 1h", "craft roll Harry --dice 1,1,1,1,1,1,5,5,5,5")
    assert shop.json("craft list")[0]["hits"] == 4
    shop("craft roll Harry --replace 7 --glitch-costs --dice setback=3")
    assert shop.json("craft list")[0]["hits"] == 1


def test_undoing_a_roll_in_the_middle_reopens_the_project(shop):
    shop(GUN)
    _, middle, last = work(shop, 4, 4, 4)
    shop(f"undo {middle['number']}")
    assert made(shop) == {} and shop.json("craft list")[0]["hits"] == 8
    assert pools([shop.json(f"show {last['number']}")]) == [9]
    shop("redo")
    conflict = shop.refused(f"reroll {middle['number']} --hits 6")
    assert "no open project" in conflict and str(last["number"]) in conflict


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ("--conditions superior", 1), ("--conditions distracting", -1), ("--conditions poor", -2),
        ("--conditions bad", -3), ("--conditions terrible", -4), ("--tools superior", 1),
        ("--tools inadequate", -2), ("--tools none", -4), ("--plans ar", 1), ("--plans none", -1),
        ("--specialised --modifier -1", 1), ("--skill armorer", -5),
    ],
)  # fmt: skip
def test_the_modifier_table(shop, options, dice):
    shop(f"{GUN} {options}")
    assert pools(work(shop, 0)) == [10 + dice]


def test_a_repair_without_plans_is_from_memory(shop):
    line = "craft quote repair Deck --availability 9R --price 5k --by Diane"
    assert shop.json(line)["odds"][0]["pool"] == 4 - 2
    shop("craft learn Diane Deck --availability 9R --price 5k")
    assert shop.json(line)["odds"][0]["pool"] == 4 + 1


def test_helpers_add_dice_and_raise_the_limit(shop):
    shop(GUN, "advance 1h")
    roll = shop.entry("craft roll Harry --helper Diane --hits helper-1=2")["rolls"]["craft"]
    assert (roll["pool"], roll["limit"]) == (12, 7)
    assert "Harry works on Gun, with help" in shop("log --as Diane")
    assert "twice" in shop.refused("craft roll Harry --wait --helper Harry")


def test_improving_takes_three_tests(shop):
    improve = "craft improve Harry Slim --from Deck --availability 10R --price 900"
    assert "no schematics for Deck" in shop.refused(improve)
    assert "no schematics" in shop.refused("craft build Harry Slim --availability 10R --price 900")
    shop("craft schematics Harry Deck --availability 9R --price 800")
    assert pools(work(shop, 4, 4)) == [7, 6]
    shop(f"{improve} --skill hardware")
    work(shop, 5, 5)
    shop("craft build Harry slim")
    work(shop, 5, 5, 5, 5)
    assert made(shop) == {"Slim": "whole"}


def test_common_schematics_are_free_and_instant(shop):
    shop("craft schematics Harry Gun --availability 5R --price 725")
    assert shop.json("craft list") == []
    assert shop.json("craft show Harry")["plans"][0]["percent"] == 100


def test_half_a_design_builds_half_a_prototype(shop):
    shop(f"{ROBOT} --skill hardware")
    work(shop, 5, 4)
    shop("craft stop Harry", "craft build Harry Robot")
    work(shop, 6, 6)
    assert made(shop) == {"Robot": (50, 400)} and shop.json("craft list") == []


def test_items_come_from_the_inventory_and_go_into_it(shop):
    def held():
        return {row["item"]: float(row["price"]) for row in shop.json("gear list Harry")}

    shop("gear add Harry Wreck --price 16000", "gear add Harry Car --price 16000")
    repair = "craft repair Harry Car --damage 50 --salvage Wreck=20"
    assert "Wreck" in shop.refused(f"{repair} --salvage Wreck=20")
    shop(repair, "craft stop Harry", GUN)
    work(shop, 5)
    shop("craft stop Harry")
    assert held() == {"Car": 16_000, "Gun prototype (50%)": 362.5}
    shop(f'{GUN} --salvage "Gun prototype (50%)"')
    work(shop, 5, 5)
    assert held() == {"Car": 16_000, "Gun": 725}
    assert sum(shop.money("Harry")) == 20_100 - (8_000 - 3_200) - 725 - 362.5


def test_a_scrapped_build_leaves_nothing(shop):
    shop(GUN)
    work(shop, 5)
    shop("craft stop Harry --scrap")
    assert made(shop) == {}


@pytest.mark.parametrize(("marks", "bonus"), [(9, 0), (10, 1), (29, 2), (50, 5), (70, 5)])
def test_glitch_marks_help_the_next_attempt_only(shop, marks, bonus):
    shop(GUN)
    work(shop, 5)
    shop("craft stop Harry", f"craft glitch Harry Gun --marks {marks}", GUN)
    assert pools(work(shop, 0, 0)) == [10 + bonus, 9 + bonus]
    shop("craft stop Harry", GUN)
    assert pools(work(shop, 0)) == [10]


def test_a_prototype_adds_gremlins_and_its_maker_marks_what_they_see(shop):
    shop(GUN)
    work(shop, 5)
    shop("craft stop Harry", "character set Diane gremlins=1")
    shop("craft use Harry Gun 4 --dice 1,2,5,5", "craft use Harry Gun 4 --dice 1,1,5,5")
    shop('craft use Diane "Gun prototype (50%)" 4 --maker Harry --dice 1,2,5,5')
    shop("craft use Diane Gun 4 --maker Harry --unseen --dice 1,2,5,5")
    assert shop.json("craft show Harry")["prototypes"][0]["glitch_marks"] == 2
    assert shop("log --as Harry").count("Diane uses") == 1


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ("--hits 2", (2, 1, 60, False)),
        ("--hits 5", (3, 0, 15, False)),
        ("--hits 3 --halve 1", (2, 1, 30, False)),
        ("--dice 1,1,1,1,1,2,2,2,2", (0, 3, 60, True)),
    ],
)
def test_matrix_repair(shop, options, outcome):
    event = shop.entry(f"craft matrix Harry Deck --boxes 3 {options}")["events"][0]
    assert (event["boxes"], event["left"], event["time"], event["bricked"]) == outcome


def test_a_project_that_cannot_start_costs_nothing(shop):
    assert "no dice" in shop.refused("craft repair Diane Car --price 500 --tools none --plans none")
    assert "pool cannot be 910" in shop.refused(f"{GUN} --modifier 900")
    assert "short of" in shop.refused("craft build Harry Yacht --price 90k")
    shop(GUN)
    assert "already building Gun" in shop.refused(GUN)


def test_a_second_project_can_be_back_dated(shop):
    shop(GUN)
    work(shop, 2)
    shop("craft build Harry Bow --price 300 --on 2055-01-01T00:30")
    assert [(row["item"], row["hits"]) for row in shop.json("craft list")] == [
        ("Bow", 0),
        ("Gun", 2),
    ]
    assert "name one: Bow or Gun" in shop.refused("craft pause Harry")


def test_a_project_is_its_crafters_business(shop):
    shop(GUN, f"{ROBOT} --secret", "craft roll Harry Robot --wait --secret")
    assert shop.json("craft list --as Diane") == []
    assert [row["item"] for row in shop.json("craft list --as Harry")] == ["Gun"]
    assert "Robot" not in shop("log --as Harry") + shop("status --as Harry")
    assert "books" in shop.refused("craft show Harry --as Diane")
