"""report."""

import sys
from typing import Any

import click

from ..options import session, view_options
from ..terminal import printable


@click.command()
@click.option(
    "-o", "--output", metavar="FILE", default="campaign.html", help="Else campaign.html here."
)
@click.option("--gm", is_flag=True, help="Everything, with the secrets.")
@view_options
def report(output: str, gm: bool, at: Any, known_at: Any, player: str | None) -> None:
    """One web page that replays the campaign, with charts. It works offline.

    Say whom it is for, with --gm or --as. A player's file holds no secret, even in its source.

    \b
    nuyen report -o campaign.html --gm
    nuyen report -o diane.html --as Diane
    """
    if gm == (player is not None):
        raise click.UsageError(
            "Say whom the report is for: either --gm, with every secret, or --as NAME, with none."
        )
    from nuyen.ledger.exchange.files import write_whole

    from .page import check_replaceable, render

    campaign = session().campaign
    if output == "-":
        sys.stdout.buffer.write(campaign.read(render, at, known_at, player))
        return
    check_replaceable(output, session().location)
    write_whole(output, [campaign.read(render, at, known_at, player)])
    whose = "It holds every secret; --as NAME makes one for a player."
    click.echo(printable(f"Wrote {output}. {whose if gm else f'It is safe to show to {player}.'}"))
