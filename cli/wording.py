"""Entries in a GM's words. Each subject words its own, in `cli/SUBJECT/wording.py`.

Wording is a function of the entry alone, and a player's copy may lack its secret parts.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from nuyen.events.entry import Entry
from nuyen.events.fact import Event, Fact, Intent, subject_of
from nuyen.projections.view import View

Asked = TypeVar("Asked", bound=Intent)
E = TypeVar("E", bound=Event)

_WORDS: dict[type[Fact], Callable[..., str]] = {}


def headlines(words: Callable[[Asked, Entry], str]) -> Callable[[Asked, Entry], str]:
    """Registers an entry's one line in the log: who did what, and how it came out."""
    _WORDS[next(iter(words.__annotations__.values()))] = words
    return words


def tells(words: Callable[[E], str]) -> Callable[[E], str]:
    """Registers an event's line in `show`. An empty one is left out."""
    _WORDS[next(iter(words.__annotations__.values()))] = words
    return words


def in_headline(*events: type[Event]) -> None:
    """Declares events that need no line of their own."""
    _WORDS.update(dict.fromkeys(events, lambda _: ""))


def words_for(fact: type[Fact]) -> Callable[..., str]:
    if fact not in _WORDS:
        import_module(f"{__package__}.{subject_of(fact.kind)}.wording")
    return _WORDS[fact]


def under_names(view: View | None, entry: Entry) -> Entry:
    if view is None or not view.has_renames:
        return entry
    parts: dict[str, Any] = {
        part: tuple(map(view.with_names, getattr(entry, part))) for part in ("events", "rolls")
    }
    return entry.but(intent=view.with_names(entry.intent), **parts)


def headline(view: View | None, entry: Entry) -> str:
    entry = under_names(view, entry)
    return words_for(type(entry.intent))(entry.intent, entry)


def event_lines(view: View, entry: Entry) -> list[str]:
    lines = []
    for event in under_names(view, entry).events:
        if line := words_for(type(event))(event):
            lines.append(
                line + (" (secret)" * (event.is_secret() and not entry.intent.is_secret()))
            )
    return lines


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
