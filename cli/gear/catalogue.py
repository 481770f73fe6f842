"""Prices from the GM's own Chummer data."""

import os
from typing import TYPE_CHECKING

import click

from nuyen.events.fact import Money, Value
from nuyen.events.gear import Availability
from nuyen.events.refusal import Refusal
from nuyen.projections.view import View

from ..options import format_option, reporting
from ..output import Page, listing, print_page

if TYPE_CHECKING:
    from nuyen.ledger.chummer.catalogue import Catalogue

_FOLDER = "NUYEN_CATALOGUE"

catalogue_option = click.option(
    "--catalogue",
    metavar="FOLDER",
    expose_value=False,
    callback=lambda context, _, folder: context.meta.update({_FOLDER: folder}),
    help=f"Chummer's data, for prices; else ${_FOLDER}, or see `gear catalogue`.",
)


class Listed(Value):
    item: str
    category: str
    availability: str
    price: str
    top_rating: str


def _chosen() -> "Catalogue | None":
    from nuyen.ledger.chummer.catalogue import Catalogue, remembered

    typed = click.get_current_context().meta.get(_FOLDER)
    folder = typed or os.environ.get(_FOLDER) or remembered()
    return Catalogue(folder) if folder else None


def _needed() -> "Catalogue":
    if not (chosen := _chosen()):
        hint = "name Chummer's data folder with `gear catalogue FOLDER`."
        raise Refusal("There is no catalogue yet.", hint)
    return chosen


def looked_up(
    item: str, availability: Availability | None, price: Money | None, rating: int | None
) -> tuple[Availability | None, Money | None]:
    """Fills in what was not typed, if there is a catalogue."""
    if item and (availability is None or price is None) and (chosen := _chosen()):
        return chosen.figures(item, availability, price, rating)
    return availability, price


@click.command()
@click.argument("folder", required=False)
@click.option("--forget", is_flag=True, help="Go back to typing prices.")
@format_option
def catalogue(folder: str | None, forget: bool, format: str) -> None:
    """Remember your Chummer data folder, for all your campaigns, or show which is in use.

    \b
    nuyen gear catalogue Chummer5/data
    """
    from nuyen.ledger.chummer.catalogue import Catalogue, remember

    if forget:
        remember("")
        print_page(None, Page({"folder": None}, ["No folder is remembered."], ["folder"]), format)
        return
    chosen = Catalogue(folder) if folder else _needed()
    if folder:
        remember(str(chosen.folder))
    data = {"folder": str(chosen.folder), "items": len(chosen.search())}
    said = f"Prices come from {chosen.folder}, which lists {data['items']:,} items."
    print_page(None, Page(data, [said], list(data)), format)


@click.command()
@click.argument("words", metavar="TEXT...", nargs=-1, required=True)
@catalogue_option
@reporting
def find(view: View, words: tuple[str, ...]) -> Page:
    """Search the catalogue's names and categories.

    \b
    nuyen gear find jammer
    """
    rows = [
        Listed(
            one.name, one.category, one.avail, one.cost + f" for {one.batch}" * bool(one.batch),
            one.top_rating.lstrip("0"),
        )
        for one in _needed().search(" ".join(words))
    ]  # fmt: skip
    return listing(view, Listed, rows, "The catalogue has nothing like that.")
