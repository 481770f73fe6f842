"""npc."""

from collections.abc import Iterator
from itertools import count as from_number
from itertools import islice
from typing import TYPE_CHECKING, Any, get_args

import click

from nuyen.events import npcs
from nuyen.events.fact import Intent
from nuyen.events.npcs import Stance
from nuyen.projections import npcs as community
from nuyen.projections.npcs import ABILITIES, PC_POINTS, Npc, bonuses, npc_id
from nuyen.projections.view import View

from ..options import recording, reporting, writing
from ..output import Page
from ..params import choice, parse_whole, traits_of
from ..terminal import Heading, columns, indented, or_else
from .wording import say_scores, say_skill, say_skills

if TYPE_CHECKING:
    from nuyen.ledger.command import Command

_COLUMNS = ("name", "stance", *ABILITIES, "skills", "standing", "points", "unspent", "feats")

_points_option = click.option("--points", type=int, help="The point buy; else the house rule's.")
_stance_option = click.option(
    "--stance", type=choice(get_args(Stance)), help="In place of the one that the scores favour."
)


def _stats(pairs: tuple[str, ...]) -> dict[str, int]:
    return {name: parse_whole(str(value), name) for name, value in traits_of(pairs).items()}


@click.group()
def npc() -> None:
    """Dirge NPCs, whom a player can take over."""


@npc.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--count", type=click.IntRange(1, 500), help="This many more, as NPC 1, NPC 2, ...")
@_points_option
@writing
def generate(
    command: "Command", names: tuple[str, ...], count: int | None, points: int | None
) -> None:
    """Roll up scores, a stance and six fitting skills for each name.

    \b
    nuyen npc generate Cyril Dot
    nuyen npc generate --count 3
    """
    state, numbered = command.state, (f"NPC {number}" for number in from_number(1))
    free = (name for name in numbered if not state.get(Npc, npc_id(state, name)))
    everyone = [*names, *islice(free, count or int(not names))]
    command.record(*(npcs.GenerateNpc(name, points) for name in everyone))


@npc.command()
@click.argument("name")
@click.argument("stats", nargs=-1, required=True, metavar="ABILITY=SCORE... SKILL=RANKS...")
@click.option("--bonuses", is_flag=True, help="The skills are given as bonuses, not as ranks.")
@_stance_option
@_points_option
@recording
def add(
    name: str, stats: tuple[str, ...], bonuses: bool, stance: Stance | None, points: int | None
) -> Intent:
    """Enter an NPC by hand. A score left out is 10.

    \b
    nuyen npc add Eli dex=16 acrobatics=3 athletics=1 criminal=2 drive=1 leadership=1 stealth=2
    """
    return npcs.AddNpc(name, _stats(stats), bonuses, stance, points)


@npc.command("set")
@click.argument("name")
@click.argument("stats", nargs=-1, metavar="[ABILITY=SCORE]... [SKILL=RANKS]...")
@_stance_option
@recording
def set_stats(name: str, stats: tuple[str, ...], stance: Stance | None) -> Intent:
    """Rule on scores, ranks or the stance, at no cost. 0 ranks drops a skill.

    \b
    nuyen npc set Ada con=14 heal=2 --stance tough
    """
    return npcs.SetStats(name, _stats(stats), stance)


@npc.command()
@click.argument("name")
@click.option("--feat", "feats", multiple=True, help="A feat that the player picks; repeatable.")
@recording
def promote(name: str, feats: tuple[str, ...]) -> Intent:
    """Hand an NPC to a player. They become a character, and are in play.

    \b
    nuyen npc promote Ada --feat Dodge --feat "Quick Draw"
    """
    return npcs.Promote(name, feats)


@npc.command()
@click.argument("name")
@click.argument("feat")
@click.option("--remove", is_flag=True, help="Give it up instead.")
@recording
def feat(name: str, feat: str, remove: bool) -> Intent:
    """Note a feat or another option: a player's pick, or one that the plot needs.

    \b
    nuyen npc feat Bo Toughness
    """
    return npcs.ChooseFeat(name, feat, remove)


@npc.command()
@click.argument("name")
@recording
def bench(name: str) -> Intent:
    """Take a promoted NPC out of play, so that advances pass them by.

    \b
    nuyen npc bench Bo
    """
    return npcs.Bench(name)


@npc.command()
@click.argument("name")
@recording
def resume(name: str) -> Intent:
    """Bring a benched character back into play.

    \b
    nuyen npc bench Bo
    nuyen npc resume Bo
    """
    return npcs.Bench(name, benched=False)


@npc.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@recording
def advance(names: tuple[str, ...]) -> Intent:
    """The players get an advance: a point for each promoted NPC in play, or those named.

    \b
    nuyen npc advance
    """
    return npcs.GrantAdvance(names)


@npc.command("raise")
@click.argument("name")
@click.argument("scores", nargs=-1, required=True, metavar="ABILITY=SCORE...")
@recording
def raise_scores(name: str, scores: tuple[str, ...]) -> Intent:
    """Spend banked points on higher scores.

    \b
    nuyen npc raise Bo con=11
    """
    return npcs.RaiseScores(name, _stats(scores))


@npc.command()
@click.argument("name")
@recording
def remove(name: str) -> Intent:
    """Strike off someone who died or left. A character's books stay open.

    \b
    nuyen npc remove Ada
    """
    return npcs.RemoveNpc(name)


def _plain(view: View, one: Npc) -> dict[str, Any]:
    """Nested for scripts, and flat as well for a spreadsheet's columns."""
    return {
        "name": view.name(one.who), "stance": one.stance, "abilities": one.abilities,
        "ranks": dict(sorted(one.ranks.items())), "bonuses": bonuses(one.abilities, one.ranks),
        "standing": one.standing, "points": one.points, "unspent": one.unspent,
        "feats": list(one.feats), **one.abilities, "skills": say_skills(one.abilities, one.ranks),
    }  # fmt: skip


def _block(view: View, one: Npc) -> Iterator[str]:
    standing = "NPC" if one.standing == "npc" else f"PC, {one.standing.replace('-', ' ')}"
    goal = int(PC_POINTS.of(view.state))
    growing = f" of {goal}" if one.standing != "npc" and one.points < goal else ""
    rows = [
        ("Scores", say_scores(one.abilities)),
        ("Skills", say_skills(one.abilities, one.ranks)),
        ("Ranks", ", ".join(f"{say_skill(skill)} {n}" for skill, n in sorted(one.ranks.items()))),
        ("Feats", ", ".join(one.feats)),
        ("Points", f"{one.points}{growing}" + f", {one.unspent} unspent" * bool(one.unspent)),
    ]
    yield Heading(f"{view.name(one.who)}: {one.stance.title()} {standing}")
    yield from indented(columns(row for row in rows if row[1]))


@npc.command()
@click.argument("name")
@reporting
def show(view: View, name: str) -> Page:
    """One stat block.

    \b
    nuyen npc show Ada
    """
    found = community.npc(view.state, name)
    return Page(_plain(view, found), _block(view, found), _COLUMNS)


@npc.command("list")
@reporting
def list_npcs(view: View) -> Page:
    """The whole community; as CSV, a spreadsheet of stat blocks.

    \b
    nuyen npc list --format csv
    """
    rows = [_plain(view, one) for one in view.state.all(Npc)]
    shown = ("name", "standing", "stance", *ABILITIES, "skills")
    cells = ([str(row[column]) for column in shown] for row in rows)
    table = columns(cells, [column.title() for column in shown], right=range(3, 9))
    return Page(rows, or_else(table, "No NPCs yet; roll one up with `npc generate`."), _COLUMNS)
