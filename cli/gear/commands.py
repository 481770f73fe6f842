"""The `gear` group: the inventory, and using what is in it."""

from typing import Any

import click

from nuyen.events import gear as g
from nuyen.events.fact import Intent

from ..options import recording
from ..params import choice, effort_option, glitch_option
from . import catalogue, reports, trade
from .params import CONCEALS, details_options, goods_options
from .trade import who_argument

qty_option = click.option("--qty", type=int, default=1, help="How many.")


@click.group(
    commands=[
        *(trade.buy, trade.fence, trade.accept, trade.walk_away, trade.resolve),
        *(reports.list_gear, reports.show, reports.risks, reports.load),
        *(catalogue.catalogue, catalogue.find),
    ]
)
def gear() -> None:
    """Buy, carry, hide and fence gear."""


@gear.command()
@who_argument
@click.argument("item")
@recording
@goods_options
def add(**asked: Any) -> Intent:
    """Add loot, or anything else that costs nothing now.

    \b
    nuyen gear add Diane "Ares Alpha" --availability 11F --price 2650 --qty 2
    """
    return g.Loot(**asked)


@gear.command()
@who_argument
@click.argument("to")
@click.argument("item")
@qty_option
@recording
def give(who: str, to: str, item: str, qty: int) -> Intent:
    """Hand an item to someone else.

    \b
    nuyen gear give Diane Harry "Ares Alpha"
    """
    return g.Give(who, to, g.Pick(item, qty))


@gear.command()
@who_argument
@click.argument("item")
@qty_option
@recording
def lose(who: str, item: str, qty: int) -> Intent:
    """Take an item out: lost, spent, broken or seized.

    \b
    nuyen gear lose Diane Medkit --note "used up"
    """
    return g.Lose(who, g.Pick(item, qty))


@gear.command("set")
@who_argument
@click.argument("item")
@recording
@details_options
def set_details(**asked: Any) -> Intent:
    """Say more about an item, or where it is kept.

    \b
    nuyen gear set Diane "Ares Alpha" --stored --concealability assault-rifle --weight 4
    """
    return g.SetDetails(**asked)


@gear.command()
@who_argument
@click.argument("item")
@click.option("--by", default="", metavar="NAME", help="The observer.")
@click.option("--pool", type=int, help="The observer's dice, if on no sheet.")
@click.option("--hidden", is_flag=True, help="Hidden on purpose: opposed by the roll `palming`.")
@click.option("--pat-down", is_flag=True, help="A search by hand.")
@click.option("--concealability", type=CONCEALS, help="In place of the item's.")
@click.option(
    "--observer-modifier", "modifier_", type=int, default=0, help="Distance, distraction."
)
@recording
@effort_option
def spot(modifier_: int, **asked: Any) -> Intent:
    """Roll `perception` to notice an item on NAME. Edge and --modifier are the hider's.

    \b
    nuyen gear spot Diane "Ares Alpha" --pool 7 --pat-down --concealability 6
    """
    if not asked["hidden"]:  # the observer is the only one who rolls
        modifier_ += asked["effort"].modifier
    return g.Spot(modifier=modifier_, **asked)


@gear.command()
@who_argument
@recording
@effort_option
def lift(**asked: Any) -> Intent:
    """Roll Strength + Body to carry 10 kg more a hit, for the rest of the day.

    \b
    nuyen gear lift Diane
    """
    return g.Lift(**asked)


@gear.command()
@who_argument
@click.argument("position", type=choice(["on", "off"]))
@click.argument("item", default="")
@recording
def wireless(who: str, position: str, item: str) -> Intent:
    """Turn one item's wireless on or off, or everything's.

    \b
    nuyen gear wireless Diane off
    """
    return g.Switch(who, position == "on", item)


@gear.command()
@who_argument
@click.argument("item")
@click.option("--by", default="", metavar="NAME", help="Who does the work; else the owner.")
@glitch_option
@recording
@effort_option
def throwback(**asked: Any) -> Intent:
    """Strip an item's wireless for good: `hardware`, extended, to 8 hits.

    \b
    nuyen gear throwback Diane "Ares Alpha" --by Harry
    """
    return g.MakeThrowback(**asked)


@gear.command()
@who_argument
@click.argument("item")
@recording
def use(**asked: Any) -> Intent:
    """Put an item to use, and set aside whatever is incompatible with it.

    \b
    nuyen gear use Diane "Ares Alpha"
    """
    return g.Use(**asked)
