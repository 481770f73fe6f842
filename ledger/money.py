"""Rules for moving money. Every subject spends through `spend`."""

from collections.abc import Iterator
from typing import Literal

from nuyen.events.amounts import yen
from nuyen.events.fact import Money, folded
from nuyen.events.money import AccountAdded, AddAccount, OpenBalance, Paid, Pay, Purse
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, Taken, Unknown
from nuyen.projections.money import Account, account
from nuyen.projections.people import called, party
from nuyen.projections.state import State

from .cup import Dice
from .limits import new_name
from .rules import Events, decides

Mix = Literal["clean", "dirty", "clean-first", "dirty-first"]
# For each mix, the balances that it draws on in turn: is it the dirty one?
_DRAWS = {
    "clean": (False,),
    "dirty": (True,),
    "clean-first": (False, True),
    "dirty-first": (True, False),
}


def spend(
    state: State,
    payer: str,
    payee: str,
    amount: Money,
    purpose: str = "",
    purse: Purse = "",
    default: Mix = "clean",
    every_account: bool = False,
) -> Iterator[Paid]:
    """Pays from the balance that the GM chose, or else by the rule's default. No overdrafts."""
    if amount < 0:  # from a figure that a kept entry has overdrawn
        raise Refusal(f"That comes to {yen(amount)}.", "`audit` lists the kept entries.")
    if (own := account(state, payer)) is None:
        dirty = purse == "dirty" if purse else default == "dirty" or party(state, payer).pays_dirty
        if amount:
            yield Paid(payer, payee, amount, dirty, purpose)
        return
    first = _DRAWS[purse or default][0]
    if 0 < amount <= own.held(first) and not every_account:  # the everyday case
        yield Paid(payer, payee, amount, first, purpose)
        return
    sources = _sources(state, payer, purse or default, every_account)
    if sum(held for _, _, held in sources) < amount:
        raise _overdraft(state, payer, amount, purse or default, every_account)
    for holder, dirty, held in sources:
        if part := min(held, amount):
            amount -= part
            yield Paid(holder, payee, part, dirty, purpose)


def spendable(state: State, payer: str, mix: Mix, every_account: bool = False) -> Money:
    return sum(held for _, _, held in _sources(state, payer, mix, every_account))


def _sources(state: State, payer: str, mix: Mix, every: bool) -> list[tuple[str, bool, Money]]:
    accounts = state.all(Account, payer) if every else [account(state, payer)]
    return [
        (a.holder, dirty, max(0, a.held(dirty))) for dirty in _DRAWS[mix] for a in accounts if a
    ]


def _overdraft(state: State, payer: str, amount: Money, mix: Mix, every: bool) -> Refusal:
    name, held = called(state, payer), spendable(state, payer, mix, every)
    drawn = _sources(state, payer, mix, every)
    hint = "record the income first, or pay less."
    for source in _sources(state, payer.partition(":")[0], "clean-first", every=True):
        holder, dirty, elsewhere = source
        if elsewhere and source not in drawn:
            kind = "dirty" if dirty else "clean"
            if holder == payer and elsewhere < amount:
                hint = f"{name} also holds {yen(elsewhere)} {kind}; a payment takes one kind."
            elif holder == payer:
                hint = f"{name} also holds {yen(elsewhere)} {kind}; pay from that with --{kind}."
                break
            else:
                hint = f"{called(state, holder)} holds {yen(elsewhere)} {kind}; move it with `pay`."
    kind = mix if mix in ("clean", "dirty") else "in all"
    return Refusal(
        f"{name} has {yen(held)} {kind}, {yen(amount - held)} short of {yen(amount)}.", hint
    )


def positive(amount: Money, what: str = "A payment") -> Money:
    if amount <= 0:
        raise Refusal(f"{what} of {yen(amount)} moves nothing.", "give an amount above 0.")
    return amount


@decides
def pay(intent: Pay, state: State, dice: Dice) -> Events:
    if intent.payer == intent.payee:
        raise Refusal(
            f"{called(state, intent.payer)} is both payer and payee.", "name two parties."
        )
    return spend(state, intent.payer, intent.payee, positive(intent.amount), purse=intent.purse)


@decides
def add_account(intent: AddAccount, state: State, dice: Dice) -> Events:
    name = new_name(intent.account, "account's name")
    if folded(name) == "main" or state.get(Account, intent.who, name):
        raise Taken(f"{called(state, intent.who)} already has an account called {name}.")
    yield AccountAdded(intent.who, name)


@decides
def open_balance(intent: OpenBalance, state: State, dice: Dice) -> Events:
    if account(state, intent.holder) is None:
        name = called(state, intent.holder)
        raise Unknown(f"{name} is an outsider, and has no balance.", "name a character.")
    positive(intent.clean + intent.dirty, "An opening balance")
    yield from spend(state, WORLD, intent.holder, intent.clean, "opening balance", "clean")
    yield from spend(state, WORLD, intent.holder, intent.dirty, "opening balance", "dirty")
