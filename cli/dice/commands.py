"""roll and edge."""

from typing import Any

import click

from nuyen.events.dice import FreeRoll, RefreshEdge, SpendEdge
from nuyen.events.fact import Intent, Name, Value
from nuyen.projections.dice import edge_left
from nuyen.projections.people import characters, sheet
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page, listing
from ..params import choice, effort_option, glitch_option


class EdgeRow(Value):
    name: Name
    edge: int
    left: int


@click.command()
@click.argument("who", metavar="NAME")
@click.argument("pool", type=int)
@click.option("--system", type=choice(["sr5", "sr2", "exalted", "fate"]), default="sr5")
@click.option("--limit", type=int, help="Shadowrun 5: the most hits that count.")
@click.option("--threshold", "--difficulty", type=int, help="What the result must reach.")
@click.option("--target", type=int, help="Shadowrun 2: the target number; without, open-ended.")
@click.option("--against", type=int, help="An opposed test: the pool of the roll `opponent`.")
@click.option("--extended", is_flag=True, help="Roll on (`roll-2`, ...) to reach the threshold.")
@click.option("--helper", "helpers", type=int, multiple=True, help="A helper's pool (`helper-1`).")
@click.option("--skill", type=int, help="The leader's skill, which caps teamwork dice.")
@glitch_option
@recording
@effort_option
def roll(**asked: Any) -> Intent:
    """Roll dice for the record. In Fate, POOL is the skill.

    \b
    nuyen roll Diane 12 --limit 5 --threshold 3
    """
    return FreeRoll(**asked)


@click.group()
def edge() -> None:
    """Edge spent and refreshed."""


@edge.command("spend")
@click.argument("name")
@click.argument("points", type=int, default=1)
@recording
def spend(name: str, points: int) -> Intent:
    """Spend Edge outside a recorded test.

    \b
    nuyen edge spend Diane
    """
    return SpendEdge(name, points)


@edge.command("refresh")
@click.argument("names", nargs=-1, required=True)
@click.option("--points", type=int, help="Only this many; else back to full.")
@recording
def refresh(names: tuple[str, ...], points: int | None) -> list[Intent]:
    """Give spent Edge back.

    \b
    nuyen edge refresh Diane Harry
    """
    return [RefreshEdge(name, points) for name in names]


@edge.command("list")
@reporting
def list_edge(view: View) -> Page:
    """Who has how much Edge left.

    \b
    nuyen edge list
    """
    rated = ((c.id, sheet(view.state, c.id).rating("edge")) for c in characters(view.state))
    rows = [EdgeRow(who, full, edge_left(view.state, who)) for who, full in rated if full]
    return listing(
        view, EdgeRow, rows, "No one has Edge; give it with `character set NAME edge=3`."
    )
