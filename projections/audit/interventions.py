"""Where the GM's hand, and not the rules or the first throw, decided. Nothing here is a fault."""

from collections import defaultdict
from collections.abc import Iterator

from nuyen.events.correction import Correction, Overrule, Reroll
from nuyen.events.entry import Entry

from ..view import View
from .finding import Finding


def _throwers(entry: Entry) -> tuple[str, ...]:
    return tuple(dict.fromkeys(roll.who for roll in entry.rolls if roll.who))


def _entries(view: View, where: str) -> Iterator[Entry]:
    query = f"SELECT number FROM entries WHERE {where} AND story AND place <= ? ORDER BY place"
    return (view.entry(number) for (number,) in view.db.execute(query, (view.until,)))


def rulings(view: View) -> Iterator[Finding]:
    for entry in view.entries(kind="ruling"):
        if isinstance(entry.intent, Overrule):
            yield Finding((*entry.intent.targets, entry.number), (), "A result was overruled.")
        else:
            yield Finding((entry.number,), (), "A figure was set outright.")
    for entry in _entries(view, "live AND number IN (SELECT number FROM changes)"):
        if entry.kept:
            yield Finding((entry.number,), (), "Kept as recorded, though the rules now differ.")


def rerolls(view: View) -> Iterator[Finding]:
    """Also those taken back since, and dice that were swapped with --replace."""
    again = defaultdict(list)
    for entry in view.entries(kind="correction", void=True):
        intent = entry.intent
        if isinstance(intent, Correction) and intent.targets:
            swapped = any(not given.ruling for given in intent.directives[0].given)
            if swapped or isinstance(intent, Reroll):
                again[intent.targets[0]].append(entry.number)
    for number, corrections in again.items():
        times = {1: "once", 2: "twice"}.get(len(corrections), f"{len(corrections)} times")
        what = f"Entry {number} was rerolled {times}."
        yield Finding((number, *corrections), _throwers(view.entry(number)), what)


def undone_rolls(view: View) -> Iterator[Finding]:
    """By correction, since undoing a month end takes back several at a stroke."""
    undone = defaultdict(list)
    for entry in _entries(view, "live = 0"):
        if entry.rolls:
            undone[view.history(entry)[-1].correction].append(entry)
    for correction, entries in undone.items():
        names = tuple(dict.fromkeys(name for entry in entries for name in _throwers(entry)))
        what = f"Entry {correction} took back dice that had been thrown."
        yield Finding((*(entry.number for entry in entries), correction), names, what)
