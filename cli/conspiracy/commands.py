"""conspiracy."""

from collections.abc import Callable
from typing import Any, get_args

import click

from nuyen.events import conspiracy as asked
from nuyen.events.conspiracy import Check, Member, Part
from nuyen.events.fact import Intent

from ..options import recording
from ..params import ENTRY, choice
from . import circle, reports
from .circle import MEMBER, MEMBER_FORM, conspiracy_argument

_secret_is = click.option("--secret-is", required=True, help="What would ruin them if it got out.")
_number = click.argument("number", type=ENTRY)
_CHECK_OPTIONS = (
    click.option(
        "--system",
        type=choice(get_args(asked.System)),
        default="sr5",
        show_default=True,
        help="The dice to roll.",
    ),
    click.option("--margin", type=int, help="Instead of rolling: by how much it passed, or -N."),
    click.option(
        "--unit",
        type=choice(get_args(asked.Unit)),
        default="days",
        show_default=True,
        help="The delay for each point of failure.",
    ),
    click.option("--modifier", type=int, default=0, help="What the GM adds to the pool or takes."),
)


def _check_options(function: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_CHECK_OPTIONS):
        function = option(function)
    return function


@click.group(commands=[circle.member, circle.agenda, reports.show, reports.list_conspiracies])
def conspiracy() -> None:
    """Conspiracies, hidden from players until revealed."""


@conspiracy.command()
@click.argument("name")
@_secret_is
@click.option(
    "--member", "members", type=MEMBER, multiple=True, metavar=MEMBER_FORM, help="Two or more."
)
@recording
def add(name: str, secret_is: str, members: tuple[Member, ...]) -> Intent:
    """Start a conspiracy. Its traits follow from its members' ratings, each 0 to 10.

    \b
    nuyen conspiracy add Trials --secret-is "Faked data" --member CEO=9,5,7 --member Chemist=2,3,8
    """
    return asked.AddConspiracy(name, secret_is, members)


@conspiracy.command("set")
@conspiracy_argument
@_secret_is
@recording
def set_secret(conspiracy: str, secret_is: str) -> Intent:
    """Change what it is hiding.

    \b
    nuyen conspiracy set Heir --secret-is "The prince is the captain's, and the king was poisoned"
    """
    return asked.SetSecret(conspiracy, secret_is)


@conspiracy.command()
@conspiracy_argument
@recording
def end(conspiracy: str) -> Intent:
    """Close a conspiracy and its leads. The players keep what they have learnt.

    \b
    nuyen conspiracy end Heir
    """
    return asked.EndConspiracy(conspiracy)


@conspiracy.command()
@conspiracy_argument
@click.argument("member")
@click.argument("deed")
@click.option("--clue", default="", help="What it leaves for the players to find.")
@click.option("--power", type=int, help="Use less than full Power, which can be done freely.")
@recording
def exert(**params: Any) -> Intent:
    """A member uses the conspiracy's Power, and leaves a clue.

    \b
    nuyen conspiracy exert Heir Queen "Exiles the midwife" --clue "A sealed travel order"
    """
    return asked.Exert(**params)


@conspiracy.command("new-story")
@click.argument("conspiracy", default="")
@recording
def new_story(conspiracy: str) -> Intent:
    """Give each member their use of full Power back, in one conspiracy or in all.

    \b
    nuyen conspiracy new-story
    """
    return asked.BeginStory(conspiracy)


@conspiracy.command()
@conspiracy_argument
@click.argument("action")
@click.option("--difficulty", type=int, help="How careful the players were.")
@_check_options
@recording
def notice(conspiracy: str, action: str, difficulty: int | None, **check: Any) -> Intent:
    """Roll Connection to hear of what the players did. A failure only delays it.

    \b
    nuyen conspiracy notice Heir "Diane reads the birth records" --difficulty 3 --unit weeks
    """
    return asked.Notice(conspiracy, action, difficulty, Check(**check))


@conspiracy.command()
@conspiracy_argument
@click.argument("who", metavar="NAME")
@click.option("--pool", type=int, help="The investigator's dice; in Fate, their skill.")
@click.option("--clue", type=ENTRY, metavar="N", help="This clue; else the oldest untouched.")
@_check_options
@recording
def investigate(
    conspiracy: str, who: str, pool: int | None, clue: int | None, **check: Any
) -> Intent:
    """Someone rolls against Secrecy for a clue. A failure only delays it.

    \b
    nuyen conspiracy investigate Heir Diane --pool 12
    nuyen conspiracy investigate Heir Harry --margin -2 --unit weeks
    """
    return asked.Investigate(conspiracy, who, pool, clue, Check(**check))


@conspiracy.command()
@conspiracy_argument
@_number
@click.argument("text")
@recording
def tell(conspiracy: str, number: int, text: str) -> Intent:
    """Hand a clue to the players. They see TEXT, and nothing else of the conspiracy.

    \b
    nuyen conspiracy tell Heir 12 "A page is missing from the parish register"
    """
    return asked.TellClue(conspiracy, number, text)


@conspiracy.command()
@conspiracy_argument
@_number
@recording
def close(conspiracy: str, number: int) -> Intent:
    """Take a clue or an alarm off the list, telling the players nothing.

    \b
    nuyen conspiracy close Heir 12
    """
    return asked.CloseLead(conspiracy, number)


@conspiracy.command()
@conspiracy_argument
@click.option("--only", "parts", type=choice(get_args(Part)), multiple=True, help="Just this part.")
@click.option("--member", "members", multiple=True, metavar="NAME", help="Just this member.")
@recording
def reveal(conspiracy: str, parts: tuple[Part, ...], members: tuple[str, ...]) -> Intent:
    """The players learn of a conspiracy: its name, and all of it or only some.

    \b
    nuyen conspiracy reveal Heir --member Captain
    nuyen conspiracy reveal Heir
    """
    return asked.Reveal(conspiracy, parts, members)
