"""What a command answers with, and the three formats. No command branches on the format."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import orjson

from nuyen.events import calendar
from nuyen.events.amounts import decimal, yen
from nuyen.events.fact import SECRET, Data, Value, marks
from nuyen.projections.view import View

from .terminal import columns, print_lines, printable

FORMATS = ("table", "json", "csv")
Row = Value | dict[str, Any]  # a dict is taken to be plain already

# For each mark, how a value is written for scripts and for people.
_UNITS: dict[str, Any] = {
    "money": (decimal, yen),
    "moment": (calendar.iso, calendar.say_moment),
    "month": (calendar.iso_month, calendar.say_month),
    "span": (int, calendar.say_span),
}


class Page(NamedTuple):
    """One object or a listing of them. Only one of `data` and `text` is ever read."""

    data: Row | Iterable[Row]
    text: Iterable[str]
    header: Sequence[str] = ()  # the columns of its CSV


def listing(
    view: View,
    kind: type[Value],
    rows: Iterable[Value],
    empty: str = "Nothing to show.",
    text: Iterable[str] | None = None,
    hide: Sequence[str] = (),
) -> Page:
    """An array in JSON. Unless `text` words it, a table of all fields but those in `hide`."""
    table = _table(view, kind, rows, empty, hide) if text is None else text
    return Page(rows, table, list(marks(kind)))


def card(
    view: View, row: Value, text: Iterable[str] | None = None, hide: Sequence[str] = ()
) -> Page:
    """One object in JSON. Unless `text` words it, a line for each field not in `hide`."""
    return Page(row, _card(view, row, hide) if text is None else text, list(marks(type(row))))


def _unset(held: Any, has: frozenset[Any]) -> bool:
    """The calendar starts at 1, so 0 can stand for no time at all."""
    return held is None or (held == 0 and ("moment" in has or "month" in has))


def plain(view: View | None, held: Any, has: frozenset[Any] = frozenset()) -> Any:
    """As scripts get it: today's names, money as a decimal string, no secret for a player."""
    if _unset(held, has) or (view and SECRET in has and view.viewer is not None):
        return None
    if isinstance(held, Data):
        return {name: plain(view, getattr(held, name), m) for name, m in marks(type(held)).items()}
    if isinstance(held, tuple | list):
        return [plain(view, item, has) for item in held]
    if isinstance(held, dict):
        return {key: plain(view, item, has) for key, item in held.items()} if has else held
    if isinstance(held, str):
        return view.name(held) if view and held and "name" in has else held
    return next((write(held) for unit, (write, _) in _UNITS.items() if unit in has), held)


def say(view: View, held: Any, has: frozenset[Any] = frozenset()) -> str:
    """As people get it."""
    if _unset(held, has):
        return ""
    if isinstance(held, bool):
        return "yes" if held else "no"
    if isinstance(held, tuple | list):
        return ", ".join(say(view, item, has) for item in held)
    if isinstance(held, dict):
        return ", ".join(f"{key} {say(view, item, has)}" for key, item in held.items())
    if isinstance(held, str):
        return view.name(held) if held and "name" in has else held
    return next((write(held) for unit, (_, write) in _UNITS.items() if unit in has), str(held))


def _shown(view: View, kind: type[Value], hide: Sequence[str] = ()) -> dict[str, frozenset[Any]]:
    return {
        name: has
        for name, has in marks(kind).items()
        if name not in hide and (view.viewer is None or SECRET not in has)
    }


def _label(field: str) -> str:
    return field.replace("_", " ").capitalize()


def _table(
    view: View, kind: type[Value], rows: Iterable[Value], empty: str, hide: Sequence[str]
) -> Iterator[str]:
    fields, left = _shown(view, kind, hide), iter(rows)
    if (first := next(left, None)) is None:
        yield empty
        return
    right = [
        at
        for at, (name, has) in enumerate(fields.items())
        if "money" in has or (type(getattr(first, name)) is int and not has & _UNITS.keys())
    ]
    cells = (
        [say(view, getattr(row, name), has) for name, has in fields.items()]
        for part in ([first], left)
        for row in part
    )
    yield from columns(cells, [_label(name) for name in fields], right)


def _card(view: View, row: Value, hide: Sequence[str]) -> Iterator[str]:
    said = (
        (name, say(view, getattr(row, name), has))
        for name, has in _shown(view, type(row), hide).items()
    )
    yield from columns((_label(name), text) for name, text in said if text)


def plain_data(view: View | None, page: Page) -> Any:
    if isinstance(page.data, Value | dict):
        return plain(view, page.data)
    return [plain(view, row) for row in page.data]


def frozen(view: View, page: Page, format: str) -> Page:
    """The page read out in one format, to be printed once the command has landed."""
    if format == "table":
        return Page((), list(page.text))
    return Page(plain_data(view, page), (), page.header)


def print_page(view: View | None, page: Page, format: str) -> None:
    single = isinstance(page.data, Value | dict)
    data: Any = [page.data] if single else page.data
    rows = (plain(view, row) for row in data)
    if format == "table":
        print_lines(page.text)
    elif format == "csv":
        _print_csv(rows, page.header)
    elif single:
        sys.stdout.write(orjson.dumps(next(rows), option=orjson.OPT_INDENT_2).decode() + "\n")
    else:
        opening = "[\n"
        for row in rows:
            sys.stdout.write(opening + orjson.dumps(row).decode())
            opening = ",\n"
        sys.stdout.write("\n]\n" if opening == ",\n" else "[]\n")


def _print_csv(rows: Iterable[dict[str, Any]], header: Sequence[str]) -> None:
    import csv

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([csv_cell(row.get(name)) for name in header] for row in rows)


def csv_cell(value: Any) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if not isinstance(value, str):
        return "" if value is None else orjson.dumps(value).decode()
    text = printable(value)
    number = text.removeprefix("-").replace(".", "", 1).isdecimal()
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) and not number else text
