import pytest

from nuyen.cli.trend import sparkline


@pytest.mark.parametrize(
    ("values", "bars"),
    [
        (range(8), "▁▂▃▄▅▆▇█"),
        ([0, 0, 0], "▁▁▁"),
        ([100_000, 100_001], "██"),
        ([-7, 0, -3], "▁█▅"),
        ([], ""),
    ],
)
def test_bars_rise_from_zero(values, bars):
    assert sparkline(values) == bars


def balances(table, options=""):
    return table(f"status {options}").split("\n\n")[1].splitlines()[1:]


@pytest.fixture
def crew(table):
    table("character add Diane", "character add Harry", "pay world Diane 100")
    return table


def test_no_trend_until_a_day_has_passed(crew):
    assert balances(crew)[1].split() == ["Diane", "¥100", "¥0"]


def test_a_young_campaign_shows_all_of_itself(crew):
    crew("advance 6d", "pay world Diane 600 --dirty", "advance 5d", "pay Diane Harry 600 --dirty")
    assert balances(crew) == [
        "  Name   Clean  Dirty  So far",
        "  Diane   ¥100     ¥0  ▂▂▂▂▂▂█████▂",
        "  Harry     ¥0   ¥600  ▁▁▁▁▁▁▁▁▁▁▁█",
    ]
    assert balances(crew, "--at 7")[1].endswith("▂▂▂▂▂▂█████" + "█")
    assert [line.split()[0] for line in balances(crew, "--as Harry")] == ["Name", "Harry"]
    assert list(crew.json("status")["balances"][0]) == ["name", "clean", "dirty"]


def test_an_old_campaign_shows_its_last_year(crew):
    crew("pay world Diane 1m", "advance 1mo", "pay Diane world 1m", "advance 1y")
    assert [line.split("  ")[-1] for line in balances(crew)] == ["Last year", "█" * 12, "▁" * 12]
