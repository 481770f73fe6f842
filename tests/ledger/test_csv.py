"""import csv, with files as spreadsheets save them."""

import random
from pathlib import Path

import pytest
from support import Table

from nuyen.ledger.exchange import sheet

TWO_SIDED = "date,from,to,amount,note,dirty\n"
SIGNED = "date,character,amount,note\n"
RUNS = TWO_SIDED + (
    '2055-01-03,Mr. Johnson,Diane,"5,000",the job,yes\n'
    "2055-01-03,Mr. Johnson,Harry,1200.50,café,no\n"
    "2055-01-14,Harry,Diane,200,ammo,\n"
    "2055-02-02,Diane,Harry,300,=SUM(A1),yes\n"
)


@pytest.fixture
def crew(table):
    table("character add Diane", "character add Harry", 'outsider add "Mr. Johnson"')
    return table


def save(text, name="runs.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return f"import csv {name}"


def booked(table):
    """Each live imported payment as (date, payer, payee, amount, note)."""
    return [
        (
            e["game_time"][:10],
            *(e["intent"][key] for key in ("payer", "payee", "amount")),
            e["note"],
        )
        for e in table.json("log --all")
        if e["kind"] == "imports.payment" and e["status"] == "live"
    ]


def test_rows_become_payments_and_the_clock_moves_to_the_last(crew):
    assert "4 payments from runs.csv" in crew(save(RUNS))
    assert (crew.money("Diane"), crew.money("Harry")) == ((200, 4700), (1000.5, 300))
    assert crew.entry("pay Diane Harry 1")["game_time"] == "2055-02-02T00:00"
    assert "'=SUM(A1)" in crew("log --format csv")


def test_a_signed_amount_comes_from_the_world_or_goes_to_it(crew):
    crew(save(SIGNED + "2055-01-02,diane,500,job\n2055-01-03,DIANE,-120,rent\n"))
    assert booked(crew) == [
        ("2055-01-02", "world", "Diane", "500.00", "job"),
        ("2055-01-03", "Diane", "world", "120.00", "rent"),
    ]


SAVED_AS = {
    "bom": ("utf-8-sig", SIGNED + "2055-01-02,Diane,1234.5,café\n2055-01-13,Diane,-34,\n"),
    "windows": (
        "cp1252",
        'Date,Character,Amount,Note\r\n1/2/2055,Diane,"¥1,234.50",café\r\n1/13/2055,Diane,(¥34),',
    ),
    "german": (
        "cp1252",
        "sep=;\nDatum;Charakter;Betrag;Notiz\n02.01.55;Diane;1.234,50 €;café\n13.01.55;Diane;-34;",
    ),
    "unicode text": (
        "utf-16",
        "date\tpc\tnuyen\tnotes\n2 Jan 2055\tDiane\t1 234,5\tcafé\n13-Jan-55\tDiane\t−34\n",
    ),
    "title, gaps and total": (
        "utf-8",
        "Crew money,,,\n,,,\n DATE , NAME ,Amount (¥),Reason,Balance\n02/01/2055,Diane,1234.50,café"
        ",1234.5\n,,,\n05/01/2055,Diane,0,\nSession 2\n13/01/2055,Diane,-34,,1200.5\nTotal,,1200.5",
    ),
    "newest first": (
        "utf-8",
        SIGNED + '"Jan 13, 2055",Diane,-34,\n"Saturday, January 2, 2055",Diane,1234.499999,café\n',
    ),
    "in and out": (
        "utf-8",
        "what,in,out,who,date\rcafé,1.2345k,,Diane,2055/1/2 6:30 PM\r,,34,Diane,20550113\r",
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_gives_the_same_payments(crew, form):
    encoding, text = SAVED_AS[form]
    crew(save(text, encoding=encoding))
    assert booked(crew) == [
        ("2055-01-02", "world", "Diane", "1234.50", "café"),
        ("2055-01-13", "Diane", "world", "34.00", ""),
    ]


@pytest.mark.parametrize(
    ("row", "option", "date", "amount"),
    [
        ("01/02/2055,Diane,5", "--dates day-first", "2055-02-01", "5.00"),
        ("01/02/2055,Diane,5", "--dates month-first", "2055-01-02", "5.00"),
        ("2055-01-02,Diane,1.234", "--decimal comma", "2055-01-02", "1234.00"),
        ("2055-01-02,Diane,1.235", "--decimal point", "2055-01-02", "1.24"),
    ],
)
def test_what_is_ambiguous_names_its_line_value_and_option(crew, row, option, date, amount):
    error = crew.refused(line := save(SIGNED + row))
    value = row.split(",")[0 if "dates" in option else 2]
    assert f"line 2: {value} is ambiguous" in error and option in error
    crew(f"{line} {option}")
    assert booked(crew) == [(date, "world", "Diane", amount, "")]


def test_a_column_that_contradicts_itself_settles_nothing(crew):
    error = crew.refused(save(SIGNED + "13/01/2055,Diane,5\n01/14/2055,Diane,5\n"))
    assert "dates both ways" in error
    rows = "date;character;amount\n2055-01-02;Diane;1,234\n"
    assert "1,234 is ambiguous" in crew.refused(save(rows))
    assert "1,234 is ambiguous" in crew.refused(save(rows + "2055-01-02;Diane;2,5\n"))


@pytest.mark.parametrize("cell", ["50 20", "5¥500", "1,23,4", "1.2.3", "5e3", "--5", "NaN", "5%"])
def test_what_only_looks_like_an_amount_is_refused(crew, cell):
    assert "not an amount" in crew.refused(save(f'{SIGNED}2055-01-02,Diane,"{cell}"'))


def test_all_bad_rows_are_listed_at_once(crew):
    rows = (
        "2055-02-30,world,Diane,5\n2055-01-02,world,Diane,lots\n2055-01-02,world,Dianne,5\n"
        "2055-01-02,Harry,world,70\n2055-01-02,world,Diane,5,,maybe\n2055-01-02,Diane,diane,5\n"
        "2054-12-31,world,Diane,5\n2055-01-02,world,Diane,-5\n2055-01-02,world,Diane,5,000,,\n"
        '56615,world,Diane,5\n2055-01-02,world,Diane,5,"unclosed\n'
    )
    error = crew.refused(save(TWO_SIDED + rows))
    causes = [
        "not a date", "not an amount", "did you mean Diane?", "¥70 short", "dirty cannot be",
        "both payer and payee", "before the campaign began", "negative", "7 cells", "bare number",
        "quoted cell",
    ]  # fmt: skip
    lines = [line for line in error.splitlines() if line.startswith("  line")]
    for number, (line, cause) in enumerate(zip(lines, causes, strict=True), 2):
        assert f"line {number}:" in line and cause in line


@pytest.mark.parametrize("income", ["world,Diane,#REF!", "Mr. Jonson,Diane,500"])
def test_a_bad_row_of_income_brings_no_false_overdraft(crew, income):
    error = crew.refused(save(f"{TWO_SIDED}2055-01-02,{income}\n2055-01-03,Diane,Harry,100\n"))
    assert "has a problem" in error and "short" not in error


def test_an_overdraft_is_refused_or_booked_openly(crew):
    line = save(SIGNED + "2055-01-02,Diane,100\n2055-01-03,Diane,-250\n2055-01-04,Diane,-10\n")
    error = crew.refused(line)
    assert "line 3: Diane has ¥100 clean, ¥150 short of ¥250" in error
    assert "line 4: Diane has ¥0 clean, ¥10 short" in error and "--book-gaps" in error
    assert "Diane ¥150 in entry 6 and Diane ¥10 in entry 7" in crew(f"{line} --book-gaps")
    assert crew.money("Diane") == (0, 0)
    assert crew("register Diane").count("unexplained gap") == 2
    crew("pay world Diane 200 --on 2055-01-02")
    assert crew.money("Diane") == (40, 0) and "gap" not in crew("register Diane")


def test_a_payment_waits_for_the_same_days_income(crew):
    rows = "2055-01-02,Harry,world,30\n2055-01-02,Diane,Harry,50\n2055-01-02,world,Diane,80\n"
    crew(save(TWO_SIDED + rows))
    assert (crew.money("Diane"), crew.money("Harry")) == ((30, 0), (20, 0))


def test_earlier_rows_are_back_dated_among_the_recorded_payments(crew):
    crew("advance 2055-01-10T15:00", "pay world Diane 100", "advance 2055-03-01")
    assert "¥60 short" in crew.refused(save(SIGNED + "2055-01-09,Diane,-60\n"))
    crew(save(SIGNED + "2055-01-10,Diane,-60\n2055-03-05,Diane,5\n"))
    assert crew.money("Diane", "--at 2055-01-10") == (40, 0) and crew.money("Diane") == (45, 0)
    crew("undo")
    assert crew.money("Diane") == (100, 0)


def test_rows_from_before_the_campaign_or_a_character_can_be_moved(crew):
    crew("advance 2055-02-01", "character add Vlad")
    line = save(SIGNED + "2054-06-01,Diane,5,old\n2055-01-05,Vlad,7\n")
    assert "2055-01-05 is before Vlad was added, on 2055-02-01" in crew.refused(line)
    crew(f"{line} --move-early")
    assert booked(crew) == [
        ("2055-01-01", "world", "Diane", "5.00", "old (dated 2054-06-01)"),
        ("2055-02-01", "world", "Vlad", "7.00", "(dated 2055-01-05)"),
    ]
    assert "Nothing new" in crew(line)


def test_created_names_work_for_any_date(table):
    table("advance 2055-06-01")
    line = save(TWO_SIDED + "2055-03-01,Ares,Zoë:stick,50\n2055-03-02,ZOË:Stick,田中,20\n")
    assert "--outsider" in table.refused(f"{line} --create")
    assert "Added Ares, Zoë, Zoë:stick and 田中" in table(f"{line} --create --outsider Ares")
    table(save(SIGNED + "2055-01-01,Zoë,1\n", "older.csv"))
    assert (table.money("Zoë"), table.money("田中")) == ((31, 0), (20, 0))


def test_a_file_imported_again_adds_only_its_new_rows(crew):
    twice = "2055-01-02,Diane,50,taxi\n" * 2
    crew(line := save(SIGNED + twice))
    before = crew.rows()
    assert "Skipped 2 rows imported before" in crew(line) and crew.rows() == before
    crew("character rename Diane Di")
    resaved = "Date;Character;Amount;Note\n13/01/55;Di;7;\n" + "02/01/55;di;¥50,00;taxi\n" * 3
    assert "2 payments" in crew(save(resaved, "copy.csv", "utf-16"))
    assert crew.money("Di") == (157, 0)


def test_after_an_undo_it_imports_again(table):
    line = save(RUNS) + ' --create --outsider "Mr. Johnson"'
    before = table.rows()
    assert "Dry run" in table(f"{line} --dry-run") and table.rows() == before
    table(line, "undo")
    assert table.json("balance") == []
    table(line)
    assert table.money("Diane") == (200, 4700)


def test_an_edited_row_is_not_booked_twice(crew):
    start = SIGNED + "2055-01-02,Diane,50,job\n"
    crew(save(start + "2055-01-03,Diane,20,tpyo\n"))
    assert "Nothing new" in crew(save(start + "2055-01-03,Diane,20,typo\n"))
    line = save(start + "2055-01-03,Diane,25,typo\n")
    assert "`undo 6`" in crew.refused(line)
    crew("undo 6", line)
    assert crew.money("Diane") == (75, 0)


def test_like_payments_with_other_notes_are_never_dropped_unasked(crew):
    crew(save(SIGNED + "2055-01-02,Diane,50,first job\n"))
    crew(save(SIGNED + "2055-01-02,Diane,50,second job\n", "more.csv"))
    line = save(SIGNED + "2055-01-02,Diane,50,third\n")
    assert "--leave-removed" in crew.refused(line)
    crew(f"{line} --leave-removed")
    assert crew.money("Diane") == (150, 0)


def test_an_outsider_pays_dirty_unless_a_column_says_otherwise(crew):
    crew("outsider add Yakuza --pays dirty")
    crew(save("date,from,to,amount\n2055-01-02,Yakuza,Diane,5\n"))
    crew(save(TWO_SIDED + "2055-01-03,Yakuza,Diane,7,,\n", "b.csv"))
    assert crew.money("Diane") == (7, 5)


def test_players_see_neither_the_file_nor_its_secret_rows(crew):
    crew(save(RUNS, "traitor.csv"))
    line = save("date,from,to,amount,note,secret\n2055-03-01,world,Harry,9,canary,yes\n")
    assert "marked secret" in crew.refused(line)
    crew(f"{line} --secret")
    seen = crew("log --as Harry --format json")
    assert "ammo" in seen and "traitor" not in seen and "canary" not in seen


def test_columns_and_encoding_can_be_named(crew):
    line = save("Дата;№;Кто;Сумма;Зачем\n2055-01-02;1;Diane;5;работа\n", encoding="cp1251")
    assert "--columns" in crew.refused(f"{line} --encoding cp1251")
    crew(f"{line} --encoding cp1251 --columns date,-,character,amount,note")
    assert booked(crew) == [("2055-01-02", "world", "Diane", "5.00", "работа")]


def test_files_that_are_no_sheet_or_too_large_are_refused(crew, monkeypatch):
    assert "Cannot read" in crew.refused("import csv missing.csv")
    assert "no header" in crew.refused(save(""))
    assert "workbook" in crew.refused(save("PK\3\4"))
    assert "two columns called amount" in crew.refused(save("date,name,amount,Amount\n"))
    assert "cannot be read as klingon" in crew.refused(save(RUNS) + " --encoding klingon")
    assert "--on" in crew.refused(save(RUNS) + " --on 2055-01-01")
    monkeypatch.setattr(sheet, "MOST_ROWS", 10)
    assert "too many rows" in crew.refused(save(SIGNED + "2055-01-02,Diane,5\n" * 99))
    monkeypatch.setattr(sheet, "MOST_BYTES", 10)
    assert "too large" in crew.refused(save(RUNS))


def test_a_sheet_imported_in_growing_parts_equals_its_sums():
    rng, table = random.Random(1), Table("random.nuyen")
    table("init Seattle --date 2055-01-01")
    rows = [
        (f"2055-{rng.randint(1, 3)}-{rng.randint(1, 3)}", rng.choice("AB"), rng.randint(1, 4))
        for _ in range(120)
    ]
    for size in (10, 60, 60, 120):
        part = rng.sample(rows[:size], size)
        table(save(SIGNED + "".join("{},{},{}\n".format(*row) for row in part)) + " --create")
    for name in "AB":
        assert table.money(name) == (sum(n for _, who, n in rows if who == name), 0)
    table("verify")
