"""conspiracy member and agenda."""

from typing import get_args

import click

from nuyen.events import conspiracy as asked
from nuyen.events.conspiracy import Aim, Member, Trait
from nuyen.events.fact import Intent
from nuyen.events.refusal import Refusal

from ..options import recording
from ..params import choice, parse_whole, parsed_by, split_pair

_LIKE = "Queen=8,5,6 for influence, contacts and subterfuge"


def _member(text: str) -> Member:
    name, ratings = split_pair(text, _LIKE)
    if ratings.count(",") != 2:
        raise Refusal(f"{name} needs three ratings.", f"write it like {_LIKE}.")
    return Member(name, *(parse_whole(part, "A rating") for part in ratings.split(",")))


MEMBER = parsed_by("member", _member)
MEMBER_FORM = "NAME=INFLUENCE,CONTACTS,SUBTERFUGE"
conspiracy_argument = click.argument("conspiracy")
_rated_member = click.argument("member", type=MEMBER, metavar=MEMBER_FORM)
_which = click.argument("which", metavar="TRAIT|TARGET")
_trait = click.argument("trait", type=choice(get_args(Trait)))


@click.group()
def member() -> None:
    """Who is in on it. Each change works the traits out again."""


@member.command("add")
@conspiracy_argument
@_rated_member
@recording
def add_member(conspiracy: str, member: Member) -> Intent:
    """Let someone in on the secret.

    \b
    nuyen conspiracy member add Heir Midwife=1,3,4
    """
    return asked.AddMember(conspiracy, member)


@member.command("set")
@conspiracy_argument
@_rated_member
@recording
def set_member(conspiracy: str, member: Member) -> Intent:
    """Change a member's ratings.

    \b
    nuyen conspiracy member set Heir Captain=7,4,6
    """
    return asked.SetMember(conspiracy, member)


@member.command("remove")
@conspiracy_argument
@click.argument("member")
@recording
def remove_member(conspiracy: str, member: str) -> Intent:
    """A member dies, is caught or walks away.

    \b
    nuyen conspiracy member remove Heir Priest
    """
    return asked.RemoveMember(conspiracy, member)


@click.group()
def agenda() -> None:
    """Whom it must destroy, protect and manipulate."""


@agenda.command("set")
@conspiracy_argument
@click.argument("aim", type=choice(get_args(Aim)))
@_trait
@click.argument("target")
@recording
def set_agenda(conspiracy: str, aim: Aim, trait: Trait, target: str) -> Intent:
    """Match an aim and an outsider to a trait, in place of its earlier agenda.

    \b
    nuyen conspiracy agenda set Heir protect secrecy "The heir"
    """
    return asked.SetAgenda(conspiracy, aim, trait, target)


@agenda.command()
@conspiracy_argument
@_which
@recording
def drop(conspiracy: str, which: str) -> Intent:
    """An agenda is achieved or given up, at no cost.

    \b
    nuyen conspiracy agenda drop Heir power
    """
    return asked.DropAgenda(conspiracy, which)


@agenda.command()
@conspiracy_argument
@recording
def turn(conspiracy: str) -> Intent:
    """The one being manipulated balks, and is now to be destroyed.

    \b
    nuyen conspiracy agenda turn Heir
    """
    return asked.TurnAgenda(conspiracy)


@agenda.command()
@conspiracy_argument
@_which
@click.option("--for-good", is_flag=True, help="There is no recovering from it.")
@recording
def thwart(conspiracy: str, which: str, for_good: bool) -> Intent:
    """The players foil an agenda: its trait falls by 2.

    \b
    nuyen conspiracy agenda thwart Heir Valet
    """
    return asked.Thwart(conspiracy, which, for_good)


@agenda.command()
@conspiracy_argument
@_trait
@recording
def recover(conspiracy: str, trait: Trait) -> Intent:
    """Give back what a trait lost for now.

    \b
    nuyen conspiracy agenda thwart Heir power
    nuyen conspiracy agenda recover Heir power
    """
    return asked.Recover(conspiracy, trait)
