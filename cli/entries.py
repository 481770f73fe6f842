"""Entries and the figures that they moved, for people and for scripts."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from nuyen.events.calendar import iso, say_moment
from nuyen.events.correction import Correction
from nuyen.events.entry import Entry
from nuyen.projections.figures import Move
from nuyen.projections.view import View

from .output import Page, plain, say
from .rolls import plain_roll, plain_working, roll_lines, say_dice, working_lines
from .terminal import Faint, columns, indented
from .wording import event_lines, headline

ENTRY_COLUMNS = ("number", "game_time", "kind", "status", "summary", "note")
_CHANGES_SHOWN = 40


def entries_page(view: View, entries: Iterable[Entry], text: Iterable[str]) -> Page:
    return Page((plain_entry(view, entry) for entry in entries), text, ENTRY_COLUMNS)


def plain_entry(view: View, entry: Entry, unfinished: bool = False) -> dict[str, Any]:
    fields = _plain_version(view, entry, unfinished)
    fields["history"] = [
        _plain_version(view, version.entry) | {"corrected_by": version.correction}
        for version in view.history(entry)
    ]
    if isinstance(entry.intent, Correction):
        fields["intent"] = {"entries": list(entry.intent.targets)}
        fields["changed"] = view.changed_by(entry.number)
    return fields


def _plain_version(view: View, entry: Entry, unfinished: bool = False) -> dict[str, Any]:
    correction = isinstance(entry.intent, Correction)
    return {
        "number": entry.number,
        "kind": entry.intent.kind,
        "status": "live" if entry.live else "void",
        "game_time": iso(entry.time),
        "summary": None if unfinished else headline(view, entry),
        "note": entry.note,
        "secret": entry.secret or entry.intent.is_secret(),
        "kept": entry.kept,
        "author": entry.author or None,
        "recorded_at": entry.recorded or None,
        "intent": {} if correction else plain(view, entry.intent),
        "rolls": {roll.name: plain_roll(view, roll) for roll in entry.rolls},
        "workings": {working.name: plain_working(view, working) for working in entry.workings},
        "events": [{**plain(view, event), "kind": event.kind} for event in entry.events],
    }


def summary(view: View, entry: Entry) -> str:
    """The headline, with its note and standing."""
    secret = entry.secret or entry.intent.is_secret()
    tags = ["undone"] * (not entry.live) + ["secret"] * secret + ["kept"] * entry.kept
    note = f' "{entry.note}"' if entry.note else ""
    return f"{headline(view, entry)}{note}{''.join(f' [{tag}]' for tag in tags)}"


def log_lines(view: View, entries: Iterable[Entry]) -> Iterator[str]:
    def rows() -> Iterator[tuple[str, str, str]]:
        for entry in entries:
            text = summary(view, entry)
            yield str(entry.number), say_moment(entry.time), text if entry.live else Faint(text)
            for line in _earlier(view, entry):
                yield "", "", Faint(line)

    return columns(rows(), right=[0])


def _earlier(view: View, entry: Entry) -> Iterator[str]:
    later = entry
    for correction, version in reversed(view.history(entry)):
        if version.but(live=True) != later.but(live=True):
            dice = _changed_dice(version, later)
            yield f"  before entry {correction}: {headline(view, version)}{dice}"
        later = version


def _changed_dice(version: Entry, other: Entry) -> str:
    changed = [
        f"{roll.name} {say_dice(roll)}"
        for roll in version.rolls
        if not (twin := other.roll(roll.name)) or say_dice(twin) != say_dice(roll)
    ]
    return f" ({'; '.join(changed)})" if changed else ""


def working_out(view: View, entry: Entry) -> Iterator[str]:
    """The dice and the whole working, modifier by modifier."""
    for roll in entry.rolls:
        yield from roll_lines(view, roll)
    for working in entry.workings:
        yield from working_lines(view, working)
    yield from event_lines(view, entry)


def change_lines(view: View, correction: int, most: int | None = _CHANGES_SHOWN) -> Iterator[str]:
    """What a correction did to each entry."""
    changed = view.changed_by(correction)

    def rows() -> Iterator[tuple[str, str, str]]:
        for number in changed[:most]:
            before, after = view.around(number, correction)
            start = str(number), say_moment(after.time)
            if before.live != after.live:
                yield *start, f"{'back' if after.live else 'undone'}: {headline(view, after)}"
            elif (was := summary(view, before)) == (now := summary(view, after)):
                yield *start, f"same result: {now}{_changed_dice(after, before)}"
            else:
                yield *start, Faint(f"was: {was}{_changed_dice(before, after)}")
                yield "", "", f"now: {now}{_changed_dice(after, before)}"

    yield from columns(rows(), right=[0])
    if most and len(changed) > most:
        yield f"and {len(changed) - most:,} more; `show {correction}` lists them all."


def move_lines(view: View, moves: Iterable[Move]) -> Iterator[str]:
    rows = (
        (owner, ", ".join(_say_move(view, move) for move in own))
        for owner, own in groupby(moves, lambda move: move.owner)
    )
    return columns(rows)


def _say_move(view: View, move: Move) -> str:
    name = move.figure.replace("-", " ") + (f" ({move.of})" if move.of else "")
    before, after = (say(view, value, move.marks) or "none" for value in (move.before, move.after))
    if "money" in move.marks:  # no account is the same as an empty one
        before, after = (say(view, value or 0, move.marks) for value in (move.before, move.after))
    elif move.after is None:
        return f"{name} was {before}"
    elif move.before is None:
        return f"{name} {after}"
    return f"{name} {before} -> {after}"


def plain_move(view: View, move: Move) -> dict[str, Any]:
    before, after = (plain(view, value, move.marks) for value in (move.before, move.after))
    return {
        "name": move.owner,
        "figure": move.figure,
        "of": move.of,
        "before": before,
        "after": after,
    }


def paragraph(lines: Iterable[str], by: int = 2) -> list[str]:
    """Indented, after a blank line, or nothing."""
    block = list(indented(lines, by))
    return ["", *block] if block else []
