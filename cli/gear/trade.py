"""Buying and selling."""

from typing import Any

import click

from nuyen.events import gear as g
from nuyen.events.fact import Intent
from nuyen.events.people import WORLD

from ..options import recording
from ..params import (
    AMOUNT,
    effort_option,
    glitch_option,
    parse_whole,
    parsed_by,
    purse_option,
    reached_option,
)
from .params import PICK, goods_options

PERCENT = parsed_by("percent", lambda text: parse_whole(text.removesuffix("%"), "A percentage"))
who_argument = click.argument("who", metavar="NAME")


@click.command()
@who_argument
@click.argument("item")
@click.option("--offer", type=AMOUNT, help="Pay more, for all: a die for each 25% over, up to 12.")
@click.option("--legal", is_flag=True, help="In a shop, with no test and with a data trail.")
@click.option("--black-market", is_flag=True, help="Standard goods, without the data trail.")
@click.option("--creation", is_flag=True, help="At character creation: no test and no trail.")
@click.option("--surcharge", type=PERCENT, default=0, help="Onto the price; it buys no dice.")
@click.option("--sin", default="", help="The SIN that a shop sees: an alias, or `real`.")
@click.option("--from", "seller", default=WORLD, metavar="NAME", help="Who gets the money.")
@click.option("--via", default="", metavar="NAME", help="Who searches; see also `contact gear`.")
@click.option("--pool", type=int, help="The searcher's Negotiation + Charisma, if on no sheet.")
@click.option("--limit", type=int, help="Their Social limit; a contact adds Connection.")
@click.option("--fee", type=AMOUNT, default=0, help="A finder's fee, paid if it is found.")
@click.option("--anyway", is_flag=True, help="Without the wait after a failed search.")
@reached_option
@recording
@purse_option
@effort_option
@goods_options
def buy(legal: bool, black_market: bool, creation: bool, **asked: Any) -> Intent:
    """Buy an item. With an Availability, it is the roll `negotiation` against `availability`.

    \b
    nuyen gear buy Diane "Ares Predator V" --availability 5R --price 725 --offer 1450
    """
    places = {"shop": legal, "black-market": black_market, "creation": creation}
    where: Any
    where, *others = [place for place, chosen in places.items() if chosen] or [""]
    if others:
        raise click.UsageError("Give only one of --legal, --black-market and --creation.")
    return g.Buy(where=where, **asked)


@click.command()
@who_argument
@click.argument("picks", nargs=-1, required=True, type=PICK, metavar="ITEM[=QTY]...")
@click.option("--qty", type=int, help="How many of each.")
@click.option("--via", default="", metavar="CONTACT", help="They pay 5% a point of Loyalty.")
@click.option("--to", "buyer", default=WORLD, metavar="NAME", help="Who the buyer is.")
@click.option("--buyer", "buyer_pool", type=int, default=6, help="The buyer's pool; else 6.")
@click.option("--buyer-limit", type=int, help="The buyer's Social limit.")
@click.option("--found", is_flag=True, help="A buyer is at hand: go straight to haggling.")
@click.option("--at-least", type=PERCENT, default=0, help="Of the list price, or walk away.")
@click.option("--hold", is_flag=True, help="Leave the offer open, for the player to decide.")
@reached_option
@glitch_option
@recording
@effort_option
def fence(picks: tuple[g.Pick, ...], qty: int | None, **asked: Any) -> Intent:
    """Find a buyer (`etiquette`, `etiquette-2`, ...), haggle (`negotiation`, `buyer`) and sell.

    Several items make a bundle, which is easier to place.

    \b
    nuyen gear fence Diane "Ares Alpha" --found --buyer 7 --at-least 20%
    """
    return g.Fence(picks=tuple(p if qty is None else p.but(qty=qty) for p in picks), **asked)


@click.command()
@who_argument
@recording
def accept(who: str) -> Intent:
    """Take the offer that `gear fence --hold` left open.

    \b
    nuyen gear fence Diane Medkit --hold
    nuyen gear accept Diane
    """
    return g.AnswerOffer(who, True)


@click.command("walk-away")
@who_argument
@recording
def walk_away(who: str) -> Intent:
    """Turn down the open offer. Another buyer takes another `gear fence`.

    \b
    nuyen gear fence Diane Medkit --hold
    nuyen gear walk-away Diane
    """
    return g.AnswerOffer(who, False)


@click.command()
@who_argument
@click.argument("complication", type=int, default=0, metavar="[ENTRY]")
@recording
def resolve(**asked: Any) -> Intent:
    """Close a complication that a glitch left in `due`: that entry's, or else their oldest.

    \b
    nuyen gear fence Diane "Ares Alpha" --found --dice 1,1,1,1,5,5,5
    nuyen gear resolve Diane --note "it was a Lone Star sting"
    """
    return g.Resolve(**asked)
