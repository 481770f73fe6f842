"""Asking a contact for something."""

from typing import Any, get_args

import click

from nuyen.events import contacts
from nuyen.events.fact import Intent, folded
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal

from ..options import recording
from ..params import (
    AMOUNT,
    DATE,
    ENTRY,
    choice,
    parse_whole,
    parsed_by,
    purse_option,
    reached_option,
)
from .shared import (
    CHECK,
    approach_options,
    drain_option,
    hours_option,
    pair_arguments,
    terms_options,
)

KNOWLEDGE = {"general": 1, "detailed": 2, "intricate": 4, "obscure": 6}


def _depth(text: str) -> int:
    try:
        return KNOWLEDGE.get(folded(text)) or parse_whole(text, "The threshold")
    except Refusal as refusal:
        raise Refusal(refusal.message, f"give a number, or {', '.join(KNOWLEDGE)}.") from None


@click.command()
@pair_arguments
@click.argument("what", metavar="[TOPIC]", default="")
@click.option(
    "--threshold",
    type=parsed_by("N|word", _depth),
    help="Hits needed: a number, or general 1, detailed 2, intricate 4, obscure 6.",
)
@click.option("--free-only", is_flag=True, help="Take only the hits that cost nothing.")
@recording
@approach_options
@terms_options
def ask(**asked: Any) -> Intent:
    """Ask what a contact knows.

    Hits up to Loyalty are free. Those beyond it are one favor of that rating.

    \b
    nuyen contact ask Scrap Diane "who sells jammers" --aspect Electronics --pay chips
    """
    return contacts.Ask(**asked)


@click.command()
@pair_arguments
@click.argument("what", metavar="[WHOM]", default="")
@click.option("--connection", type=int, required=True, help="The Connection of the person sought.")
@recording
@approach_options
@terms_options
def network(**asked: Any) -> Intent:
    """Ask for an introduction.

    It is free up to a Connection equal to Loyalty. Each point beyond is a favor rating.

    \b
    nuyen contact network Scrap Diane "a dock foreman" --connection 2
    """
    return contacts.Network(**asked)


@click.command()
@pair_arguments
@click.argument("what", metavar="[JOB]", default="")
@click.option("--rating", type=int, help="How big a favor it is, from 1 (the default) to 6.")
@hours_option
@drain_option
@click.option("--threshold", type=int, help="Hits that the job needs.")
@recording
@approach_options
@terms_options
def hire(**asked: Any) -> Intent:
    """Have a contact use an active skill, magic or resonance.

    A rating up to Loyalty is free. Above it the whole rating is paid for, however the roll goes.

    \b
    nuyen contact hire Scrap Diane "sweep for bugs" --rating 2 --hours 3 --aspect Electronics
    """
    return contacts.Hire(**asked)


@click.command()
@pair_arguments
@click.argument("what", metavar="[FAVOR]", default="")
@click.option("--rating", type=int, required=True, help="From 1 to 6; also the threshold.")
@click.option("--check", type=CHECK, default="active", help="Which pool; active unless given.")
@hours_option
@click.option(
    "--outlook",
    type=choice(filter(None, get_args(contacts.Outlook))),
    help="How it looks for the contact: +1, -1, -3 or -4 dice.",
)
@click.option("--bargaining-chip", is_flag=True, help="The runner has leverage: +2 dice.")
@click.option("--grant/--deny", "fiat", default=None, help="Decide it yourself, without dice.")
@recording
@approach_options
@terms_options
def request(outlook: Any, **asked: Any) -> Intent:
    """The favor test: will the contact do it, and can they? Paid for if so.

    \b
    nuyen contact request Scrap Diane "hide a body" --rating 3 --outlook annoying
    """
    return contacts.Request(outlook=outlook or "", **asked)


@click.command()
@click.argument("task", metavar="ENTRY", type=ENTRY)
@click.option("--bought-off", is_flag=True, help="Pay the favor's price instead of doing it.")
@recording
@purse_option
def done(**asked: Any) -> Intent:
    """Close a task that a runner owed, by the number of the entry that set it.

    \b
    nuyen contact done 14
    """
    return contacts.FinishTask(**asked)


@click.command()
@pair_arguments
@click.argument("item")
@click.option("--worth", type=AMOUNT, required=True, help="What the gear is worth.")
@click.option("--until", type=DATE, help="When it is due back.")
@reached_option
@recording
@purse_option
def borrow(**asked: Any) -> Intent:
    """Borrow gear: free up to the contact's limit, and for a fee beyond it.

    \b
    nuyen contact borrow Scrap Diane "Erika MCD-1" --worth 49,500
    """
    return contacts.Borrow(**asked)


@click.command("return")
@pair_arguments
@click.argument("item")
@click.option("--damages", type=AMOUNT, default=0, help="What the runner pays to make it good.")
@click.option("--lost", is_flag=True, help="It is gone: pay its worth, or else --damages.")
@recording
@purse_option
def give_back(**asked: Any) -> Intent:
    """Give back borrowed gear, or pay for it.

    \b
    nuyen contact return Scrap Diane "Bug scanner" --damages 50
    """
    return contacts.GiveBack(**asked)


@click.command()
@pair_arguments
@click.argument("amount", type=AMOUNT)
@click.option("--to", "payee", default=WORLD, help="Who takes the money; else the world.")
@reached_option
@recording
def bail(**asked: Any) -> Intent:
    """A contact buys the runner out of trouble, up to their lending limit, and wants it back.

    \b
    nuyen contact bail Scrap Diane 5000
    """
    return contacts.Bail(**asked)


COMMANDS = (ask, network, hire, request, done, borrow, give_back, bail)
