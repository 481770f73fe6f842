"""Getting gear through a contact."""

from functools import wraps
from typing import Any

import click

from nuyen.events import contacts
from nuyen.events.fact import Intent

from ..gear.catalogue import catalogue_option
from ..gear.params import AVAILABILITY, listed_figures
from ..options import recording
from ..params import AMOUNT, ENTRY, effort_option, reached_option
from .shared import (
    Callback,
    approach_options,
    aspect_option,
    faction_dice_option,
    pair_arguments,
    terms_options,
)


def item_options(function: Callback) -> Callback:
    @click.option("--availability", type=AVAILABILITY, help="Like 4, 9R or 18F.")
    @click.option("--price", type=AMOUNT, help="The list price.")
    @click.option("--rating", type=int, help="The item's rating, for the catalogue.")
    @catalogue_option
    @click.option("--anyway", is_flag=True, help="Without the wait after a failed search.")
    @click.option("--offer", type=AMOUNT, help="Pay more: a die for each 25% over, up to 12.")
    @click.option(
        "--licensed",
        "--convinced",
        "paperwork",
        is_flag=True,
        help="A Blissfully Unaware contact will handle this restricted item.",
    )
    @wraps(function)
    def with_item(availability: Any, price: Any, rating: int | None, **params: Any) -> Any:
        availability, params["price"] = listed_figures(params["what"], availability, price, rating)
        return function(availability=availability.rating, legality=availability.legality, **params)

    return with_item


@click.command()
@pair_arguments
@click.argument("what", metavar="ITEM")
@recording
@item_options
@approach_options
@terms_options
def gear(**asked: Any) -> Intent:
    """Have a contact find gear: the roll capability against the roll availability.

    Loyalty above 2 takes dice off the item. The runner pays only if it is found.

    \b
    nuyen contact gear Scrap Diane Jammer --availability 18F --price 1200 --aspect Electronics
    """
    return contacts.FindGear(**asked)


@click.command()
@pair_arguments
@click.argument("what", metavar="ITEM")
@aspect_option
@faction_dice_option
@reached_option
@recording
@item_options
@effort_option
@terms_options
def assist(aspects: tuple[str, ...], faction_dice: int, reached: bool, **asked: Any) -> Intent:
    """Have a contact help the runner's own search: negotiation against availability.

    Loyalty above 2 takes dice off the item. The help is a favor, rated Availability / Loyalty.

    \b
    nuyen contact assist Scrap Diane "Ares Alpha" --availability 11F --price 2650
    """
    approach = contacts.Approach(aspects, faction_dice, reached=reached)
    return contacts.Assist(approach=approach, **asked)


@click.command()
@click.argument("promise", metavar="ENTRY", type=ENTRY)
@click.option("--refund", is_flag=True, help="The contact pays back the price of the item.")
@recording
def flake(promise: int, refund: bool) -> Intent:
    """The runner finds out that an Unreliable contact's promise was empty.

    With --secret it only clears your reminder.

    \b
    nuyen contact flake 17
    """
    return contacts.FindOutFlake(promise, refund)


COMMANDS = (gear, assist, flake)
