"""loan, repay, debts and debt."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from nuyen.events.calendar import parse_period
from nuyen.events.debts import AddDebt, Forgive, Lend, Repay, Terms
from nuyen.events.fact import Intent, folded
from nuyen.events.refusal import Refusal
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page
from ..params import AMOUNT, SPAN, is_date, parsed_by, purse_option
from .status import debts_page


def _percent(text: str) -> int:
    if not (match := re.fullmatch(r"(\d{1,4})(?:\.(\d\d?))?%?", text.strip())):
        raise Refusal(f"{text!r} is not a percentage.", "write it like 10% or 2.5%.")
    return int(match[1] + (match[2] or "").ljust(2, "0"))


PERCENT = parsed_by("percent", _percent)
PART = parsed_by("amount", lambda text: None if folded(text) == "all" else AMOUNT(text))


def terms_options(function: Callable[..., Intent]) -> Callable[..., Intent]:
    @click.option("--due", metavar="DATE|SPAN", help="Overdue after that day, or after 3w.")
    @click.option("--monthly", type=PERCENT, default=0, help="Interest added at each month end.")
    @click.option("--for", "reason", default="", help="What it is for, in a word or two.")
    @wraps(function)
    def with_terms(due: str | None, monthly: int, reason: str, **asked: Any) -> Intent:
        date = parse_period(due)[1] if due and is_date(due) else None
        span = SPAN(due) if due and date is None else 0
        return function(terms=Terms(date, monthly, reason), within=span, **asked)

    return with_terms


@click.command()
@click.argument("lender")
@click.argument("borrower")
@click.argument("amount", type=AMOUNT)
@click.option("--interest", type=PERCENT, default=0, help="Added once to what is owed.")
@recording
@purse_option
@terms_options
def loan(**asked: Any) -> Intent:
    """Lend money: the cash moves, and a debt opens.

    \b
    nuyen loan Harry Diane 2000 --interest 10% --due 2055-03-01
    """
    return Lend(**asked)


@click.command()
@click.argument("debtor")
@click.argument("creditor")
@click.argument("amount", type=PART, required=False)
@recording
@purse_option
def repay(**asked: Any) -> Intent:
    """Pay back a debt, what is due soonest first. Without an amount, all of it.

    \b
    nuyen repay Diane Harry 500
    """
    return Repay(**asked)


@click.command()
@click.argument("name", required=False)
@reporting
def debts(view: View, name: str | None) -> Page:
    """Who owes whom.

    \b
    nuyen debts
    """
    return debts_page(view, name)


@click.group()
def debt() -> None:
    """Debts that open or close without cash."""


@debt.command("add")
@click.argument("debtor")
@click.argument("creditor")
@click.argument("amount", type=AMOUNT)
@recording
@terms_options
def add(**asked: Any) -> Intent:
    """Enter an old debt. No cash moves.

    \b
    nuyen debt add Harry "Mr. Johnson" 8k --monthly 5% --for cyberarm
    """
    return AddDebt(**asked)


@debt.command("forgive")
@click.argument("debtor")
@click.argument("creditor")
@click.argument("amount", type=PART, required=False)
@recording
def forgive(**asked: Any) -> Intent:
    """Write off what DEBTOR owes CREDITOR. Without an amount, all of it.

    \b
    nuyen debt forgive Diane Harry 200
    """
    return Forgive(**asked)
