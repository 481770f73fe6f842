"""What could come next on a command line, for `nuyen shell` and the system's shells alike."""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from copy import copy
from typing import Any

import click
from click.shell_completion import CompletionItem, ShellComplete

from nuyen.events.fact import folded
from nuyen.events.people import WORLD
from nuyen.projections.money import Account
from nuyen.projections.people import Party, called, characters
from nuyen.projections.state import State

from ..main import Nuyen, nuyen
from ..session import Session

Source = Callable[[State], Iterable[str]]


def _everyone(state: State) -> list[str]:
    return [WORLD, *(found.name for found in state.all(Party))]


def _holders(state: State) -> list[str]:
    further = [f"{held.who}:{held.name}" for held in state.all(Account) if held.name]
    return [*_everyone(state), *(called(state, holder) for holder in further)]


def _characters(state: State) -> list[str]:
    return [found.name for found in characters(state, retired=True)]


def _contacts(state: State) -> list[str]:
    from nuyen.projections.contacts import Contact

    return [called(state, found.who) for found in state.all(Contact)]


def _aspects(state: State) -> list[str]:
    from nuyen.projections.contacts import Contact

    return [word for one in state.all(Contact) for word in (*one.aspects, *one.negative_aspects)]


def _conspiracies(state: State) -> list[str]:
    from nuyen.projections.conspiracy import Conspiracy

    return [found.name for found in state.all(Conspiracy)]


def _roles_and_scenes(state: State) -> list[str]:
    from nuyen.projections.saga import Role, Scene

    return [found.name for found in state.all(Role)] + [found.name for found in state.all(Scene)]


def _settings(state: State) -> list[str]:
    from nuyen.ledger.game import all_settings

    return [setting.name for setting in all_settings()]


# By a parameter's name, alone or after the start of its command. The longest match wins.
_PARAMETERS: dict[Source | None, str] = {
    _everyone: "name, names, giver, receiver, worker, member, members, via, by, of, maker, "
    "helpers, buyer, seller, gear give to, overrule what",
    _holders: "payer, payee, holder, lender, borrower, debtor, creditor, employer, trail what",
    _characters: "who, character, team, player, account, balance name, register name",
    _contacts: "contact",
    _aspects: "aspects, negative_aspects, drop_aspects",
    _conspiracies: "conspiracy, conspiracy show name",
    _roles_and_scenes: "saga aspect, saga role, saga roles, saga name",
    _settings: "rule name",
    None: "character add name, outsider add name, conspiracy add name, npc add name, "
    "npc generate names, saga role add name, saga scene add name, lifestyle set name, "
    "lifestyle pay name, lifestyle end name",
}
_SOURCES = {key: source for source, keys in _PARAMETERS.items() for key in keys.split(", ")}


def _source(context: click.Context, param: click.Parameter) -> Source | None:
    path = context.command_path.split()[1:]
    keys = (" ".join([*path[:depth], str(param.name)]) for depth in range(len(path), -1, -1))
    return next((_SOURCES[key] for key in keys if key in _SOURCES), None)


class _Offering(click.ParamType):  # type: ignore[type-arg]
    """Stands in for a parameter's type. It converts nothing, so Tab never reads a script."""

    name = "text"

    def __init__(self, real: Any) -> None:
        self.real = real

    def shell_complete(self, ctx: click.Context, param: Any, incomplete: str) -> list[Any]:
        if self.real.name == "file" or param.name in ("campaign", "file", "path", "output"):
            return [CompletionItem(incomplete, "file")]
        if not (source := _source(ctx, param)):
            return list(self.real.shell_complete(ctx, param, incomplete))
        typed = ctx.find_root().params.get("campaign")  # as typed: no shell has expanded it
        location = os.path.expanduser(os.path.expandvars(typed)) if typed else ctx.obj
        with closing(Session(location)) as session:
            words = session.campaign.read(lambda view: set(source(view.state)))
        return [
            CompletionItem(word)
            for word in sorted(words, key=folded)
            if word.casefold().startswith(incomplete.casefold()) and word.isprintable()
        ]


def _offering(command: click.Command) -> click.Command:
    twin = copy(command)
    twin.params = [copy(param) for param in command.params]
    for param in twin.params:
        if not getattr(param, "is_flag", False):
            param.type = _Offering(param.type)
    if isinstance(twin, click.Group):
        twin.commands = {name: _offering(inner) for name, inner in twin.commands.items()}
    return twin


class _Root(Nuyen):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command = super().get_command(ctx, cmd_name)
        return command and _offering(command)


def suggestions(words: list[str], begun: str, location: str | None = None) -> list[Any]:
    """Whole, unquoted words to put in place of `begun`, or one item of the type "file"."""
    root = _offering(_Root(params=nuyen.params, context_settings=nuyen.context_settings))
    try:
        items = ShellComplete(root, {"obj": location}, "nuyen", "").get_completions([*words], begun)
    except Exception:  # no campaign, a damaged one, no server: Tab is no place for an error
        return []
    if begun.startswith("-") and "=" in begun:
        for item in items:
            item.value = f"{begun.partition('=')[0]}={item.value}"
    return items
