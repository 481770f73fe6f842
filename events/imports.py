"""Payments that came from a file. Each remembers its row, so that no row is imported twice."""

from typing import Annotated

from .fact import SECRET, Holder, Intent, Money
from .money import Pay

GAP = "unexplained gap"  # the purpose of money that the file does not account for


class ImportPayment(Pay, kind="imports.payment"):
    book_gap: bool = False  # whatever the payer lacks comes from the world first
    source: Annotated[str, SECRET] = ""  # the file, or whatever else the rows belong to
    fingerprint: Annotated[str, SECRET] = ""


class BookGap(Intent, kind="imports.gap"):
    """The difference between a file's history and the balance that it states."""

    payer: Holder
    payee: Holder
    amount: Money
    source: Annotated[str, SECRET] = ""
