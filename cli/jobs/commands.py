"""job and karma."""

from typing import Any

import click

from nuyen.events.fact import Intent
from nuyen.events.jobs import AwardKarma, ConvertKarma, PayJob, Share, SpendKarma
from nuyen.projections.jobs import KarmaRow, karma_rows
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page, listing
from ..params import AMOUNT, choice, parsed_by, purse_option, split_pair


def _share(text: str) -> Share:
    who, amount = split_pair(text, "Vlad=375")
    return Share(who, AMOUNT(amount))


@click.group()
def job() -> None:
    """Pay the team."""


@job.command("pay")
@click.argument("employer")
@click.argument("team", nargs=-1, required=True)
@click.option("--each", type=AMOUNT, help="For every head.")
@click.option("--total", type=AMOUNT, help="To split; the first named get any odd nuyen.")
@click.option(
    "--share", "shares", type=parsed_by("NAME=AMOUNT", _share), multiple=True, help="An exception."
)
@click.option("--karma", type=int, default=0, help="For every head.")
@recording
@purse_option
def pay(**asked: Any) -> Intent:
    """Pay a job by the head or in all, with its karma, in one entry.

    \b
    nuyen job pay "Mr. Johnson" Diane Harry --total 30k --share Harry=12k --karma 6
    """
    return PayJob(**asked)


@click.group()
def karma() -> None:
    """Karma awarded, spent and converted."""


@karma.command("award")
@click.argument("team", nargs=-1, required=True, metavar="NAME...")
@click.argument("points", type=int)
@recording
def award(**asked: Any) -> Intent:
    """Give each of them karma.

    \b
    nuyen karma award Diane Harry 4
    """
    return AwardKarma(**asked)


@karma.command("spend")
@click.argument("who", metavar="NAME")
@click.argument("points", type=int)
@recording
def spend(**asked: Any) -> Intent:
    """Spend karma.

    \b
    nuyen karma spend Diane 8 --note "Negotiation 4"
    """
    return SpendKarma(**asked)


@karma.command("convert")
@click.argument("who", metavar="NAME")
@click.argument("points", type=int)
@click.option("--to", type=choice(["nuyen", "karma"]), default="nuyen", help="Else to nuyen.")
@click.option("--rate", type=AMOUNT, default="2000", show_default=True, help="Nuyen a point.")
@recording
@purse_option
def convert(**asked: Any) -> Intent:
    """Trade points of karma for nuyen, or nuyen for them.

    \b
    nuyen karma convert Diane 2 --to karma
    """
    return ConvertKarma(**asked)


@karma.command("list")
@click.argument("name", required=False)
@reporting
def list_karma(view: View, name: str | None) -> Page:
    """Karma in hand, and earned in all.

    \b
    nuyen karma list
    """
    return listing(view, KarmaRow, karma_rows(view.state, name), "No characters yet.")
