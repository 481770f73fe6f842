"""Rules for imported payments. Money that a file does not explain is booked under that name."""

from nuyen.events.imports import GAP, BookGap, ImportKarma, ImportPayment, NoteSheet
from nuyen.events.jobs import KarmaMoved
from nuyen.events.money import Paid
from nuyen.events.people import WORLD
from nuyen.projections.jobs import karma_of
from nuyen.projections.money import account
from nuyen.projections.state import State

from .cup import Dice
from .money import pay, positive, spend
from .rules import Events, decides


@decides
def import_payment(intent: ImportPayment, state: State, dice: Dice) -> Events:
    if intent.book_gap and (own := account(state, intent.payer)):
        dirty = intent.purse == "dirty"
        if (gap := intent.amount - own.held(dirty)) > 0:
            yield Paid(WORLD, intent.payer, gap, dirty, GAP)
    yield from pay(intent, state, dice)


@decides
def book_gap(intent: BookGap, state: State, dice: Dice) -> Events:
    return spend(
        state, intent.payer, intent.payee, positive(intent.amount, "A gap"), GAP, intent.purse
    )


@decides
def import_karma(intent: ImportKarma, state: State, dice: Dice) -> Events:
    if (lacking := -intent.points - karma_of(state, intent.who).karma) > 0:
        yield KarmaMoved(intent.who, lacking)
    yield KarmaMoved(intent.who, intent.points, intent.earned)


@decides
def note_sheet(intent: NoteSheet, state: State, dice: Dice) -> Events:
    return iter(())
