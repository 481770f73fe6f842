"""What the `gear` group reports."""

import click

from nuyen.events.calendar import say_moment
from nuyen.events.fact import Moment, Money, Name, Value
from nuyen.projections import gear
from nuyen.projections.money import own_books
from nuyen.projections.people import characters
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, card, listing
from .params import GRAMS
from .wording import say_details


class LotRow(Value):
    name: Name
    item: str
    qty: int
    availability: str
    price: Money
    how: str
    entry: int
    arrives: Moment | None
    details: str


class ItemCard(Value):
    name: Name
    item: str
    qty: int
    got: tuple[str, ...]
    details: str
    dice_modifier: int
    wireless: str
    incompatible: tuple[str, ...]


def _whose(view: View, name: str | None) -> list[str]:
    return [own_books(view.state, name)] if name else [one.id for one in characters(view.state)]


@click.command("list")
@click.argument("name", required=False)
@reporting
def list_gear(view: View, name: str | None) -> Page:
    """What a character holds, or everyone, and how each got it.

    \b
    nuyen gear list Diane
    """
    rows = [
        LotRow(
            who, held.name, lot.qty, str(lot.availability), lot.price, lot.how, lot.entry,
            lot.arrives if lot.arrives > view.now else None, say_details(lot.details),
        )
        for who in _whose(view, name)
        for held in view.state.all(gear.Item, who)
        for lot in held.lots
    ]  # fmt: skip
    return listing(view, LotRow, rows, "No gear.", hide=["name"] * bool(name))


@click.command()
@click.argument("name")
@click.argument("item")
@click.option("--noise", type=int, default=0, help="Where they are, distance aside.")
@reporting
def show(view: View, name: str, item: str, noise: int) -> Page:
    """One item: how it fits its holder, whether its wireless works, and what it clashes with.

    \b
    nuyen gear show Diane "Ares Alpha" --noise 3
    """
    from nuyen.ledger.gear.devices import clashes, fit_modifier, wireless

    state = view.state
    held = gear.item(state, own_books(state, name), item)
    got = tuple(
        f"{lot.qty} {lot.how} in entry {lot.entry}"
        + (f" (arrives {say_moment(lot.arrives)})" if lot.arrives > view.now else "")
        for lot in held.lots
    )
    return card(view, ItemCard(
        held.who, held.name, held.owned, got, say_details(held.details), fit_modifier(state, held),
        wireless(held, noise), tuple(other.name for other in clashes(state, held)),
    ))  # fmt: skip


@click.command()
@click.argument("name", required=False)
@reporting
def risks(view: View, name: str | None) -> Page:
    """What a runner could be arrested for carrying.

    \b
    nuyen gear risks Diane
    """
    from nuyen.ledger.gear import papers

    rows = [risk for who in _whose(view, name) for risk in papers.risks(view.state, who)]
    return listing(view, papers.Risk, rows, "Nothing carried is illegal.")


@click.command()
@click.argument("name")
@click.option("--extra", type=GRAMS, default=0, help="Kilograms carried beyond the inventory.")
@reporting
def load(view: View, name: str, extra: int) -> Page:
    """The weight that a character carries, and what it does to their Physical limit.

    \b
    nuyen gear load Diane --extra 50
    """
    from nuyen.ledger.gear import carrying

    return card(view, carrying.load(view.state, own_books(view.state, name), extra))
