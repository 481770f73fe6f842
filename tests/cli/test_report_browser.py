"""The report in headless Chromium, opened from the disk as a player would."""

import os
import shlex
import shutil
from pathlib import Path

import pytest
from support import Table

webdriver = pytest.importorskip("selenium.webdriver", reason="needs selenium")
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage"""
PHONE, DESKTOP = 360, 1280


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("needs chromium and chromedriver on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root
    profile = f"--user-data-dir={tmp_path_factory.mktemp('profile')}"
    for flag in (*FLAGS.split(), profile, *["--no-sandbox"] * root):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


class Reader:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def open(self, table, whose="--gm", width=DESKTOP):
        table(f"report {whose}")
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.browser.get(Path("campaign.html").resolve().as_uri())

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.run(script, selector)

    def slide(self, *keys):
        self.find("#slider").send_keys(*(getattr(webdriver.Keys, key) for key in keys))

    def overflow(self):
        return self.run("const e = document.documentElement; return e.scrollWidth - e.clientWidth")


@pytest.fixture
def reader(chromium):
    yield Reader(chromium)
    assert chromium.get_log("browser") == []


@pytest.fixture
def crew(table):
    table(
        "character add Diane", "character add Harry", "outsider add Johnson",
        "pay Johnson Diane 5000 --dirty --note 'Renraku run'",  # 5
        "pay Johnson Harry 50", "pay Diane Harry 1200.50 --dirty", "pay Harry world 5",
        "pay Johnson Harry 500 --replace 6", "undo 8",
    )  # fmt: skip
    return table


def test_the_figures_follow_the_slider(reader, crew):
    reader.open(crew)
    assert reader.texts("#totals strong") == ["¥500", "¥5,000"]
    assert reader.texts("#cards strong") == ["¥0", "¥3,799.50", "¥500", "¥1,200.50"]
    reader.slide("HOME")
    assert reader.texts("#totals strong") == ["¥0", "¥0"]
    assert reader.texts("#flow") == ["No money has moved yet."]
    start = int(reader.find("#money .future").get_attribute("x"))
    reader.slide(*["RIGHT"] * 4)
    assert reader.texts("#totals strong") == ["¥0", "¥5,000"]
    assert reader.texts("#headline") == ["Entry 5: Johnson pays Diane ¥5,000 dirty"]
    assert reader.texts(".current .when b") == ["5"]
    assert int(reader.find("#money .future").get_attribute("x")) > start
    reader.find("#forward").click()
    assert reader.texts("#totals strong") == ["¥500", "¥5,000"]


def test_play_starts_over_and_runs_to_the_end(reader, table):
    table("character add Diane")
    reader.open(table)
    script = """const [done] = arguments, seen = [], headline = document.getElementById("headline");
        new MutationObserver(() => seen.push(headline.textContent.slice(0, 7)) == 2 && done(seen))
            .observe(headline, {childList: true});
        document.getElementById("play").click();"""
    assert reader.browser.execute_async_script(script) == ["Entry 1", "Entry 2"]
    assert reader.find("#play").get_attribute("aria-pressed") == "false"


def test_the_flow_adds_up(reader, crew):
    reader.open(crew)
    reader.find("#who").send_keys("Diane")
    assert reader.texts("#flow .band") == [
        "Johnson to Diane: ¥5,000 dirty",
        "Diane to Harry: ¥1,200.50 dirty",
        "Diane to Still held: ¥3,799.50 dirty",
    ]
    assert reader.texts("#entries .when b") == ["7", "5", "2"]


def test_corrections_show_with_what_they_replaced(reader, crew):
    reader.open(crew)
    reader.find("#corrected").click()
    assert reader.texts("#entries .when b") == ["10", "9", "8", "6"]
    assert reader.texts(".undone .what") == ["Harry pays world ¥5"]
    assert reader.texts(".corrected .what, .corrected del") == [
        "Johnson pays Harry ¥500",
        "Johnson pays Harry ¥50",
    ]
    reader.find(".corrected summary").click()
    assert reader.texts(".version") == ["Before entry 9: Johnson pays Harry ¥50"]
    reader.find(".version button").click()
    assert "entry 6: Johnson pays Harry ¥50 Johnson pays Harry ¥500" in reader.texts(".version")
    reader.find("#corrected").click()
    reader.find("#search").send_keys("RENRAKU")
    assert reader.texts("#entries .when b") == ["5"]


def test_hostile_text_stays_text_and_fits_a_phone(reader, tmp_path):
    note = "</script><script>alert(1)</script><!-- {{ 7*7 }} &amp; \"'` " + "W" * 150
    names = ["<img src=x onerror=alert(1)>", "__proto__", "W" * 40, "ダイアン🦊"]
    table = Table(tmp_path / "hostile.nuyen")
    table("init '</title></noscript><b>Seattle'")
    for name in map(shlex.quote, names):
        table(
            f"character add {name}", f"pay world {name} 99,000,000,000 --note {shlex.quote(note)}"
        )
    reader.open(table, width=PHONE)
    reader.find("#entries summary").click()
    assert reader.browser.title == "</title></noscript><b>Seattle"
    assert sorted(reader.texts("#cards h3")) == sorted(names)
    assert reader.texts("#entries q") == [note] * 4
    assert len(reader.texts("script")) == 2 and not reader.texts("img")
    assert reader.overflow() == 0


def test_a_campaign_of_one_entry(reader, table):
    reader.open(table, width=PHONE)
    assert reader.texts("#shown") == ["1 to 1 of 1"] and reader.overflow() == 0


def test_the_page_does_not_grow_with_the_campaign(reader, table):
    table("character add Diane")
    sizes = []
    for _ in range(2):
        table("run -", input="pay world Diane 5\npay Diane world 4\n" * 500)
        reader.open(table, width=PHONE)
        sizes.append(len(reader.texts("*")))
    assert sizes[1] < sizes[0] + 10 < 500
    assert reader.find("#money .line").get_attribute("d").count("H") <= PHONE
    assert reader.texts("#totals strong") == ["¥1,000", "¥0"]
    reader.find("#earlier").click()
    assert reader.texts("#shown") == ["1,963 to 1,982 of 2,002"]


def test_who_owes_whom_follows_the_slider(reader, crew):
    crew(
        "contact add Rook --connection 3", "contact link Rook Diane --loyalty 2",
        "favor Rook Diane 2", "loan Harry Diane 400 --due 2055-01-05", "advance 5d",
        "repay Diane Harry 150", "repay Diane Harry",
    )  # fmt: skip
    reader.open(crew)
    assert reader.texts("#chips li > *")[:2] == ["Diane owes Rook", "2 chips"]
    told = []
    for _ in range(5):
        told += reader.texts("#debts li")
        reader.slide("LEFT")
    assert told == [
        "No one owes money.",
        "Diane owes Harry overdue since 2055-01-05¥250",
        "Diane owes Harry overdue since 2055-01-05¥400",
        "Diane owes Harry due 2055-01-05¥400",
        "No one owes money.",
    ]
    assert reader.texts("#chips li") == ["No one owes a favor."]


def test_a_fixer_sees_her_standing_and_only_the_gm_her_heat(reader, table):
    table(
        "character add Diane intelligence=4 private-enterprising=3 reputation=1",
        "fixer start Diane --status street-dealer --reputation 13 --deals E2 --area D",
        "overrule Diane police-successes=3", "overrule Diane status=established",
        "character set Diane reputation=2",
    )  # fmt: skip
    reader.open(table)
    assert reader.texts("#fixers strong") == ["13", "established", "3", "0"]
    reader.slide("LEFT", "LEFT", "LEFT")
    assert reader.texts("#fixers strong") == ["13", "street dealer", "0", "0"]
    reader.open(table, "--as Diane")
    assert reader.texts("#fixers h2") == ["Diane's standing"]
