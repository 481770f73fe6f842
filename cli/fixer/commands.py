"""fixer."""

from typing import Any, get_args

import click

from nuyen.events import fixer as intents
from nuyen.events.fact import Intent, fields_of, folded
from nuyen.events.fixer import Figures
from nuyen.events.lifestyle import Level
from nuyen.projections.fixer.tables import AREAS, STATUSES, TYPES

from ..options import recording, stacked
from ..params import AMOUNT, choice, parse_whole, parsed_by, purse_option
from . import laundering, reports


def _word_or_number(word: str, what: str) -> Any:
    return parsed_by(
        f"N|{word}", lambda text: None if folded(text) == word else parse_whole(text, what)
    )


HOURS = _word_or_number("all", "Hours")
name_argument = click.argument("who", metavar="NAME")
modifier_option = click.option(
    "--modifier", type=int, default=0, help="Dice that the GM adds or takes."
)
concentration_option = click.option(
    "--concentration", default="", help="The field, like electronics, if they concentrate on it."
)
figure_options = stacked(
    click.option("--status", type=choice(STATUSES), help="Their level; part-timer at first."),
    click.option("--type", type=choice(TYPES), help="A template: see `fixer types`."),
    click.option(
        "--deals",
        type=parsed_by("categories", lambda text: tuple(text.replace(",", " ").split())),
        help="Legality categories, like E2,CD or legal; E2 at first.",
    ),
    click.option("--area", metavar="|".join(AREAS), help="Where they work; D at first."),
    click.option("--associates", type=int, help="Business associates; just enough at first."),
    click.option("--concentration", help="Of Private Enterprising; else their best."),
    click.option("--reputation", type=int, help="As it stands; lower is better known."),
    click.option("--police-trouble", type=int, help="As it stands."),
    click.option("--income-multiplier", "--multiplier", type=int, help="As it stands."),
    click.option(
        "--setback",
        "setbacks",
        type=choice([*get_args(intents.Setback), "none"]),
        multiple=True,
        help="Each passing penalty that they are under.",
    ),
    click.option("--informant/--no-informant", default=None, help="They inform for the police."),
    click.option("--police-successes", type=int, help="The police's tally (secret)."),
    click.option("--surveillance-dice", type=int, help="Dice still to wear off (secret)."),
)


def _with_figures(asked: dict[str, Any]) -> dict[str, Any]:
    setbacks = asked["setbacks"]
    asked["setbacks"] = tuple(sorted({*setbacks} - {"none"})) if setbacks else None
    figures = Figures(**{name: asked.pop(name) for name in fields_of(Figures())})
    return asked | {"figures": figures}


@click.group(commands=[laundering.order, *reports.COMMANDS])
def fixer() -> None:
    """A fixer's business, network and trouble with the police."""


@fixer.command()
@name_argument
@figure_options
@click.option("--lifestyle", type=choice(get_args(Level)), help="Else theirs, or the status's.")
@click.option("--network", is_flag=True, help="Start with a crew that can take 60% of the hours.")
@click.option("--charge", is_flag=True, help="Take the creation cost from their money.")
@click.option("--in-play", is_flag=True, help="No new character: no cost, and no free month.")
@recording
@purse_option
def start(**asked: Any) -> Intent:
    """Make a character a fixer. Figures that you leave out come from the status.

    \b
    nuyen fixer start Diane --status street-dealer --reputation 13 --deals E2,CD --area D
    """
    return intents.StartFixer(**_with_figures(asked))


@fixer.command("set")
@name_argument
@figure_options
@recording
def set_figures(**asked: Any) -> Intent:
    """Change a fixer's trade or figures.

    \b
    nuyen fixer set Ted --associates 4 --area E
    """
    return intents.SetFixer(**_with_figures(asked))


@fixer.command()
@name_argument
@modifier_option
@recording
def month(**asked: Any) -> Intent:
    """Roll this month's business, and the police in secret. Else `advance` does.

    \b
    nuyen fixer month Ted --dice 3,9 --dice police=1,2
    """
    return intents.DoBusiness(**asked)


@fixer.command()
@name_argument
@click.argument("worker")
@click.option("--private-enterprising", "--pe", type=int, default=0, help="The worker's rating.")
@click.option("--equipment-acquisition", "--ea", type=int, default=0, help="The worker's rating.")
@click.option("--hours", type=HOURS, help="A week; else all that they can.")
@recording
def hire(**asked: Any) -> Intent:
    """Take on a worker, who spares the fixer hours and costs wages.

    \b
    nuyen fixer hire Ted Mouse --private-enterprising 5 --equipment-acquisition 3
    """
    return intents.Hire(**asked)


@fixer.command()
@name_argument
@click.argument("worker")
@click.argument("hours", metavar="N|all")
@recording
def hours(who: str, worker: str, hours: str) -> Intent:
    """Set a worker's weekly hours. The starting network is called crew.

    \b
    nuyen fixer hours Ted crew 10
    """
    return intents.SetHours(who, worker, HOURS(hours))


@fixer.command()
@name_argument
@click.argument("worker")
@recording
def dismiss(**asked: Any) -> Intent:
    """Let a worker go.

    \b
    nuyen fixer dismiss Ted crew
    """
    return intents.Dismiss(**asked)


@fixer.command()
@name_argument
@click.argument("item")
@click.option("--availability", "target", type=int, required=True, help="The target number.")
@concentration_option
@modifier_option
@recording
def acquire(**asked: Any) -> Intent:
    """Roll Equipment Acquisition to find goods or information.

    \b
    nuyen fixer acquire Ted "Ares Predator" --availability 3
    """
    return intents.UseSkill(skill="equipment-acquisition", **asked)


@fixer.command()
@name_argument
@click.argument("item")
@click.option("--target", type=int, default=4, help="2 if everyday to 12 if never seen; else 4.")
@concentration_option
@modifier_option
@recording
def evaluate(**asked: Any) -> Intent:
    """Roll Evaluate to tell what something is worth.

    \b
    nuyen fixer evaluate Ted "jade statuette" --target 8
    """
    return intents.UseSkill(skill="evaluate", **asked)


@fixer.command()
@name_argument
@click.option("--by", metavar="NAME", default="", help="The onlooker, who rolls Intelligence.")
@click.option("--pool", type=int, help="The onlooker's dice, in place of a sheet's.")
@modifier_option
@recording
def recognize(**asked: Any) -> Intent:
    """Roll Perception against a fixer's Reputation.

    \b
    nuyen fixer recognize Ted --by Diane
    """
    return intents.Recognize(**asked)


@fixer.command()
@name_argument
@click.option("--anyway", is_flag=True, help="Though the police have no case and no watch.")
@recording
def arrest(**asked: Any) -> Intent:
    """Make an arrest: on the spot under surveillance, or at 15 successes.

    \b
    nuyen fixer arrest Ted
    """
    return intents.Arrest(**asked)


@fixer.command()
@name_argument
@click.argument("sentence", type=choice(get_args(intents.Sentence)))
@click.option("--fine", type=AMOUNT, default=0, help="What they cannot pay becomes a debt.")
@click.option("--months", type=int, help="In prison; else until you record a release.")
@click.option(
    "--tally",
    type=_word_or_number("keep", "The tally"),
    default="0",
    help="The police successes that remain (secret); else none.",
)
@recording
@purse_option
def outcome(**asked: Any) -> Intent:
    """Record how an arrest ends, or let someone out of prison.

    \b
    nuyen fixer outcome Ted prison --months 6 --fine 5k --tally 2
    """
    return intents.SettleArrest(**asked)


@fixer.command()
@name_argument
@click.option("--levels", type=int, default=2, help="Of status lost; at least 2.")
@recording
def expose(**asked: Any) -> Intent:
    """Word gets out that a fixer informs for the police.

    \b
    nuyen fixer expose Ted
    """
    return intents.Expose(**asked)


@fixer.command()
@name_argument
@recording
def close(who: str) -> Intent:
    """Stop a fixer's monthly rolls. Their figures are kept.

    \b
    nuyen fixer close Ted
    """
    return intents.CloseShop(who)


@fixer.command()
@name_argument
@recording
def reopen(who: str) -> Intent:
    """Take a closed business up again.

    \b
    nuyen fixer reopen Harlowe
    """
    return intents.CloseShop(who, closed=False)
