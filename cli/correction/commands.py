"""undo, redo, reroll, overrule, note, hide and reveal."""

import click

from nuyen.events.fact import folded
from nuyen.events.game import SetFigure
from nuyen.ledger import correction
from nuyen.ledger.command import Command

from ..options import writing
from ..params import AMOUNT, ENTRY, NUMBERS, SPAN, parse_whole, split_pair

Numbers = tuple[tuple[int, ...], ...]


@click.command()
@click.argument("numbers", nargs=-1, type=NUMBERS, metavar="[N]...")
@click.option("--command", "whole", is_flag=True, help="The whole command that recorded entry N.")
@writing
def undo(command: Command, numbers: Numbers, whole: bool) -> None:
    """Take back entries, with all that followed from them.

    Without a number, your last command; again, the one before. N may be a correction, or a range
    like 12-15.

    \b
    nuyen undo --note "cocked die"
    """
    correction.undo(command, sum(numbers, ()), whole)


@click.command()
@writing
def redo(command: Command) -> None:
    """Take back your latest undo.

    \b
    nuyen undo
    nuyen redo
    """
    correction.redo(command)


@click.command()
@click.argument("number", type=ENTRY, metavar="N")
@click.option("--roll", "rolls", multiple=True, help="Which roll; else the main one.")
@writing
def reroll(command: Command, number: int, rolls: tuple[str, ...]) -> None:
    """Throw a roll again, and decide everything after it again.

    \b
    nuyen reroll 6 --dice 2,5,9 --note "cocked die"
    """
    correction.reroll(command, number, [folded(roll) for roll in rolls])


@click.command()
@click.argument("what", metavar="N|NAME")
@click.argument("settings", nargs=-1, required=True, metavar="FIGURE=VALUE...")
@click.option("--of", default="", help="Which one, of several: an account, a contact, an item.")
@writing
def overrule(command: Command, what: str, settings: tuple[str, ...], of: str) -> None:
    """Rule on a result in entry N, or set someone's figure outright.

    The results of an entry are the rolls and workings that `show` names.

    \b
    nuyen overrule 6 roll=9
    nuyen overrule Diane clean=18k
    """
    pairs = [split_pair(setting, "reputation=12") for setting in settings]
    if not what.isdecimal():
        command.record(*(SetFigure(what, figure, value, of) for figure, value in pairs))
        return
    number = parse_whole(what, "An entry's number")
    units = {working.name: working.unit for working in command.view().entry(number).workings}
    results = {}
    for name, value in ((folded(name), value) for name, value in pairs):
        parse = {"money": AMOUNT, "span": SPAN}.get(units.get(name, ""))
        results[name] = parse(value) if parse else parse_whole(value, name)
    correction.overrule(command, number, results)


@click.command()
@click.argument("numbers", nargs=-1, type=NUMBERS, required=True, metavar="N...")
@writing
def hide(command: Command, numbers: Numbers) -> None:
    """Make entries secret, as if recorded with --secret.

    \b
    nuyen hide 6
    """
    correction.set_secret(command, sum(numbers, ()), True)


@click.command()
@click.argument("numbers", nargs=-1, type=NUMBERS, required=True, metavar="N...")
@writing
def reveal(command: Command, numbers: Numbers) -> None:
    """Let players see entries that were recorded with --secret.

    \b
    nuyen hide 6
    nuyen reveal 6
    """
    correction.set_secret(command, sum(numbers, ()), False)


@click.command()
@click.argument("number", type=ENTRY, metavar="N")
@click.argument("text")
@writing
def note(command: Command, number: int, text: str) -> None:
    """Give an entry another note. Players who see the entry can read it.

    \b
    nuyen note 8 "for the drinks"
    """
    correction.reword(command, number, text)
