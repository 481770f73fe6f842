"""Making, changing, testing and ending contacts."""

from typing import Any, get_args

import click

from nuyen.events import contacts
from nuyen.events.fact import Intent

from ..options import recording
from ..params import choice
from .shared import pair_arguments, sheet_options

TAG = choice(get_args(contacts.Tag))


def _new_contact(**sheet: Any) -> contacts.AddContact:
    return contacts.AddContact(**{field: held for field, held in sheet.items() if held is not None})


@click.command()
@click.argument("name")
@click.option("--connection", type=int, default=1, help="From 1 to 12.")
@recording
@sheet_options
def add(**sheet: Any) -> Intent:
    """Add a contact, whom any runner can then be linked to.

    They have Connection + 1 slots for aspects. Without --archetype they are a generalist.

    \b
    nuyen contact add Patch --connection 2 --archetype service --aspect Toxins --aspect Drugs
    """
    return _new_contact(**sheet)


@click.command("set")
@click.argument("contact")
@click.option("--connection", type=int, help="From 1 to 12.")
@click.option("--drop-aspect", "drop_aspects", multiple=True, help="Take away an aspect.")
@recording
@sheet_options
def set_contact(**sheet: Any) -> Intent:
    """Change a contact's sheet. Aspects are added to those that they have.

    \b
    nuyen contact set Scrap --connection 3 --aspect Drones
    """
    intent = contacts.SetContact(**sheet)
    if intent == contacts.SetContact(intent.contact):
        raise click.UsageError("Say what to change, like --connection 3.")
    return intent


@click.command()
@pair_arguments
@click.option("--loyalty", type=int, help="From 1 to 6; a new tie starts at 1.")
@click.option("--chips", type=int, help="Positive if the contact owes, negative if the runner.")
@click.option("--tag", "tags", type=TAG, multiple=True, help="Put a tag on the tie.")
@click.option("--untag", "untags", type=TAG, multiple=True, help="Take a tag off.")
@click.option("--memory-wiped", is_flag=True, help="Lets the intimidated tag come off.")
@recording
def link(**asked: Any) -> Intent:
    """Make someone a runner's contact, or change their Loyalty, chips or tags.

    \b
    nuyen contact link Scrap Harry --loyalty 3 --chips -1 --tag family
    """
    return contacts.Link(**asked)


@click.command()
@pair_arguments
@recording
def drop(contact: str, character: str) -> Intent:
    """End a runner's tie to a contact, chips and all.

    \b
    nuyen contact drop Scrap Diane
    """
    return contacts.Drop(contact, character)


@click.command()
@pair_arguments
@click.argument("points", type=int, default=1)
@click.option("--favor", type=int, default=0, help="They also demand a favor of this rating.")
@recording
def dock(**asked: Any) -> Intent:
    """Take Loyalty away, as when a contact finds that they were tricked.

    \b
    nuyen contact dock Scrap Diane 1 --favor 2
    """
    return contacts.Dock(**asked)


@click.command("know-a-guy")
@click.argument("name")
@click.argument("character")
@click.option("--connection", type=int, default=1, help="From 1 to 6, by how good the story is.")
@recording
@sheet_options
def know_a_guy(character: str, **sheet: Any) -> Intent:
    """Spend a point of Edge for a Loyalty 1 contact, for this run.

    Someone who is another runner's contact keeps the sheet that they have.

    \b
    nuyen contact know-a-guy Lenny Diane --connection 3 --aspect Docks
    """
    return contacts.KnowAGuy(_new_contact(**sheet), character)


@click.command()
@pair_arguments
@recording
def keep(contact: str, character: str) -> Intent:
    """Spend a chip to make a contact from know-a-guy permanent.

    \b
    nuyen contact keep Moss Harry
    """
    return contacts.Keep(contact, character)


@click.command()
@pair_arguments
@recording
def call(contact: str, character: str) -> Intent:
    """See whether a contact picks up: 2d6, the roll named reach.

    \b
    nuyen contact call Scrap Diane --dice 3,4
    """
    return contacts.Call(contact, character)


@click.command("loyalty-test")
@pair_arguments
@click.option("--found-out", is_flag=True, help="A Blissfully Unaware contact learns the truth.")
@click.option("--modifier", type=int, default=0, help="Dice that the GM adds or takes.")
@recording
def loyalty_test(**asked: Any) -> Intent:
    """See whether a contact under pressure stands by the runner.

    \b
    nuyen contact loyalty-test Scrap Diane
    """
    return contacts.TryLoyalty(**asked)


COMMANDS = (add, set_contact, link, drop, dock, know_a_guy, keep, call, loyalty_test)
