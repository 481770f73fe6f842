"""launder, and the standing order."""

from typing import Any

import click

from nuyen.events.amounts import parse_amount
from nuyen.events.fact import Intent, folded
from nuyen.events.fixer import Launder, SetOrder, Wash

from ..options import recording, stacked
from ..params import AMOUNT, choice, parse_whole, parsed_by

_WORDS = {"all": 100, "half": 50}


def parse_wash(text: str) -> Wash:
    if (word := folded(text)) in _WORDS:
        return Wash(percent=_WORDS[word])
    if word.endswith("%"):
        return Wash(percent=parse_whole(word[:-1], "The share"))
    return Wash(parse_amount(text))


def parse_order(text: str) -> Wash | None:
    return None if folded(text) in ("none", "never") else parse_wash(text)


scheme_options = stacked(
    click.option("--via", metavar="NAME", default="", help="Hire a launderer, for 10% of the sum."),
    click.option("--skill", type=int, help="That launderer's skill; else their sheet's, or 4."),
    click.option("--cover", default="", help="The story that explains the money."),
    click.option(
        "--modifier", type=int, default=0, help="To the target: -1 if plausible, +4 if absurd."
    ),
    click.option(
        "--concentration",
        type=choice(["criminal", "business"]),
        default="criminal",
        help="Where the money came from.",
    ),
)
above_option = click.option(
    "--above", type=AMOUNT, default=0, help="Wait until more than this is dirty."
)


@click.command()
@click.argument("who", metavar="NAME")
@click.argument("wash", metavar="[all|N%|AMOUNT]", type=parsed_by("sum", parse_wash), default="all")
@scheme_options
@recording
def launder(who: str, wash: Wash, **scheme: Any) -> Intent:
    """Turn dirty money clean, keeping 15% a success. One roll a month.

    \b
    nuyen launder Diane all --cover "consulting fees" --modifier -1 --dice 5,5,1,2
    """
    return Launder(who, wash.but(**scheme))


@click.command()
@click.argument("who", metavar="NAME")
@click.argument("wash", metavar="all|N%|AMOUNT|none")
@scheme_options
@above_option
@recording
def order(who: str, wash: str, above: int, **scheme: Any) -> Intent:
    """Launder at every month end that has had no laundering; `none` cancels.

    \b
    nuyen fixer order Diane 50% --above 10k
    """
    asked = parse_order(wash)
    return SetOrder(who, asked and asked.but(**scheme), above)
