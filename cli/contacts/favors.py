"""favor and chips."""

import click

from nuyen.events.contacts import DoFavor
from nuyen.events.fact import Intent
from nuyen.projections.contacts import ties
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page
from .status import standings


@click.command()
@click.argument("giver")
@click.argument("receiver")
@click.argument("rating", type=int)
@recording
def favor(giver: str, receiver: str, rating: int) -> Intent:
    """The first did the second a favor, and is owed chips for it.

    Either may be the contact. RATING runs from 1, minor, to 6, a major risk.

    \b
    nuyen favor Scrap Diane 2
    """
    return DoFavor(giver, receiver, rating)


@click.command()
@click.argument("name", required=False)
@reporting
def chips(view: View, name: str | None) -> Page:
    """Who owes whom, for the whole table, one runner or one contact.

    Positive chips are owed by the contact. Those that a runner owes come off Loyalty.

    \b
    nuyen chips Diane
    """
    return standings(view, ties(view.state, name), "No ties yet; `contact link` makes one.")
