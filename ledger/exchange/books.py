"""The payments as double-entry text, for hledger, ledger and beancount.

Each format gives some characters a meaning, and none has an escape for account names. So a name
is reduced to what the format takes as text, and numbered if it then equals another.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from unicodedata import category

from nuyen.events.amounts import decimal
from nuyen.events.calendar import DAY, iso
from nuyen.events.entry import Entry
from nuyen.events.fact import SignedMoney
from nuyen.events.money import Paid
from nuyen.projections.people import keeps_books
from nuyen.projections.view import View

Describe = Callable[[Entry], str]
_CURRENCY = "NUYEN"
_LINE = 900  # characters: ledger reads no line of over 4,095 bytes


class Posting(NamedTuple):
    account: str
    amount: SignedMoney
    purpose: str


class _Chart:
    """Assets:Diane:Main:Clean for a character's money, Income: and Expenses: for an outsider."""

    def __init__(self, view: View, tidy: Callable[[str], str], case: Callable[[str], str]) -> None:
        self.view, self.tidy, self.case = view, tidy, case
        self._parts: dict[tuple[str, str], str] = {}
        self._taken: set[tuple[str, str]] = set()
        self._accounts: dict[tuple[str, bool, bool], str] = {}

    def postings(self, entry: Entry) -> Iterator[Posting]:
        for paid in entry.every(Paid):
            yield Posting(
                self._account(paid.payee, paid.arrives_dirty, False), paid.amount, paid.purpose
            )
            yield Posting(self._account(paid.payer, paid.dirty, True), -paid.amount, "")

    def _account(self, holder: str, dirty: bool, pays: bool) -> str:
        if (key := (holder, dirty, pays)) not in self._accounts:
            who, _, account = holder.partition(":")
            name, case = self._part("", who, self.view.name(who)), self.case
            if keeps_books(self.view.state, who):
                main = self._part(who, "", case("main"))  # first, so that it is never numbered
                account = self._part(who, account, account) if account else main
                parts = [case("assets"), name, account, case("dirty" if dirty else "clean")]
            else:
                parts = [case("income" if pays else "expenses"), name]
            self._accounts[key] = ":".join(parts)
        return self._accounts[key]

    def _part(self, under: str, key: str, name: str) -> str:
        if (under, key) not in self._parts:
            tidy = self.tidy(name)
            numbered = (f"{tidy}-{turn}" if turn > 1 else tidy for turn in count(1))
            part = next(part for part in numbered if (under, part) not in self._taken)
            self._parts[under, key] = part
            self._taken.add((under, part))
        return self._parts[under, key]


def _one_line(text: str) -> str:
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(text.split())


@lru_cache(maxsize=1)
def _date(day: int) -> str:
    return iso(day * DAY)[:10]


def _journal_name(name: str) -> str:
    return re.sub(r"[:;]", "-", _one_line(name)) or "-"


def _journal_comment(text: str) -> str:
    """In a comment, a colon makes a tag or an expression, and brackets a date."""
    return _one_line(text)[:_LINE].translate(str.maketrans(":[]", "-()"))


def journal(view: View, entries: Iterable[Entry], describe: Describe) -> Iterator[str]:
    chart = _Chart(view, _journal_name, str)
    yield f"; {_one_line(view.title)}\n\ncommodity {_CURRENCY}\n    format 1000.00 {_CURRENCY}\n"
    for entry in entries:
        if postings := list(chart.postings(entry)):
            said, note = _one_line(describe(entry)).replace("|", "/"), _one_line(entry.note)
            text = f"{said} | {note}" if note else said
            lines = [""]
            if len(text) > _LINE:  # all of it goes above, where nothing has a meaning
                lines += [f"; {text[at : at + _LINE]}" for at in range(0, len(text), _LINE)]
            date = _date(entry.time // DAY)
            lines.append(f"{date} ({entry.number}) {text[:_LINE].replace(';', ',')}")
            for account, amount, purpose in postings:
                comment = purpose and f"  ; {_journal_comment(purpose)}"
                lines.append(f"    {account:<40}  {decimal(amount):>12} {_CURRENCY}{comment}")
            yield "\n".join(lines) + "\n"


def _beancount_name(name: str) -> str:
    """Letters, digits and hyphens, starting with a capital, which many scripts do not have."""
    kept = "".join(letter if letter.isalpha() or letter.isdecimal() else " " for letter in name)
    words = "-".join(kept.split())
    first = words[:1].upper()
    starts_well = len(first) == 1 and category(first) in ("Lu", "Nd")
    return first + words[1:] if starts_well else f"X-{words}".rstrip("-")


def _string(text: str) -> str:
    return '"' + _one_line(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def beancount(view: View, entries: Iterable[Entry], describe: Describe) -> Iterator[str]:
    chart, opened = _Chart(view, _beancount_name, str.capitalize), set[str]()
    yield f'option "title" {_string(view.title)}\noption "operating_currency" "{_CURRENCY}"\n'
    for entry in entries:
        if postings := list(chart.postings(entry)):
            date, lines = _date(entry.time // DAY), [""]
            for account in (posting.account for posting in postings):
                if account not in opened:
                    opened.add(account)
                    lines.append(f"{date} open {account} {_CURRENCY}")
            lines.append(f"{date} * {_string(describe(entry))}\n  entry: {entry.number}")
            if entry.note:
                lines.append(f"  note: {_string(entry.note)}")
            for account, amount, purpose in postings:
                lines.append(f"  {account:<40}  {decimal(amount):>12} {_CURRENCY}")
                if purpose:
                    lines.append(f"    purpose: {_string(purpose)}")
            yield "\n".join(lines) + "\n"
