"""character and outsider."""

import click

from nuyen.events.fact import Intent, Name, Value
from nuyen.events.people import AddCharacter, AddOutsider, Rename, Retire, SetTraits, Traits
from nuyen.events.refusal import nearest
from nuyen.projections.money import own_books
from nuyen.projections.people import Party, characters, sheet
from nuyen.projections.view import View

from ..options import recording, reporting
from ..output import Page, card, listing
from ..params import choice, traits_of
from ..terminal import Heading, columns, indented, printable


class CharacterRow(Value):
    name: Name
    retired: bool
    traits: Traits


class OutsiderRow(Value):
    name: Name
    pays: str


def _traits(pairs: tuple[str, ...]) -> Traits:
    from nuyen.ledger.traits import KNOWN, is_known, trait_name

    traits = traits_of(pairs)
    for name in (trait_name(typed) for typed, value in traits.items() if value):
        if not is_known(name):
            guess = nearest(name, sorted(KNOWN))
            warning = f"Warning: no rule reads the trait {name}, but it is kept{'; ' * bool(guess)}"
            click.echo(printable(warning + (guess or ".")), err=True)
    return traits


def _row(view: View, who: str) -> CharacterRow:
    found = view.state.get(Party, who)
    return CharacterRow(who, bool(found and found.retired), sheet(view.state, who).traits)


@click.group()
def character() -> None:
    """Those whose books you keep, and their sheets."""


@character.command("add")
@click.argument("name")
@click.argument("traits", nargs=-1, metavar="[TRAIT=VALUE]...")
@recording
def add_character(name: str, traits: tuple[str, ...]) -> Intent:
    """Add a character, with whatever traits the rules will need.

    \b
    nuyen character add Vlad charisma=4 negotiation=3 edge=2 sin=fake metatype=troll
    """
    return AddCharacter(name, _traits(traits))


@character.command("set")
@click.argument("name")
@click.argument("traits", nargs=-1, required=True, metavar="TRAIT=VALUE...")
@recording
def set_traits(name: str, traits: tuple[str, ...]) -> Intent:
    """Change traits from now on. An empty value removes one.

    \b
    nuyen character set Diane laundering=5
    """
    return SetTraits(name, _traits(traits))


@character.command("rename")
@click.argument("name")
@click.argument("new_name")
@recording
def rename(name: str, new_name: str) -> Intent:
    """Rename anyone. Their history follows, and the old name keeps working.

    \b
    nuyen character rename Harry Ted
    """
    return Rename(name, new_name)


@character.command("retire")
@click.argument("name")
@click.option("--back", is_flag=True, help="Bring them back into play.")
@recording
def retire(name: str, back: bool) -> Intent:
    """Take a character out of play: no more month ends. Their history stays.

    \b
    nuyen character retire Harry
    """
    return Retire(name, not back)


@character.command("list")
@reporting
def list_characters(view: View) -> Page:
    """Every character.

    \b
    nuyen character list
    """
    rows = [_row(view, found.id) for found in characters(view.state, retired=True)]
    return listing(view, CharacterRow, rows, "No characters yet.")


@character.command("show")
@click.argument("name")
@reporting
def show_character(view: View, name: str) -> Page:
    """A character's sheet.

    \b
    nuyen character show Diane
    """
    row = _row(view, own_books(view.state, name))
    title = Heading(view.name(row.name) + " (retired)" * row.retired)
    traits = columns((trait, str(value)) for trait, value in row.traits.items())
    return card(view, row, [title, *indented(traits)])


@click.group()
def outsider() -> None:
    """Bottomless sources and sinks of money. "world" is built in."""


@outsider.command("add")
@click.argument("name")
@click.option("--pays", type=choice(["clean", "dirty"]), default="clean", help="Unless told.")
@recording
def add_outsider(name: str, pays: str) -> Intent:
    """Add an outsider.

    \b
    nuyen outsider add "Mrs. Tanaka" --pays dirty
    """
    return AddOutsider(name, pays == "dirty")


@outsider.command("list")
@reporting
def list_outsiders(view: View) -> Page:
    """Every outsider.

    \b
    nuyen outsider list
    """
    others = [found for found in view.state.all(Party) if not found.character]
    rows = [OutsiderRow(found.id, "dirty" if found.pays_dirty else "clean") for found in others]
    return listing(view, OutsiderRow, rows, "Only the world.")
