"""Dates and amounts as spreadsheets save them.

A cell alone can be ambiguous: 01/02/2055, or 1.234. A column seldom is, since one 13/02/2055 or
12,50 tells how all of it is written. So a reader that meets such a cell looks through its column,
and refuses only what that leaves open.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from nuyen.events.amounts import parse_amount
from nuyen.events.calendar import DAY, LAST_YEAR, moment_of, say_month
from nuyen.events.fact import Moment, SignedMoney, folded
from nuyen.events.refusal import Refusal

_LONGEST = 60  # characters of a date or an amount

_MONTHS = [say_month(month).split()[0].lower() for month in range(12)]
_DATE = re.compile(
    r"""(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]*\ )?
    (?: (?P<a>\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?(?P<mark>[-/.\ 年])\ ?
        (?P<b>\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\ 月]{1,2}(?P<c>\d{4}|\d\d?)[.日]?
      | (?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d) )
    (?: (?:t|,?\ )(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d(?:[.,]\d+)?)?\ ?(?P<half>[ap]m)?
        (?:z|utc|[-+]\d\d:?\d\d)? )?""",
    re.VERBOSE | re.ASCII,
)
_DECORATION = re.compile(r"nuyen|jpy|ny|[¥$€£\s'’]")
_TWO_NUMBERS = re.compile(r"\d(?![\s'’]\d{3}(?!\d))[^\d.,]+\d")
_SIGNED = re.compile(r"\((?P<owed>.+)\)|[-−–](?P<led>.+)|(?P<trailed>.+)-|\+?(?P<plain>.+)")
_NUMBER = re.compile(r"([\d.,]*\d)([km]?)", re.ASCII)
_PLAIN = re.compile(r"(-?\d{1,9})(?:([.,])(\d\d?))?", re.ASCII)  # nearly every cell
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"\d*|[1-9]\d{0,2}(?:[.,]\d{3})+")

_YES = {"yes", "y", "true", "t", "1", "x", "dirty", "ja", "wahr", "oui", "vrai", "✓", "✔"}
_NO = {"", "no", "n", "false", "f", "0", "-", "clean", "nein", "falsch", "non", "faux"}


class Period(NamedTuple):
    """A day's first and last minute, or twice the same minute if the cell gives a time."""

    first: Moment
    last: Moment


def quoted(cell: str) -> str:
    return repr(cell if len(cell) <= _LONGEST else cell[:_LONGEST] + "...")


def yes_or_no(cell: str, column: str) -> bool:
    if (word := folded(cell)) not in _YES and word not in _NO:
        raise Refusal(f"{column} cannot be {quoted(cell)}.", f"under {column}, write yes or no.")
    return word in _YES


def date_parts(cell: str) -> re.Match[str] | None:
    return _DATE.fullmatch(folded(cell)) if len(cell) <= _LONGEST else None


def _orders(parts: re.Match[str] | None) -> set[str]:
    """The orders in which a date of three numbers, with its year last, can be read."""
    if not parts or not (parts["a"] or "").isdigit() or not parts["b"].isdigit():
        return set()
    if (a := int(parts["a"])) > 31 or len(parts["a"]) > 2:
        return set()
    if parts["mark"] == "." and int(parts["b"]) <= 12:  # no country writes the month first so
        return {"day-first"}
    months = {"day-first": int(parts["b"]), "month-first": a}
    return {order for order, month in months.items() if month <= 12}


class Dates:
    def __init__(self, column: Iterable[str], order: str | None, near_year: int) -> None:
        self.column, self.chosen, self.near_year = column, order, near_year

    @cached_property
    def shown(self) -> set[str]:
        """The orders that some date of the column proves."""
        possible = (_orders(date_parts(cell)) for cell in set(self.column))
        return {min(orders) for orders in possible if len(orders) == 1}

    def read(self, cell: str) -> Period:
        if parts := date_parts(cell):
            with suppress(ValueError):
                when = datetime(*self._day(cell, parts), *_time(parts))
                if when.year <= LAST_YEAR:
                    first = moment_of(when)
                    return Period(first, first if parts["hour"] else first + DAY - 1)
        if cell.replace(".", "", 1).isdecimal():
            raise Refusal(
                f"the date {quoted(cell)} is a bare number.",
                "format the date column as dates, and save the file again.",
            )
        said = f"{quoted(cell)} is not a date." if cell else "the date is missing."
        raise Refusal(said, "write dates like 2055-01-31.")

    def _day(self, cell: str, parts: re.Match[str]) -> tuple[int, int, int]:
        a, b, c = parts.group("a", "b", "c")
        if parts["year"]:
            year, month, day = parts.group("year", "month", "day")
        elif a.isdigit() and (len(a) > 2 or int(a) > 31):
            year, month, day = a, b, c
        elif a.isalpha() or (b.isdigit() and self._order(cell, parts) == "month-first"):
            year, month, day = c, a, b
        else:
            year, month, day = c, b, a
        if month.isalpha():
            month = str([name.startswith(month) for name in _MONTHS].index(True) + 1)
        earliest = self.near_year - 50
        full = int(year) if len(year) > 2 else earliest + (int(year) - earliest) % 100
        return full, int(month), int(day)

    def _order(self, cell: str, parts: re.Match[str]) -> str | None:
        if self.chosen or not _orders(parts) or int(parts["a"]) == int(parts["b"]):
            return self.chosen
        if len(self.shown) == 1:
            return min(self.shown)
        why = "the file has dates both ways" if self.shown else "either could be the month"
        hint = "give --dates day-first or --dates month-first."
        raise Refusal(f"{cell} is ambiguous: {why}.", hint)


def _time(parts: re.Match[str]) -> tuple[int, int]:
    hour = int(parts["hour"] or 0)
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] == "pm")
    return hour, int(parts["minute"] or 0)


def _bare(cell: str) -> tuple[int, str, str] | None:
    """The sign, the digits with their marks, and k or m."""
    if len(cell) > _LONGEST or _TWO_NUMBERS.search(cell):
        return None
    text = _DECORATION.sub("", normalize("NFKC", cell).casefold())
    if text in ("", "-", "–", "—"):  # how the accounting format shows nothing
        return 1, "0", ""
    signed = _SIGNED.fullmatch(re.sub(r"[.,]-$", "", text))
    if not signed or not signed.lastgroup:
        return None
    number = _NUMBER.fullmatch(signed[signed.lastgroup])
    return number and (1 if signed["plain"] else -1, number[1], number[2])


def _decimal_mark(digits: str) -> str:
    """The one that these digits prove, if any."""
    marks = [mark for mark in digits if mark in ".,"]
    if not marks or _EITHER.fullmatch(digits):
        return ""
    if marks.count(marks[-1]) == 1:
        return marks[-1]
    return ("," if marks[-1] == "." else ".") if _GROUPED.fullmatch(digits) else ""


def _mark_shown(cell: str) -> str:
    if plain := _PLAIN.fullmatch(cell):
        return plain[2] or ""
    return _decimal_mark(bare[1]) if (bare := _bare(cell)) else ""


class Amounts:
    def __init__(self, column: Iterable[str], decimal: str | None, delimiter: str) -> None:
        self.column, self.delimiter = column, delimiter
        self.chosen = {"point": ".", "comma": ","}.get(decimal or "", "")

    @cached_property
    def shown(self) -> set[str]:
        """The decimal marks that some amount of the column proves."""
        return set(map(_mark_shown, self.column)) - {""}

    def read(self, cell: str) -> SignedMoney:
        if not self.chosen and (plain := _PLAIN.fullmatch(cell)):
            return int(plain[1] + (plain[3] or "").ljust(2, "0"))
        if bare := _bare(cell):
            sign, digits, scale = bare
            mark = self._mark(cell, digits)
            whole, _, decimals = digits.partition(mark)
            if _GROUPED.fullmatch(whole) and (decimals or "0").isdecimal():
                whole = re.sub("[.,]", "", whole) or "0"
                if scale:
                    return sign * parse_amount(f"{whole}.{decimals or 0}{scale}")
                # A formula's result has any number of decimals.
                rounded_up = decimals[2:3] >= "5"
                return sign * (parse_amount(f"{whole}.{decimals[:2] or 0}") + rounded_up)
        hint = "write amounts in full, like 5000, 5,000, 1.5k or -12.50."
        raise Refusal(f"{quoted(cell)} is not an amount.", hint)

    def _mark(self, cell: str, digits: str) -> str:
        if self.chosen or not _EITHER.fullmatch(digits):
            return self.chosen or _decimal_mark(digits) or "."
        if len(self.shown) == 1 and min(self.shown) not in digits:
            return min(self.shown)
        # 5,000 is five thousand, as on the command line, unless the file hints at decimal commas.
        if "," in digits and not self.shown and self.delimiter != ";":
            return "."
        raise Refusal(
            f"{cell} is ambiguous: its mark could separate thousands or decimals.",
            "give --decimal comma if 1.234 is over a thousand, or --decimal point if 1,234 is.",
        )
