"""pay, balance, register and account."""

import click

from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment
from nuyen.events.fact import Intent, Money, Name, Value
from nuyen.events.money import AddAccount, OpenBalance, Pay, Purse
from nuyen.events.refusal import Refusal
from nuyen.projections import money
from nuyen.projections.state import State
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page, listing
from ..params import AMOUNT, purse_option
from ..terminal import columns, or_else


class AccountRow(Value):
    name: Name
    account: str
    clean: Money
    dirty: Money


@click.command()
@click.argument("payer")
@click.argument("payee")
@click.argument("amount", type=AMOUNT)
@recording
@purse_option
def pay(payer: str, payee: str, amount: Money, purse: Purse) -> Intent:
    """Move money. Dirty money stays dirty, and no one can overdraw.

    \b
    nuyen pay "Mr. Johnson" Diane 5000 --dirty
    """
    return Pay(payer, payee, amount, purse)


@click.command()
@click.argument("name", required=False)
@reporting
def balance(view: View, name: str | None) -> Page:
    """Each character's clean and dirty money, over all their accounts.

    \b
    nuyen balance Diane
    """
    return listing(view, money.Balance, money.balances(view.state, name), "No characters yet.")


@click.command()
@click.argument("name")
@click.option("--since", "--from", metavar="N|DATE", help="Start there.")
@reporting
def register(view: View, name: str, since: str | None) -> Page:
    """Every movement of a character's money, with running balances.

    \b
    nuyen register Diane
    """
    who = money.own_books(view.state, name)
    start = min(view.places(since)[0], view.until) if since else 1
    opening = money.balance(State(view.db, start - 1, view.viewer), who)
    rows = money.movements(opening, view.entries(who, start=start, corrections=False))
    header = ("Entry", "Date", "Clean", "Dirty", "= Clean", "= Dirty", "What")
    table = columns((register_row(view, who, row) for row in rows), header, [0, 2, 3, 4, 5])
    return listing(view, money.Movement, rows, text=or_else(table, "No money has moved."))


def register_row(view: View, who: str, row: money.Movement) -> tuple[str, ...]:
    ends = [("from", row.payer), ("to", row.payee)]
    other = " ".join(f"{way} {view.name(holder)}" for way, holder in ends if holder != who)
    if not (row.clean_change or row.dirty_change):
        other = f"{yen(row.amount)} {other}"  # between their own accounts
    what = ", ".join(filter(None, [other, row.purpose, row.note and f'"{row.note}"']))
    changes = [
        "+" * (by > 0) + yen(by) if by else "" for by in (row.clean_change, row.dirty_change)
    ]
    return str(row.entry), say_moment(row.game_time), *changes, yen(row.clean), yen(row.dirty), what


@click.group()
def account() -> None:
    """Further accounts, and opening balances."""


@account.command("add")
@click.argument("account", metavar="NAME:ACCOUNT")
@recording
def add_account(account: str) -> Intent:
    """Open another account. A bare name means the character's main one.

    \b
    nuyen account add Diane:credstick
    """
    who, colon, name = account.partition(":")
    if not colon:
        raise Refusal(f"{account} names no account.", f"write it like {account}:credstick.")
    return AddAccount(who, name)


@account.command("opening")
@click.argument("holder", metavar="NAME[:ACCOUNT]")
@click.option("--clean", type=AMOUNT, default=0, help="Clean money held.")
@click.option("--dirty", type=AMOUNT, default=0, help="Unlaundered money held.")
@recording
def opening(holder: str, clean: Money, dirty: Money) -> Intent:
    """Enter the money that a character had before the ledger began.

    \b
    nuyen account opening Diane --clean 12k --dirty 3,500
    """
    return OpenBalance(holder, clean, dirty)


@account.command("list")
@click.argument("name", required=False)
@reporting
def list_accounts(view: View, name: str | None) -> Page:
    """Every account with its balances.

    \b
    nuyen account list
    """
    rows = [
        AccountRow(held.who, held.name or "main", held.clean, held.dirty)
        for owner in money.balances(view.state, name)
        for held in view.state.all(money.Account, owner.name) or [money.Account(owner.name)]
    ]
    return listing(view, AccountRow, rows, "No characters yet.")
