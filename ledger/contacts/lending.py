"""Lent gear, and bail out of the same means."""

from nuyen.events.amounts import NUYEN, divide_up, yen
from nuyen.events.calendar import DAY
from nuyen.events.contacts import Bail, Borrow, GiveBack, GivenBack, Lent
from nuyen.events.debts import Owed, Terms
from nuyen.events.fact import Money
from nuyen.events.refusal import Refusal, Taken, Unknown, nearest
from nuyen.projections.contacts import LentGear, Tie, contact
from nuyen.projections.debts import owed_to
from nuyen.projections.people import called
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..money import positive, spend
from ..rules import Events, decides
from .capability import lending_limit, willing
from .visit import get_through, pay_contact

BAIL = "bail"


def _bail_owed(state: State, pair: Tie) -> Money:
    return sum(debt.owes for debt in owed_to(state, *pair.ends) if debt.terms.reason == BAIL)


def _on_loan(state: State, character: str, contact_id: str) -> list[LentGear]:
    return [gear for gear in state.all(LentGear, character) if gear.contact == contact_id]


def _means(state: State, dice: Dice, pair: Tie) -> Money:
    """What the contact will still put up free."""
    connection, loyalty = contact(state, pair.contact).connection, pair.effective_loyalty
    return dice.work_out(
        "limit",
        (f"Connection {connection}, Loyalty {loyalty}", lending_limit(connection, loyalty)),
        ("gear already lent", -sum(gear.worth for gear in _on_loan(state, *pair.ends))),
        ("bail not yet repaid", -_bail_owed(state, pair)),
        at_least=0,
        unit="money",
    )


@decides
def borrow(intent: Borrow, state: State, dice: Dice) -> Events:
    pair, item = willing(state, intent.character, intent.contact), new_name(intent.item, "item")
    if state.get(LentGear, *pair.ends, item):
        message = f"{called(state, pair.character)} has that {item} on loan already."
        raise Taken(message, f'give a second one a name of its own, like "{item} 2".')
    if intent.until is not None and intent.until < state.now - state.now % DAY:
        raise Refusal("The day to return it has passed.", "give a later --until.")
    over = max(0, intent.worth - _means(state, dice, pair))
    percent = (7 - pair.effective_loyalty) * 5
    line = (
        f"{percent}% of {yen(over)} over the limit",
        divide_up(over * percent, 100 * NUYEN) * NUYEN,
    )
    fee = dice.work_out("fee", line, at_least=0, unit="money")
    if (yield from get_through(state, dice, pair, intent.reached)):
        yield Lent(*pair.ends, item, intent.worth, intent.until)
        yield from pay_contact(state, *pair.ends, fee, "lending fee", intent.purse)


@decides
def give_back(intent: GiveBack, state: State, dice: Dice) -> Events:
    runner, lender = intent.character, intent.contact
    if (gear := state.get(LentGear, runner, lender, intent.item)) is None:
        items = [gear.item for gear in _on_loan(state, runner, lender)]
        raise Unknown(
            f"{called(state, runner)} has no {intent.item} on loan from {called(state, lender)}.",
            nearest(intent.item, items, "`due` lists what is on loan."),
        )
    yield GivenBack(runner, lender, gear.item)
    damages = intent.damages or gear.worth * intent.lost
    yield from pay_contact(state, runner, lender, damages, "damages", intent.purse)


@decides
def bail(intent: Bail, state: State, dice: Dice) -> Events:
    pair, amount = willing(state, intent.character, intent.contact), positive(intent.amount, "Bail")
    name, runner = called(state, pair.contact), called(state, pair.character)
    if intent.payee == pair.contact:
        raise Refusal(f"{name} is both payer and payee.", "name whoever holds the runner.")
    if amount > (most := _means(state, dice, pair)):
        hint = "ask for no more than that, and find the rest elsewhere."
        raise Refusal(f"{name} will put up {yen(most)} for {runner}, not {yen(amount)}.", hint)
    if (yield from get_through(state, dice, pair, intent.reached)):
        yield from spend(state, pair.contact, intent.payee, amount, "bail")
        yield Owed(*pair.ends, amount, Terms(state.now, reason=BAIL, hidden=state.secret))
