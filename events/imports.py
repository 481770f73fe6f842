"""Payments that came from a file. Each remembers its row, so that no row is imported twice."""

from typing import Annotated

from .fact import SECRET, Character, Holder, Intent, Money
from .money import Pay, Purse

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
    purse: Purse = "clean"


class ImportKarma(Intent, kind="imports.karma"):
    """A row of a karma log. With no fingerprint, it is the gap to the stated total."""

    who: Character
    points: int
    earned: bool = False
    fingerprint: Annotated[str, SECRET] = ""


class NoteSheet(Intent, kind="imports.sheet"):
    """What a character's file now says, where that is new, for the next import to compare with."""

    who: Character
    lines: Annotated[tuple[tuple[str, str, str], ...], SECRET] = ()  # part, key, value or ""
