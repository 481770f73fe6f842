"""A CSV file of payments, read into rows. Nothing here knows the campaign."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter
from sys import intern
from typing import NamedTuple

from charset_normalizer import from_bytes

from nuyen.events.fact import Money, Value, folded
from nuyen.events.money import Purse
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal
from nuyen.projections.progress import track

from ..limits import check_text
from .cells import Amounts, Dates, Period, date_parts, yes_or_no
from .files import MEGABYTE, read_limited

MOST_BYTES = 30 * MEGABYTE
MOST_ROWS = 250_000
_TITLE_LINES = 50
_PROBLEMS_SHOWN = 1_000

# Each column, and what else people call it.
_COLUMNS = {
    "date": ("game date", "game time", "in game date", "when", "day", "datum"),
    "from": ("payer", "paid by", "sender", "von"),
    "to": ("payee", "paid to", "recipient", "an"),
    "character": ("runner", "pc", "who", "name", "charakter"),
    "amount": ("signed amount", "nuyen", "change", "betrag"),
    "income": ("in", "earned", "received", "credit"),
    "expense": ("out", "expenses", "spent", "debit"),
    "note": ("notes", "description", "reason", "memo", "comment", "comments", "what", "notiz"),
    "dirty": ("is dirty", "dirty money"),
    "secret": (),
}
_TOTAL = re.compile(r"(?:grand |sub)?totals?\b|summe\b|sum\b")
_ENCODING_HINT = "save it as CSV in UTF-8, or name its encoding, like --encoding cp1251."
_HEADER_HINT = (
    "it needs date, from, to and amount, or date, character and amount. If it has other names"
    " or none, list them in order, like --columns date,character,-,amount,note."
)


class Spelling(Value):
    """What the GM says of the file, where the file itself leaves it open."""

    dates: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    columns: str | None = None


class Row(NamedTuple):
    line: int
    period: Period
    payer: str
    payee: str
    amount: Money
    purse: Purse
    note: str


class Problems:
    """All that is wrong with a file, to be told at once."""

    def __init__(self, name: str) -> None:
        self.name, self.count = name, 0
        self._lines: list[tuple[int, str]] = []
        self._hints: dict[str, None] = {}

    def add(self, line: int, refusal: Refusal) -> None:
        self.count += 1
        if self.count <= _PROBLEMS_SHOWN:
            self._lines.append((line, refusal.message))
            self._hints[refusal.hint] = None

    def refuse_any(self) -> None:
        if not self.count:
            return
        details = [f"  line {line}: {what}" for line, what in sorted(self._lines)]
        if self.count > len(details):
            details.append(f"  and {self.count - len(details):,} more.")
        *hints, last = [hint for hint in self._hints if hint] or [""]
        problems = "a problem" if self.count == 1 else f"{self.count:,} problems"
        message = f"{self.name} has {problems}, and nothing is imported."
        raise Refusal(message, last, [*details, *(f"Hint: {hint}" for hint in hints)])


def _encoding(path: str, data: bytes) -> str:
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal(f"{path} is a workbook, not a CSV file.", "save the sheet as CSV.")
    # Among all code pages, a guess from a ¥ and a few accents is wrong more often than right.
    likely = ["utf_8", "utf_16", "cp1252"]
    if found := from_bytes(data, threshold=1, cp_isolation=likely).best():
        return "utf-8-sig" if found.encoding == "utf_8" else found.encoding
    raise Refusal(f"{path} is not text in an encoding that nuyen can tell.", _ENCODING_HINT)


def _title(cell: str) -> str:
    """A header's words, without a unit such as (¥)."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", folded(cell[:100]))))


def _places(header: Sequence[str]) -> dict[str, int]:
    """Where each column is, or nothing if these make neither shape."""
    titles = [_title(cell) or ("nuyen" if "¥" in cell else "") for cell in header]
    places = {}
    for column, others in _COLUMNS.items():
        if title := next((name for name in (column, *others) if name in titles), None):
            places[column] = titles.index(title)
    if {"date", "from", "to", "amount"} <= places.keys():
        unused = {"character", "income", "expense"}
    elif {"date", "character", "amount"} <= places.keys():
        unused = {"from", "to", "income", "expense"}
    elif {"date", "character", "income", "expense"} <= places.keys():
        unused = {"from", "to"}
    else:
        return {}
    return {column: at for column, at in places.items() if column not in unused}


class Sheet:
    def __init__(self, path: str, spelling: Spelling, near_year: int, secret: bool) -> None:
        self.path, self.secret, self.problems = path, secret, Problems(path)
        self.idle = 0  # rows that move no money
        self.unread: set[str] = set()  # whose income is on a row that could not be read
        self._data = read_limited(path, MOST_BYTES)
        self.encoding = spelling.encoding or _encoding(path, self._data)
        try:
            self._find_header(spelling.columns)
            self.rows = self._read(spelling, near_year)
        except (UnicodeError, LookupError):
            raise Refusal(f"{path} cannot be read as {self.encoding}.", _ENCODING_HINT) from None
        del self._data

    @property
    def ignored(self) -> list[str]:
        """The columns that mean nothing to the ledger."""
        unused = (title for at, title in enumerate(self._header) if at not in self._at.values())
        return [title for title in unused if _title(title)]

    def _records(self, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
        """Each with the line on which it starts."""
        text = io.TextIOWrapper(io.BytesIO(self._data), self.encoding, newline=None)
        reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=strict)
        line = 1
        while True:
            try:
                for cells in reader:
                    yield line, list(map(str.strip, cells))
                    line = reader.line_num + 1
                return
            except csv.Error:
                yield line, ["\0"]
                line = reader.line_num + 1

    def _find_header(self, columns: str | None) -> None:
        given = columns.split(",") if columns else []
        if given and not (named := _places(given)):
            raise Refusal(f"--columns {columns} makes neither shape.", _HEADER_HINT)
        for delimiter in ",;\t|":
            for line, cells in islice(self._records(delimiter, strict=False), _TITLE_LINES):
                self._delimiter, self._header, self._first = delimiter, cells, line + 1
                if not given and (places := _places(cells)):
                    self._at = places
                    self._check_header(line)
                    return
                # A header holds no digits, so even a row with a bad date is not taken for one.
                if given and len(cells) > max(named["date"], named.get("amount", 1)):
                    amounts = [cells[at] for key, at in named.items() if key == "amount"]
                    if date_parts(cells[named["date"]]) or re.search(r"\d", "".join(amounts)):
                        self._header, self._at, self._first = given, named, line
                        return
        what = "no row that fits those columns" if given else "no header that nuyen knows"
        raise Refusal(f"{self.path} has {what}.", _HEADER_HINT)

    def _check_header(self, line: int) -> None:
        titles = [_title(cell) for cell in self._header]
        for at in self._at.values():
            if titles[at] and titles.count(titles[at]) > 1:
                raise Refusal(
                    f"Line {line} of {self.path} has two columns called {titles[at]}.",
                    "rename one, or list the columns in order with --columns, and - for the other.",
                )

    def _body(self) -> Iterator[tuple[int, list[str]]]:
        """Rows as wide as the header, with one more cell that stands for any absent column."""
        width = len(self._header)
        for count, (line, cells) in enumerate(self._records(self._delimiter, strict=True)):
            if count > MOST_ROWS + _TITLE_LINES:
                hint = f"the most is {MOST_ROWS:,}; split the file."
                raise Refusal(f"{self.path} has too many rows.", hint)
            if line >= self._first and any(cells) and cells != self._header:
                yield line, cells + [""] * (max(width - len(cells), 0) + 1)

    def _cells(self, *columns: str) -> Iterator[str]:
        places = [self._at[column] for column in columns if column in self._at]
        for _, cells in self._body():
            yield from (cells[at] for at in places)

    def _read(self, spelling: Spelling, near_year: int) -> list[Row]:
        self._pick = itemgetter(*(self._at.get(column, -1) for column in _COLUMNS))
        self._dates = Dates(self._cells("date"), spelling.dates, near_year)
        sums = self._cells("amount", "income", "expense")
        self._amounts = Amounts(sums, spelling.decimal, self._delimiter)
        self._periods: dict[str, Period] = {}
        rows = []
        for line, cells in track(self._body(), "Reading rows"):
            try:
                if row := self._row(line, cells):
                    rows.append(row)
                else:
                    self.idle += 1
            except Refusal as refusal:
                self.problems.add(line, refusal)
                self.unread.add(cells[self._at.get("character", self._at.get("to", -1))])
        return rows

    def _row(self, line: int, cells: list[str]) -> Row | None:
        self._check_cells(cells)
        day, payer, payee, who, moved, income, expense, note, dirty, secret = self._pick(cells)
        if day not in self._periods and _is_total(day, payer or payee or who, note):
            return None
        read = self._amounts.read
        amount = read(moved) if "amount" in self._at else read(income) - abs(read(expense))
        if not amount:
            return None
        if day not in self._periods:
            self._periods[day] = self._dates.read(day)
        if not (payer or payee or who):
            raise Refusal("the row names no one.", "fill in the name on every row.")
        if who:
            payer, payee = ("", who) if amount > 0 else (who, "")
        elif amount < 0:
            hint = "between from and to, write amounts above 0; for a refund, swap the names."
            raise Refusal(f"the amount {moved} is negative.", hint)
        if secret and yes_or_no(secret, "secret") and not self.secret:
            hint = "put the secret rows in a file of their own, and import that with --secret."
            raise Refusal("the row is marked secret.", hint)
        check_text("note", note)
        purse: Purse = ""
        if "dirty" in self._at:
            purse = "dirty" if yes_or_no(dirty, "dirty") else "clean"
        payer, payee = intern(payer or WORLD), intern(payee or WORLD)
        return Row(line, self._periods[day], payer, payee, abs(amount), purse, note)

    def _check_cells(self, cells: list[str]) -> None:
        if cells[0] == "\0":
            hint = 'close each quoted cell, and write a quote inside one as "".'
            raise Refusal("a quoted cell does not end where it should.", hint)
        if len(cells) > len(self._header) + 1:
            # In 5,000 without quotes, the comma ends the cell.
            split = "amount" in self._at and cells[self._at["amount"] + 1].isdecimal()
            if split or any(cells[len(self._header) :]):
                raise Refusal(
                    f"the row has {len(cells) - 1} cells, and the header {len(self._header)}.",
                    f"put quotes around a cell that holds {self._delimiter!r}.",
                )


def _is_total(day: str, name: str, note: str) -> bool:
    return bool(_TOTAL.match(folded(day or name or note)))
