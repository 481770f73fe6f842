"""Imported payments in words."""

from nuyen.events.amounts import yen
from nuyen.events.entry import Entry
from nuyen.events.imports import GAP, BookGap, ImportKarma, ImportPayment, NoteSheet
from nuyen.events.jobs import KarmaMoved
from nuyen.events.money import Paid

from ..money.wording import mix
from ..wording import headlines


@headlines
def import_payment(intent: ImportPayment, entry: Entry) -> str:
    payments = entry.every(Paid)
    gap = sum(paid.amount for paid in payments if paid.purpose == GAP)
    said = f"{intent.payer} pays {intent.payee} {mix(p for p in payments if p.purpose != GAP)}"
    return said + f", of which {yen(gap)} is an {GAP}" * bool(gap)


@headlines
def book_gap(intent: BookGap, entry: Entry) -> str:
    return f"An {GAP} of {yen(intent.amount)} goes from {intent.payer} to {intent.payee}"


@headlines
def import_karma(intent: ImportKarma, entry: Entry) -> str:
    said = f"{intent.who} {'gains' if intent.points > 0 else 'spends'} {abs(intent.points)} karma"
    gap = sum(moved.points for moved in entry.every(KarmaMoved)) - intent.points
    return said + f", of which {gap} is an {GAP}" * bool(gap)


@headlines
def note_sheet(intent: NoteSheet, entry: Entry) -> str:
    return f"{intent.who}'s sheet is read from Chummer"
