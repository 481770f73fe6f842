"""lifestyle."""

import re
from typing import Any, get_args

import click

from nuyen.events.calendar import month_of, parse_period
from nuyen.events.fact import Intent, Money, Month, Name, Value
from nuyen.events.lifestyle import EndLifestyle, Level, PayAhead, SetLifestyle
from nuyen.projections.lifestyle import Lifestyle
from nuyen.projections.money import own_books
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page, listing
from ..params import AMOUNT, choice, parsed_by, purse_option


class LifestyleRow(Value):
    name: Name
    lifestyle: str
    which: str
    cost: Money
    paid_through: Month | None


def _month(text: str) -> Month:
    return month_of(parse_period(text + "-01" * bool(re.fullmatch(r"\d+-\d+", text)))[0])


LEVEL = choice(get_args(Level))
which_option = click.option("--name", default="", help="Of a further lifestyle, like safehouse.")


@click.group()
def lifestyle() -> None:
    """Lifestyles, whose rent falls at each month end."""


@lifestyle.command("set")
@click.argument("who", metavar="NAME")
@click.argument("level", type=LEVEL)
@click.option("--cost", type=AMOUNT, help="A month, in place of the table's price.")
@click.option(
    "--paid-through", type=parsed_by("date", _month), help="No rent until after that month."
)
@which_option
@recording
def set_lifestyle(**asked: Any) -> Intent:
    """Give a character a lifestyle, or change it.

    \b
    nuyen lifestyle set Harry middle --paid-through 2055-02-28
    """
    return SetLifestyle(**asked)


@lifestyle.command("pay")
@click.argument("who", metavar="NAME")
@click.argument("months", type=int, default=1)
@which_option
@recording
@purse_option
def pay(**asked: Any) -> Intent:
    """Pay rent now for the next unpaid months.

    \b
    nuyen lifestyle pay Harry 3
    """
    return PayAhead(**asked)


@lifestyle.command("end")
@click.argument("who", metavar="NAME")
@which_option
@recording
def end(**asked: Any) -> Intent:
    """Give a lifestyle up. Nothing is refunded.

    \b
    nuyen lifestyle end Harry
    """
    return EndLifestyle(**asked)


@lifestyle.command("list")
@click.argument("name", required=False)
@reporting
def list_lifestyles(view: View, name: str | None) -> Page:
    """Who lives how, at what monthly cost.

    \b
    nuyen lifestyle list
    """
    from nuyen.ledger.lifestyle import monthly_cost

    rows = [
        LifestyleRow(
            home.who, home.lifestyle, home.name or "main", monthly_cost(view.state, home),
            home.paid_through or None,
        )
        for home in view.state.all(Lifestyle, own_books(view.state, name) if name else None)
    ]  # fmt: skip
    return listing(view, LifestyleRow, rows, "No one has a lifestyle; `lifestyle set` gives one.")
