"""Nuyen and karma: Chummer's log, then whatever it takes to arrive at Chummer's balance."""

from collections import Counter
from collections.abc import Iterator

from nuyen.events.amounts import yen
from nuyen.events.imports import GAP, BookGap, ImportKarma, ImportPayment
from nuyen.events.money import Purse
from nuyen.events.people import WORLD
from nuyen.projections.imports import gaps, imported
from nuyen.projections.jobs import karma_of
from nuyen.projections.money import Account, balance
from nuyen.projections.progress import track

from .importing import Import
from .save import Expense, Save

SOURCE = "chummer"
Key = tuple[str, bool]  # an expense's guid, and whether it is karma


def _booked(job: Import) -> Iterator[Expense]:
    view = job.command.view()
    for entry, paid in imported(view, job.who):
        if paid.source == SOURCE:
            amount = paid.amount if paid.payer == WORLD else -paid.amount
            yield Expense(paid.fingerprint, False, amount, entry.note, "", False)
    for entry in view.entries(job.who, kind=ImportKarma.kind):
        if isinstance(row := entry.intent, ImportKarma) and row.fingerprint:
            yield Expense(row.fingerprint, True, row.points, entry.note, "", not row.earned)


def _say(row: Expense, amount: int) -> str:
    return f"{amount} karma" if row.karma else yen(amount)


def _book(job: Import, row: Expense, amount: int, note: str, earned: bool) -> None:
    if row.karma:
        job.record(ImportKarma(job.who, amount, earned and not row.refund, row.guid), note)
    else:
        ends = (WORLD, job.who) if amount > 0 else (job.who, WORLD)
        job.record(ImportPayment(*ends, abs(amount), "clean", True, SOURCE, row.guid), note)


def import_books(job: Import, save: Save) -> None:
    """An edit or a deletion is booked as the difference, so the story keeps what it was told."""
    net: Counter[Key] = Counter()
    first: dict[Key, Expense] = {}
    for row in _booked(job):
        net[row.guid, row.karma] += row.amount
        first.setdefault((row.guid, row.karma), row)
    start = job.command.last + 1
    for row in track(save.expenses, f"Importing {job.who}", len(save.expenses)):
        was = net.pop((row.guid, row.karma), 0)
        note = f"{row.reason} (Chummer, {row.date[:10] or 'undated'})".strip()
        if row.amount == was:
            continue
        if was:
            change = f"from {_say(row, was)} to {_say(row, row.amount)}"
            job.remarks.append(f"Changed in Chummer, {change}: {note}")
            note = f"Changed {change}: {note}"
        else:
            job.added["karma change" if row.karma else "payment"] += 1
        _book(job, row, row.amount - was, note, (row.amount or was) > 0)
    for key, was in net.items():
        if was:
            row = first[key]
            job.remarks.append(f"Deleted in Chummer, {_say(row, was)}: {row.reason}")
            _book(job, row, -was, f"Deleted: {row.reason}", was > 0)
    if lent := sum(leg.amount for leg in gaps(job.command.view(), start)):
        job.remarks.append(f"The log overdraws the clean money by {yen(lent)}, booked as an {GAP}.")
    _match_nuyen(job, save)
    if gap := max(0, save.karma) - karma_of(job.command.state, job.who).karma:
        job.record(ImportKarma(job.who, gap), "To match Chummer's karma")
        job.remarks.append(f"Booked {gap:+} karma as an {GAP}, to match Chummer.")
    if save.nuyen < 0 or save.karma < 0:
        stated = f"{yen(save.nuyen)} and {save.karma} karma"
        job.remarks.append(f"The save is overspent, at {stated}; the ledger stops at 0.")


def _match_nuyen(job: Import, save: Save) -> None:
    """Chummer has one figure for all accounts. Dirty money goes last, so no import launders it."""
    state, note = job.command.state, "To match Chummer's balance"
    held = balance(state, job.who)
    gap = max(0, save.nuyen) - held.clean - held.dirty
    if gap > 0:
        job.record(BookGap(WORLD, job.who, gap, SOURCE), note)
    left = -gap
    purses: tuple[Purse, ...] = ("clean", "dirty")
    for purse in purses:
        for account in sorted(state.all(Account, job.who), key=lambda account: account.name):
            if (part := min(left, account.held(purse == "dirty"))) > 0:
                job.record(BookGap(account.holder, WORLD, part, SOURCE, purse), note)
                left -= part
    if gap:
        job.remarks.append(
            f"Booked {'+' * (gap > 0)}{yen(gap)} as an {GAP}: the books came to"
            f" {yen(held.clean + held.dirty)}, and Chummer says {yen(save.nuyen)}."
        )
