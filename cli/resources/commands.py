"""resources."""

from collections.abc import Callable, Iterator
from typing import Any

import click

from nuyen.events import resources as asked
from nuyen.events.calendar import say_moment
from nuyen.events.fact import Intent, Moment, Name, Value
from nuyen.events.refusal import Refusal
from nuyen.projections.people import character, characters, keeps_books, sheet
from nuyen.projections.resources import (
    Finances,
    LostDot,
    Pending,
    Strain,
    finances,
    successes_needed,
)
from nuyen.projections.view import View

from ..options import Callback, recording, reporting
from ..output import Page, card, listing
from ..terminal import Heading, columns, indented
from .status import Means, means

_who = click.argument("who", metavar="NAME")
_cost = click.option("--cost", type=int, required=True, help="Its Resources cost, 1 to 5.")
_modifier = click.option("--modifier", type=int, default=0, help="Dice that the GM adds or takes.")


def _using(which: str) -> Callable[[Callback], Callback]:
    about = f"{which}, where it applies; of several, the highest is added."
    return click.option("--using", "backgrounds", multiple=True, metavar="BACKGROUND", help=about)


class Wealth(Value):
    name: Name
    resources: int
    purses: tuple[int, ...]
    usable_purses: tuple[int, ...]
    pending_purses: tuple[Pending, ...]
    strain: int
    strains: tuple[Strain, ...]
    lost_dots: tuple[LostDot, ...]
    banked_successes: int
    successes_needed: int
    trading_until: Moment | None


@click.group()
def resources() -> None:
    """Exalted's Resources: shopping, purses and making money."""


@resources.command("for-sale")
@click.argument("item")
@_cost
@recording
def for_sale(item: str, cost: int) -> Intent:
    """Leave it to five dice whether a thing is for sale at all.

    \b
    nuyen resources for-sale "Jade daiklave" --cost 4
    """
    return asked.CheckForSale(item, cost)


@resources.command()
@_who
@click.argument("item")
@_cost
@click.option(
    "--town",
    default="large-town",
    show_default=True,
    metavar="SIZE",
    help="A population, or hamlet, small-town, large-town, small-city or large-city.",
)
@click.option("--illegal", is_flag=True, help="It is illegal here: Manipulation + Larceny.")
@_using("influence or connections")
@_modifier
@recording
def find(**params: Any) -> Intent:
    """Look for a seller, with Charisma + Bureaucracy.

    \b
    nuyen resources find Peleps Warhorse --cost 3 --town small-city --using influence
    """
    return asked.Find(**params)


@resources.command()
@_who
@click.argument("item")
@_cost
@click.option("--purse", type=click.IntRange(1), metavar="RATING", help="Pay with this purse.")
@click.option("--no-purse", is_flag=True, help="Keep the purses, even if it costs a dot.")
@recording
def buy(who: str, item: str, cost: int, purse: int | None, no_purse: bool) -> Intent:
    """Buy a thing. A cost that equals Resources takes a purse, or else a dot.

    \b
    nuyen resources buy Peleps Warhorse --cost 3
    """
    if purse and no_purse:
        raise click.UsageError("Give --purse or --no-purse, not both.")
    return asked.Buy(who, item, cost, 0 if no_purse else purse)


@resources.command("raise")
@_who
@click.option("--push", is_flag=True, help="Go to the breaking point for a purse a dot larger.")
@_using("backing or connections")
@_modifier
@recording
def raise_purse(**params: Any) -> Intent:
    """Raise a purse as large as the character's Resources.

    \b
    nuyen resources raise Peleps --using backing
    """
    return asked.RaisePurse(**params)


@resources.command("make-money")
@_who
@click.option(
    "--hurry", type=int, default=0, metavar="WEEKS", help="Spend spare successes to save up to 3."
)
@_modifier
@recording
def make_money(**params: Any) -> Intent:
    """Work the markets for a month, toward the next dot of Resources.

    \b
    nuyen resources make-money Peleps --hurry 1
    """
    return asked.MakeMoney(**params)


@resources.command()
@_who
@click.option("--purse", type=int, metavar="RATING", help="This purse; else the largest.")
@_modifier
@recording
def invest(**params: Any) -> Intent:
    """Stake a purse larger than Resources on gaining a dot.

    \b
    nuyen resources invest Peleps
    """
    return asked.Invest(**params)


@resources.group()
def purse() -> None:
    """Purses that come and go without a roll."""


@purse.command()
@_who
@click.argument("rating", type=int)
@recording
def add(who: str, rating: int) -> Intent:
    """Record a windfall: loot, a gift, or a purse from before the ledger.

    \b
    nuyen resources purse add Peleps 4
    """
    return asked.GainPurse(who, rating)


@purse.command()
@_who
@click.argument("rating", type=int)
@recording
def remove(who: str, rating: int) -> Intent:
    """Record a purse stolen or given away.

    \b
    nuyen resources purse remove Peleps 5
    """
    return asked.LosePurse(who, rating)


def _notes(view: View, row: Wealth) -> Iterator[str]:
    purses = [str(rating) for rating in row.usable_purses]
    purses += [f"{p.rating} (usable from {say_moment(p.usable_from)})" for p in row.pending_purses]
    rows = [("Purses", ", ".join(purses) or "none")]
    rows += [("Strain", f"+{s.penalty} until {say_moment(s.until)}") for s in row.strains]
    rows += [
        (dot.background.capitalize(), f"-1 from {say_moment(dot.start)} to {say_moment(dot.until)}")
        for dot in row.lost_dots
    ]
    if row.banked_successes or row.trading_until:
        again = f"; next roll on {say_moment(row.trading_until)}" if row.trading_until else ""
        rows += [("Markets", f"{row.banked_successes} of {row.successes_needed} successes{again}")]
    yield Heading(f"{view.name(row.name)}: Resources {row.resources}")
    yield from indented(columns(rows))


@resources.command()
@click.argument("name")
@reporting
def show(view: View, name: str) -> Page:
    """One character's Resources, purses, strains and progress in the markets.

    \b
    nuyen resources show Peleps
    """
    found = character(view.state, name)
    if not keeps_books(view.state, found.id):
        raise Refusal(f"{found.name}'s means are not in this view.", "leave out --as.")
    held, rating = finances(view.state, found.id), sheet(view.state, found.id).rating("resources")
    row = Wealth(
        found.id, rating, held.purses, tuple(held.usable), held.pending, held.strain, held.strains,
        held.lost_dots, held.banked_successes, successes_needed(rating),
        held.trading_until if held.trading_until > view.now else None,
    )  # fmt: skip
    return card(view, row, _notes(view, row))


@resources.command("list")
@reporting
def list_means(view: View) -> Page:
    """Everyone with Resources or purses.

    \b
    nuyen resources list
    """
    rows = [means(view, one.id) for one in characters(view.state)]
    rows = [row for row in rows if row.resources or view.state.get(Finances, row.name)]
    empty = "No one has Resources; give them with `character set NAME resources=3`."
    return listing(view, Means, rows, empty)
