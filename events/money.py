"""Payments. Every subject moves money with the one `Paid` event, so all of it can be traced."""

from typing import Literal

from .fact import Character, Event, Holder, Intent, Money, Name

# Which balance a spend comes from. Empty leaves it to the rule's default.
Purse = Literal["", "clean", "dirty"]


class Pay(Intent, kind="money.pay"):
    payer: Holder
    payee: Holder
    amount: Money
    purse: Purse = ""


class AddAccount(Intent, kind="money.add-account"):
    who: Character
    account: str


class OpenBalance(Intent, kind="money.opening-balance"):
    """Money that a character had before the ledger began."""

    holder: Holder
    clean: Money = 0
    dirty: Money = 0


class Hidden(Intent, kind="money.hidden"):
    """Never recorded: what a secret entry looks like to a player whose money it moved."""


class Paid(Event, kind="money.paid"):
    payer: Holder
    payee: Holder
    amount: Money
    dirty: bool = False  # the balance that it leaves
    purpose: str = ""  # in a word or two: "rent", "laundering fee"
    laundered: bool = False  # leaves dirty and arrives clean
    source: int = 0  # for sold goods, the entry in which the seller got them

    @property
    def arrives_dirty(self) -> bool:
        return self.dirty and not self.laundered


class AccountAdded(Event, kind="money.account-added"):
    who: Name
    account: str
