"""saga."""

from typing import Any

import click

from nuyen.events import saga as asked
from nuyen.events.fact import Intent

from ..options import recording
from ..params import choice
from . import reports

_who = click.argument("who", metavar="NAME")
_aspect = click.argument("aspect", metavar="ROLE|SCENE")
_points = click.option("--points", type=int, default=1, help="Stack several of a scene's points.")
_roles = click.option(
    "--role", "roles", multiple=True, help="A role that it calls for; repeatable."
)
_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}  # lets -1 through as an argument


@click.group(commands=[reports.show, reports.codex])
def saga() -> None:
    """The saga that repeats through the ages, in Fate."""


@saga.group()
def role() -> None:
    """The characters of the saga, whom actors play."""


@role.command("add")
@click.argument("name")
@click.option("--about", default="", help="Its theme, or its most famous bearer.")
@recording
def add_role(name: str, about: str) -> Intent:
    """Write a role into the saga.

    \b
    nuyen saga role add "The Man from the Lake" --about Lancelot
    """
    return asked.AddRole(name, about)


@role.command("remove")
@click.argument("name")
@recording
def remove_role(name: str) -> Intent:
    """Strike out a role that no scene calls for.

    \b
    nuyen saga role remove "True King"
    """
    return asked.RemoveRole(name)


@saga.command()
@_who
@click.argument("role")
@click.option("--with", "met", default="", metavar="ACTOR", help="The actor in the same scene.")
@recording
def join(who: str, role: str, met: str) -> Intent:
    """Someone steps into a vacant role. All but the first need a scene with an actor.

    \b
    nuyen saga join Harry "True King" --with Diane
    """
    return asked.Join(who, role, met)


@saga.command()
@click.argument("role")
@recording
def vacate(role: str) -> Intent:
    """A role's actor dies or cannot go on, so that another can take it.

    \b
    nuyen saga vacate Swordbearer --note "Shot by a scholar"
    """
    return asked.Vacate(role)


@saga.group()
def scene() -> None:
    """The scenes that try to repeat, each with a pool of fate points."""


@scene.command("add")
@click.argument("name")
@click.option("--strength", type=int, default=1, help="How often it has come true; else 1.")
@click.option("--key-scene", "key_scene", is_flag=True, help="Its points are unlimited.")
@_roles
@click.option("--new", is_flag=True, help="An actor has just done this: it recurs next cycle.")
@recording
def add_scene(
    name: str, strength: int, key_scene: bool, roles: tuple[str, ...], new: bool
) -> Intent:
    """Write a scene into the canon.

    \b
    nuyen saga scene add "The Sword Is Given" --key-scene --role Swordbearer --role "True King"
    nuyen saga scene add "The Bargain at the Ford" --new
    """
    return asked.AddScene(name, strength, key_scene, roles, new)


@scene.command("set")
@click.argument("name")
@click.option("--strength", type=int, help="Its lasting strength.")
@click.option("--key-scene/--optional", default=None, help="Whether its points are unlimited.")
@_roles
@click.option("--no-roles", is_flag=True, help="It calls for no role in particular.")
@recording
def set_scene(
    name: str, strength: int | None, key_scene: bool | None, roles: tuple[str, ...], no_roles: bool
) -> Intent:
    """Rule on a scene's strength, its standing or its roles.

    \b
    nuyen saga scene set "The Lion" --strength 5
    """
    return asked.SetScene(name, strength, key_scene, roles if roles or no_roles else None)


@scene.command("remove")
@click.argument("name")
@recording
def remove_scene(name: str) -> Intent:
    """Strike a scene from the canon.

    \b
    nuyen saga scene remove "The Lion"
    """
    return asked.RemoveScene(name)


@scene.command("end")
@click.argument("name")
@click.argument("outcome", type=choice(["correct", "wrong"]))
@recording
def end_scene(name: str, outcome: str) -> Intent:
    """Say how a scene turned out: it is a point stronger or weaker next cycle.

    \b
    nuyen saga scene end "The Lion" correct
    """
    return asked.EndScene(name, outcome == "correct")


@saga.command("new-cycle")
@click.option(
    "--survivor", "survivors", multiple=True, metavar="ACTOR", help="Keeps their role; repeatable."
)
@recording
def new_cycle(survivors: tuple[str, ...]) -> Intent:
    """Begin the saga again: every pool refills, and all roles but the survivors' fall vacant.

    \b
    nuyen saga new-cycle --survivor Diane
    """
    return asked.BeginCycle(survivors)


@saga.command(context_settings=_NEGATIVE_NUMBERS)
@_who
@click.argument("skill", type=int)
@click.option("--difficulty", type=int, help="What the total must reach.")
@click.option("--modifier", type=int, default=0, help="What the GM adds or takes.")
@recording
def roll(**params: Any) -> Intent:
    """Roll four Fate dice and a skill. Invokes then improve this roll.

    \b
    nuyen saga roll Diane 3 --difficulty 4 --dice +,0,-,-
    """
    return asked.RollFate(**params)


@saga.command()
@_who
@_aspect
@_points
@click.option("--reroll", is_flag=True, help="Throw the dice again, in place of one +2.")
@click.option("--own", is_flag=True, help="Pay for a scene's aspect with the character's point.")
@recording
def invoke(**params: Any) -> Intent:
    """Spend a point for +2 or a reroll: a scene's from its pool, a role's from the character.

    \b
    nuyen saga invoke Diane "The Lion" --points 2
    nuyen saga invoke Diane Swordbearer --reroll
    """
    return asked.Invoke(**params)


@saga.command()
@_who
@_aspect
@click.option("--refuse", "refused", is_flag=True, help="They pay to act freely.")
@_points
@recording
def compel(**params: Any) -> Intent:
    """Push someone to play their part. Accepting gains a point, and refusing costs one.

    \b
    nuyen saga compel Diane "The Lion" --refuse
    """
    return asked.Compel(**params)


@saga.command(context_settings=_NEGATIVE_NUMBERS)
@_who
@click.argument("points", type=int, default=1)
@recording
def award(who: str, points: int) -> Intent:
    """Give fate points, or take them with a negative number.

    \b
    nuyen saga award Diane -1 --note "Invoked Never Leaves a Debt"
    """
    return asked.Award(who, points)


@saga.command()
@click.argument("names", nargs=-1, required=True)
@recording
def refresh(names: tuple[str, ...]) -> list[Intent]:
    """Bring fate points back up to the refresh. Anyone with more keeps them.

    \b
    nuyen saga refresh Diane Harry
    """
    return [asked.Refresh(name) for name in names]
