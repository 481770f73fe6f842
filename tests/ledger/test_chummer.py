import json
import lzma
from decimal import Decimal
from pathlib import Path

import pytest
from support import ROOT

from nuyen.ledger.chummer import document
from nuyen.ledger.chummer.save import read_save

REAL = ROOT.parent / "shared" / "chummer" / "saves"
IMPORT = "import chummer wren.chum5"
NEGOTIATION = "729c9cee-ef8f-492d-aa7f-17ec1bc3816e"


def xml(tag, *inner, **fields):
    return f"<{tag}>{''.join([*(xml(k, str(v)) for k, v in fields.items()), *inner])}</{tag}>"


def log(*rows, type="Nuyen"):
    """Each row is a guid and an amount."""
    made = (
        xml("expense", guid=guid, date=f"2021-03-{day:02}", amount=n, reason=guid, type=type)
        for day, (guid, n) in enumerate(rows, 1)
    )
    return xml("expenses", *made)


def save(*parts, file="wren.chum5", **fields):
    fields = {"gameedition": "SR5", "alias": "Wren", "nuyen": 0, "karma": 0} | fields
    Path(file).write_text(whole := xml("character", *parts, **fields), encoding="utf-8-sig")
    return whole


def moth(connection=4, loyalty=2):
    return xml("contacts", xml("contact", name="Moth", connection=connection, loyalty=loyalty))


def flares(qty):
    flare = xml("gear", name="Flare", qty=qty, rating=2, cost="Rating * 30", avail="4R", costfor=10)
    return xml("gears", flare)


def held(table):
    return sum(lot["qty"] for lot in table.json("gear list Wren"))


def test_a_skill_adds_up_its_group_its_karma_and_its_free_points():
    skills = xml("skills", xml("skill", suid=NEGOTIATION, base=1, karma=1))
    groups = xml("groups", xml("group", name="Influence", base=3, karma=2))
    free = [
        xml("improvement", improvementttype=kind, improvedname=name, val=val, enabled=on)
        for kind, name, val, on in [
            ("SkillLevel", "Negotiation", 1, True),
            ("SkillGroupBase", "Influence", 2, True),
            ("SkillBase", "Negotiation", 40, False),
        ]
    ]
    save(xml("newskills", skills, groups), xml("improvements", *free), metatype="Elf")
    assert read_save("wren.chum5").traits == {"metatype": "elf", "negotiation": 3 + 1 + 2 + 1 + 2}


def test_a_second_import_books_only_what_is_new_changed_or_deleted(table):
    save(log(("start", 900), ("taxi", -40), ("soy", "-10.005")), nuyen="849.99")
    assert "gap" not in table(IMPORT)
    rows = table.rows()
    assert "Nothing new" in table(IMPORT)
    assert table.rows() == rows
    save(log(("start", 900), ("taxi", -60), ("run", 500)), nuyen=1340)
    said = table(IMPORT)
    assert "from -¥40 to -¥60" in said
    assert "Deleted in Chummer, -¥10.01: soy" in said
    assert "gap" not in said
    assert table.money("Wren") == (1340, 0)
    assert "Nothing new" in table(IMPORT)
    table("undo")
    assert table.money("Wren") == (849.99, 0)


def test_a_log_that_overdraws_still_ends_at_the_balance(table):
    save(log(("deck", -700), ("run", 1000)), nuyen=250)
    assert "overdraws the clean money by ¥700" in table(IMPORT)
    assert table.money("Wren") == (250, 0)


@pytest.mark.parametrize(("nuyen", "left"), [(1100, (100, 1000)), (600, (0, 600)), (-5, (0, 0))])
def test_matching_the_balance_launders_nothing(table, nuyen, left):
    table("character add Wren", "pay world Wren 1000 --dirty")
    save(log(("start", 100), ("run", 1000)), nuyen=nuyen)
    table(IMPORT)
    assert table.money("Wren") == left


def test_karma_keeps_its_history_and_ends_at_the_total(table):
    save(log(("run", 7), ("skill", -4), type="Karma"), karma=5)
    assert "+2 karma as an unexplained gap" in table(IMPORT)
    assert "Wren spends 4 karma" in table("log")
    assert "and 5 karma" in table(IMPORT)


def test_gear_follows_chummer_and_respects_the_table(table):
    save(flares(5))
    table(IMPORT, "gear lose Wren Flare --qty 2", IMPORT)
    assert held(table) == 3
    assert table.json("gear list Wren")[0]["price"] == "6.00"
    for qty in (3, 8, 1):
        save(flares(qty))
        table(IMPORT)
        assert held(table) == qty


def test_a_fake_sin_brings_its_licences_once(table):
    for covers in (["Pistols"], ["Pistols", "Drones"]):
        licences = [xml("gear", name="Fake License", extra=one, rating=3) for one in covers]
        sin = xml("gear", xml("children", *licences), name="Fake SIN", extra="Jo Doe", rating=3)
        save(xml("gears", sin))
        assert "Left out" not in table(IMPORT)
    (papers,) = table.json("sin list Wren")
    assert (papers["rating"], papers["licences"]) == (3, ["Pistols", "Drones"])


def test_a_contact_on_two_sheets_is_one_person(table):
    save(moth(4))
    save(moth(6), alias="Pike", file="pike.chum5")
    assert "Connection 6 on this sheet and 4 in the campaign" in table(f"{IMPORT} pike.chum5")
    save(moth(5, 3))
    assert "to Connection 5, Loyalty 3" in table(IMPORT)
    assert [row["loyalty"] for row in table.json("chips Wren")] == [3]


def test_other_players_see_nothing_of_the_sheet(table):
    save(flares(1), log(("bribe", 5)), nuyen=5)
    table("character add Pike", IMPORT)
    seen = table("log --as Pike --format json")
    assert "Flare" not in seen
    assert "bribe" not in seen


def test_a_dry_run_records_nothing(table):
    save(nuyen=5)
    assert "Has ¥5" in table(f"{IMPORT} --dry-run")
    assert len(table.rows()) == 1


def test_a_nameless_save_asks_for_a_name(table):
    save(alias="", nuyen=5)
    assert "--name" in table.refused(IMPORT)
    table(f"{IMPORT} --name Pike")
    assert table.money("Pike") == (5, 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_packed_saves_and_control_characters(table, encoding):
    data = save(alias="Wr&#x1F;en", nuyen="12,5").encode(encoding)
    Path("w.chum5lz").write_bytes(lzma.compress(data, lzma.FORMAT_ALONE, preset=0))
    table("import chummer w.chum5lz")
    assert table.money("Wren") == (12.5, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b"\0" * 99, "damaged"),
        (b"<character><gameedition>SR5</gameedition><nuyen>1", "damaged"),
        (b"<character><gameedition>SR5</gameedition><nuyen>NaN</nuyen></character>", "'NaN'"),
        (b'<!DOCTYPE character [<!ENTITY a "b">]><character>&a;</character>', "damaged"),
        (b"<character><nuyen>1</nuyen></character>", "SR4"),
        (b"<chummer/>", "not a Chummer character"),
    ],
)
def test_a_bad_file_is_named_as_such(table, data, cause):
    Path("wren.chum5").write_bytes(data)
    assert cause in table.refused(IMPORT)


def test_the_size_limit_covers_unpacking(table, monkeypatch):
    monkeypatch.setattr(document, "MOST_BYTES", 1000)
    Path("w.chum5lz").write_bytes(lzma.compress(b" " * 1001, lzma.FORMAT_ALONE, preset=0))
    assert "too large unpacked" in table.refused("import chummer w.chum5lz")


@pytest.mark.skipif(not REAL.is_dir(), reason="needs real Chummer saves beside the checkout")
def test_real_saves(table):
    expected = json.loads((REAL / "expected.json").read_text(encoding="utf-8"))
    for turn, file in enumerate(REAL.glob("*.chum5")):
        right, read = expected[file.name], read_save(str(file))
        assert read.traits["charisma"] == right["charisma_total"]
        assert read.traits.get("negotiation", 0) == right["negotiation_rating_derived"]
        assert [(c.name, c.connection, c.loyalty) for c in read.contacts if c.name] == [
            (c["name"].strip(), c["connection"], c["effective_loyalty"])
            for c in right["contacts"]
            if c["type"] == "Contact" and c["name"]
        ]
        line = f'import chummer "{file.as_posix()}" --name Runner{turn}'
        said = table(line)
        assert f"and {right['karma']} karma." in said
        assert "Left out" not in said
        assert table.money(f"Runner{turn}") == (float(round(Decimal(right["nuyen"]), 2)), 0)
        assert "Nothing new" in table(line)
