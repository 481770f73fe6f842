"""sin."""

from typing import Any

import click

from nuyen.events.fact import Intent, Moment, Name, Value
from nuyen.events.gear import AddLicence, AddSin, Buy, ExposeSin, Traced
from nuyen.projections.gear import Sin
from nuyen.projections.money import own_books
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page, listing


class SinRow(Value):
    name: Name
    sin: str
    rating: int | None
    exposed: bool
    licences: tuple[str, ...]


class TraceRow(Value):
    entry: int
    game_time: Moment
    sin: str
    item: str


@click.group()
def sin() -> None:
    """Fake SINs, licences and data trails."""


@sin.command()
@click.argument("who", metavar="NAME")
@click.argument("alias")
@click.option("--rating", type=int, default=1, help="From 1 to 6.")
@recording
def add(**asked: Any) -> Intent:
    """Give a character a fake SIN. Book its price with `gear buy` or `pay`.

    \b
    nuyen sin add Harry "Ted Olsen" --rating 4
    """
    return AddSin(**asked)


@sin.command()
@click.argument("who", metavar="NAME")
@click.argument("covers", metavar="ITEM|CATEGORY")
@click.option("--sin", default="", help="An alias, or `real`, if they have several.")
@recording
def licence(**asked: Any) -> Intent:
    """Put a licence on a SIN: for an item, a category, or "concealed carry".

    \b
    nuyen sin licence Diane firearms
    """
    return AddLicence(**asked)


@sin.command()
@click.argument("who", metavar="NAME")
@click.argument("what", metavar="ALIAS|LICENCE")
@recording
def expose(**asked: Any) -> Intent:
    """Expose a fake SIN or one of its licences, which voids them all.

    \b
    nuyen sin expose Harry "Joe Smith"
    """
    return ExposeSin(**asked)


@sin.command("list")
@click.argument("name", required=False)
@reporting
def list_sins(view: View, name: str | None) -> Page:
    """Fake SINs, and the licences on any SIN.

    \b
    nuyen sin list
    """
    sins = view.state.all(Sin, own_books(view.state, name) if name else None)
    rows = [SinRow(one.who, one.sin, one.rating, one.exposed, one.licences) for one in sins]
    return listing(view, SinRow, rows, "No fake SINs or licences.")


@sin.command()
@click.argument("name")
@reporting
def traces(view: View, name: str) -> Page:
    """The data trail: what a character bought legally, and on which SIN.

    \b
    nuyen sin traces Diane
    """
    who = own_books(view.state, name)
    rows = (
        TraceRow(entry.number, entry.time, trace.sin, trace.item)
        for entry in view.entries(who, kind=Buy.kind)
        for trace in entry.every(Traced)
        if trace.who == who
    )
    return listing(view, TraceRow, rows, "No purchase has left a trail.")
