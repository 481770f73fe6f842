"""Corrections and their conflicts in words."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from nuyen.events.calendar import say_moment
from nuyen.events.correction import Correction, Overrule, Redo, Replace, Reroll, Rework, Undo
from nuyen.events.entry import Entry, Given

from ..wording import headline, headlines, listed

if TYPE_CHECKING:
    from nuyen.ledger.rework import Conflict

_NAMED = 6
_CONFLICTS_SHOWN = 200


def _which(numbers: Sequence[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"entries {numbers[0]} to {numbers[-1]}"
    if len(numbers) > _NAMED:
        return f"{len(numbers):,} entries"
    return f"{'entry' if len(numbers) == 1 else 'entries'} {listed([str(n) for n in numbers])}"


def _given(intent: Correction) -> str:
    def say(given: Given) -> str:
        called = "" if given.result is None or given.ruling else f"{given.result} as called"
        return f"{given.name} {' '.join(map(str, given.dice)) or called}".strip()

    rolls = ", ".join(map(say, intent.directives[0].given))
    return f": {rolls}" if rolls else ""


@headlines
def undo(intent: Undo, entry: Entry) -> str:
    return f"Undoes {_which(intent.targets)}"


@headlines
def redo(intent: Redo, entry: Entry) -> str:
    return f"Takes back the undo in {_which(intent.targets)}"


@headlines
def reroll(intent: Reroll, entry: Entry) -> str:
    return f"Rerolls {_which(intent.targets)}{_given(intent)}"


@headlines
def overrule(intent: Overrule, entry: Entry) -> str:
    return f"GM's ruling on {_which(intent.targets)}{_given(intent)}"


@headlines
def replace(intent: Replace, entry: Entry) -> str:
    first = intent.directives[0]
    verb = (
        "Revises"
        if first.intent or first.secret is None
        else "Hides"
        if first.secret
        else "Reveals"
    )
    revised = [n for d in intent.directives if d.action == "revise" for n in d.entries]
    return f"{verb} {_which(revised)}"


@headlines
def rework(intent: Rework, entry: Entry) -> str:
    return "A change to the past moves later entries"


def conflict_lines(conflicts: Sequence["Conflict"]) -> Iterator[str]:
    for entry, reason, ways in conflicts[:_CONFLICTS_SHOWN]:
        yield f"  Entry {entry.number}, {say_moment(entry.time)}: {headline(None, entry)}"
        yield f"    {reason} You can {' or '.join(ways)} it."
    if rest := conflicts[_CONFLICTS_SHOWN:]:
        yield f"  Also entries {', '.join(str(conflict.entry.number) for conflict in rest)}."
