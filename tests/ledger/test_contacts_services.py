"""What contacts do, and what it costs. Figures come from the rules, not from the code."""

import pytest

from nuyen.ledger.contacts.capability import lending_limit

PAIR = "Doc Diane"
RATES = [100, 250, 600, 1_500, 6_000, 10_000]
LENDING = """
    94 781 2188 2734 3516 3906 4297 4688 5469 6250 7031 7813
    375 3125 8750 10938 14063 15625 17188 18750 21875 25000 28125 31250
    1500 12500 35000 43750 56250 62500 68750 75000 87500 100000 112500 125000
    6000 50000 140000 175000 225000 250000 275000 300000 350000 400000 450000 500000
    24000 200000 560000 700000 900000 1000000 1100000 1200000 1400000 1600000 1800000 2000000
    96000 800000 2240000 2800000 3600000 4000000 4400000 4800000 5600000 6400000 7200000 8000000
"""


@pytest.fixture
def doc(table):
    """Every pool is 3 + 2 + 2 = 7 dice. The next entry is number 6."""
    table(
        "character add Diane",
        "account opening Diane --clean 500k --dirty 100",
        "contact add Doc --connection 3 --aspect Toxins --aspect Drugs --faction DocWagon",
        f"contact link {PAIR} --loyalty 2",
    )
    return table


def event(entry, kind):
    return next((one for one in entry["events"] if one["kind"] == f"contacts.{kind}"), None)


def paid(entry):
    return sum(float(one["amount"]) for one in entry["events"] if one["kind"] == "money.paid")


def chips(table):
    return table.json("chips")[0]["chips"]


def test_capability_has_every_term_and_the_price_only_the_contacts_own(doc):
    doc(f"contact link {PAIR} --chips 3")
    entry = doc.entry(
        f"contact request {PAIR} --rating 1 --aspect toxins --aspect Toxins --aspect drugs"
        " --faction-dice 1 --cash-chips 2 --teamwork 9 --modifier -1 --outlook advantageous"
        " --bargaining-chip --hits 1"
    )
    assert entry["rolls"]["capability"]["pool"] == 7 + 4 + 1 + 2 + 3 - 1 + 1 + 2
    assert (paid(entry), chips(doc)) == (12 / 4 * 100, 1)
    assert doc.money("Diane") == (499_800, 0)  # dirty money goes first


@pytest.mark.parametrize(
    ("options", "hits", "cost"),
    [
        ("--hits 0", 0, 0),
        ("--hits 2", 2, 0),
        ("--hits 3", 3, 175),
        ("--hits 4", 4, 438),
        ("--hits 9 --modifier 2", 9, 17_500),
        ("--hits 7 --free-only", 2, 0),
        ("--hits 7 --threshold intricate", 4, 438),
        ("--hits 7 --threshold general", 1, 0),
        ("--hits 5 --threshold obscure", 2, 0),
    ],
)
def test_knowledge(doc, options, hits, cost):
    entry = doc.entry(f"contact ask {PAIR} {options}")
    assert (event(entry, "served")["hits"], paid(entry)) == (hits, cost)


@pytest.mark.parametrize(
    ("sought", "hits", "success", "cost"),
    [(2, 2, True, 0), (3, 7, True, 175), (3, 2, False, 0), (8, 8, True, 17_500)],
)
def test_networking(doc, sought, hits, success, cost):
    entry = doc.entry(f"contact network {PAIR} --connection {sought} --hits {hits} --teamwork 1")
    assert (event(entry, "served")["success"], paid(entry)) == (success, cost)


@pytest.mark.parametrize(
    ("options", "cost"),
    [
        ("--rating 2 --hours 9", 0),
        ("--rating 3", 1_050),
        ("--rating 3 --hours 4", 4_200),
        ("--rating 3 --adjust -50", 525),
        ("--rating 3 --fee 99", 99),
        ("--fee 99", 99),
        ("--rating 3 --pay nothing", 0),
        ("--drain 8", 0),
        ("--drain 9", 4_200),
        ("--drain 3 --rating 3", 2_100),
        ("--drain 4 --rating 3", 4_200),
        ("--drain 4 --rating 3 --faction-dice 1", 2_400),
        ("--drain 17", 42_000),
        ("--fading 30", 70_000),
    ],
)
def test_active_checks(doc, options, cost):
    assert paid(doc.entry(f"contact hire {PAIR} {options} --hits 0")) == cost


@pytest.mark.parametrize(
    ("outlook", "dice"), [("advantageous", 8), ("annoying", 6), ("harmful", 4), ("disastrous", 3)]
)
def test_the_favor_test(doc, outlook, dice):
    line = f"contact request {PAIR} --rating 3 --outlook {outlook}"
    granted, denied = (doc.entry(f"{line} --hits {hits}") for hits in (3, 2))
    assert (granted["rolls"]["capability"]["pool"], paid(granted), paid(denied)) == (dice, 1_050, 0)


def test_fiat_rolls_nothing(doc):
    for verdict, cost in (("grant", 175), ("deny", 0)):
        entry = doc.entry(f"contact request {PAIR} --rating 1 --{verdict}")
        assert (entry["rolls"], paid(entry)) == ({}, cost)


def test_a_quote_gives_the_whole_table_and_records_nothing(doc):
    before = doc.rows()
    rows = doc.json(f"contact quote {PAIR} --faction-dice 1 --hours 3")
    assert [float(row["price"]) for row in rows] == [2 * 3 * rate for rate in RATES]
    assert [row["free"] for row in rows] == [True] * 2 + [False] * 4
    assert doc.rows() == before
    doc("rule set contacts.price-rounding down")
    assert [float(row["price"]) for row in doc.json(f"contact quote {PAIR}")] == RATES


def test_a_runner_who_is_short_owes_chips_unless_told_to_pay(doc):
    doc("pay Diane world 500k")
    assert "short of ¥175" in doc.refused(f"contact ask {PAIR} --hits 3 --pay nuyen")
    assert (paid(doc.entry(f"contact ask {PAIR} --hits 3")), chips(doc)) == (0, -1)


def test_a_task_stays_open_until_done_or_bought_off(doc):
    doc(*[f'contact hire {PAIR} --rating 3 --task "{task}"' for task in ("find a cat", "a heist")])
    assert "find a cat" in doc("status")
    assert paid(doc.entry("contact done 6")) == 0
    assert paid(doc.entry("contact done 7 --bought-off")) == 1_050
    assert doc.json("status")["due"] == []
    assert "No task from entry 6" in doc.refused("contact done 6")


@pytest.mark.parametrize(("tag", "loyalty"), [("blackmailed", 2), ("intimidated", 1)])
def test_coerced_favors_are_free(doc, tag, loyalty):
    doc(f"contact link {PAIR} --tag {tag}", f"contact hire {PAIR} --rating 1")
    assert paid(doc.entry(f"contact hire {PAIR} --rating 5 --pay chips")) == 0
    assert (chips(doc), doc.json("chips")[0]["loyalty"]) == (0, loyalty)


def test_at_no_loyalty_a_contact_refuses_or_charges_for_everything(doc):
    doc(f"favor {PAIR} 2")
    for line in (f"ask {PAIR}", f"hire {PAIR}", f"borrow {PAIR} van --worth 100"):
        assert "will not help" in doc.refused(f"contact {line}")
    doc("rule set contacts.no-loyalty assists")
    assert paid(doc.entry(f"contact ask {PAIR} --hits 1")) == 125
    assert paid(doc.entry(f"contact hire {PAIR}")) == 125
    assert paid(doc.entry(f"contact borrow {PAIR} van --worth 100")) == 35


def test_undoing_an_early_favor_changes_later_pools_and_prices(doc):
    doc(f"favor {PAIR} 1")
    before = doc.entry(f"contact ask {PAIR} --hits 4")
    doc("undo 6")
    after = doc.json("show 7")
    assert (before["rolls"]["capability"]["pool"], paid(before)) == (6, 6 / 4 * 600)
    assert (after["rolls"]["capability"]["pool"], paid(after)) == (7, 438)


def test_undoing_the_favor_whose_chips_were_cashed_is_a_conflict(doc):
    doc("favor Diane Doc 2", f"contact ask {PAIR} --cash-chips 2")
    assert "cannot cash in 2" in doc.refused("undo 6")


def test_hard_to_reach(doc):
    doc("contact set Doc --connection 9 --negative hard-to-reach", "favor Diane Doc 1")
    line = f"contact hire {PAIR} --rating 3 --cash-chips 1 --hits 3"
    missed = doc.entry(f"{line} --dice reach=4,4")
    assert (event(missed, "served"), paid(missed), chips(doc)) == (None, 0, 1)
    assert not event(doc.entry(f"contact borrow {PAIR} van --worth 1 --dice reach=4,4"), "lent")
    assert (paid(doc.entry(f"{line} --dice reach=4,5")), chips(doc)) == (13 / 4 * 600, 0)
    assert "reach" not in doc.entry(f"contact ask {PAIR} --reached")["rolls"]


def test_overworked_multiplies_time_and_not_price(doc):
    doc("contact set Doc --negative Overworked")
    entry = doc.entry(f"contact hire {PAIR} --rating 3 --hours 2 --hits 1 --dice overworked=3,4")
    assert (event(entry, "served")["takes"], paid(entry)) == (14 * 60, 2_100)


def test_all_72_cells_of_the_lending_table():
    limits = [[lending_limit(c, loyalty) / 100 for c in range(1, 13)] for loyalty in range(1, 7)]
    assert limits == [list(map(int, row.split())) for row in LENDING.strip().splitlines()]


def test_lending_is_free_to_the_limit_and_then_has_a_fee(doc):
    assert paid(doc.entry(f"contact borrow {PAIR} Van --worth 8750 --until 2055-02-01")) == 0
    assert paid(doc.entry(f"contact borrow {PAIR} Medkit --worth 1001")) == 251
    assert {row["when"] for row in doc.json("status")["due"]} == {None, "2055-02-01T00:00"}
    assert paid(doc.entry(f"contact return {PAIR} van --damages 300")) == 300
    assert paid(doc.entry(f"contact return {PAIR} medkit --lost")) == 1_001
    assert paid(doc.entry(f"contact borrow {PAIR} Van --worth 9750")) == 250


def test_bail_comes_out_of_the_same_limit_and_is_owed(doc):
    doc(f"contact borrow {PAIR} Van --worth 750", f"contact bail {PAIR} 5000")
    assert doc.money("Diane") == (500_000, 100)
    assert "¥5,000" in doc("status --as Diane")
    assert "will put up ¥3,000" in doc.refused(f"contact bail {PAIR} 3001")
    (debt,) = doc.json("debts")
    doc(f"repay Diane {debt['creditor']} 1", f"contact bail {PAIR} 3001")


def test_best_contact(doc):
    doc("contact add Ears --archetype legwork", "contact link Ears Diane")
    doc("contact add Mute --connection 12", "contact link Mute Diane --chips -1")

    def ranked(options):
        return [(row["contact"], row["pool"]) for row in doc.json(f"contact best Diane {options}")]

    assert ranked("knowledge") == [("Ears", 10), ("Doc", 7), ("Mute", 14)]
    assert ranked("knowledge --aspect toxins --aspect drugs")[:2] == [("Doc", 11), ("Ears", 10)]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (f"ask {PAIR} --aspect Toxin", "did you mean Toxins"),
        (f"ask {PAIR} --cash-chips 1", "Doc owes nothing"),
        (f"ask {PAIR} --cash-chips -1", "cannot be -1"),
        (f"ask {PAIR} --teamwork -1", "cannot be -1"),
        (f"ask {PAIR} --threshold deep", "obscure"),
        (f"ask {PAIR} --threshold 0", "cannot be 0"),
        (f"ask {PAIR} --task cat --pay chips", "two ways"),
        (f"ask {PAIR} --dice 1,2", "takes 7 dice"),
        (f"network {PAIR} --connection 9", "rating 7 favor"),
        (f"hire {PAIR} --hours 0", "cannot be 0"),
        (f"hire {PAIR} --rating 7", "from 1 to 6"),
        (f"hire {PAIR} --adjust -101", "cannot be -101"),
        (f"borrow {PAIR} van --worth 1 --until 2054-12-31", "has passed"),
        (f"return {PAIR} van", "no van on loan"),
    ],
)
def test_refusals(doc, line, says):
    assert says in doc.refused(f"contact {line}")
