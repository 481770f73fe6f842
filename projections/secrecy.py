"""What a player may see.

A player's view is not a filter on the GM's reports. It is a second set of read tables, folded
from entries that passed through `redact`. Whatever a report then searches, counts or traces,
there is nothing hidden in those tables for it to find.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from nuyen.events.correction import Correction, Directive, Rework
from nuyen.events.entry import Entry
from nuyen.events.fact import SECRET, Data, declared, marked, named
from nuyen.events.game import SetFigure
from nuyen.events.money import Hidden, Paid

V = TypeVar("V", bound=Data)


def redact(entry: Entry, viewer: str) -> Entry | None:
    """The entry as one character's player may see it, if at all."""
    intent = entry.intent
    if entry.secret or intent.is_secret():
        payments = tuple(
            paid.but(purpose="", source=0) for paid in entry.every(Paid) if viewer in named(paid)
        )
        return (
            Entry(entry.number, entry.time, Hidden(), payments, secret=True) if payments else None
        )
    intent = _blanked(intent)
    involved = intent.is_public() or viewer in named(intent)
    events = []
    for event in (_blanked(event) for event in entry.events if not event.is_secret()):
        names = named(event)
        concerned = event.is_public() or viewer in names
        involved = involved or concerned
        if concerned or intent.is_public() or not names:
            events.append(event)
    if not involved:
        return None
    rolls = tuple(roll for roll in entry.rolls if not roll.secret)
    workings = tuple(working for working in entry.workings if not working.secret)
    return Entry(
        entry.number, entry.time, intent, tuple(events), rolls, workings,
        note=entry.note * (not isinstance(intent, SetFigure)), automatic=entry.automatic,
    )  # fmt: skip


def redact_correction(
    entry: Entry, intent: Correction, was_changed: Callable[[int, int], bool]
) -> Entry:
    """Keeps the verb only if the player saw its target change; never the reason or the dice."""
    targets = tuple(number for number in intent.targets if was_changed(number, entry.number))
    if not targets:
        return Entry(entry.number, entry.time, Rework(()))
    directive = Directive(intent.directives[0].action, targets)
    return Entry(entry.number, entry.time, intent.but(directives=(directive,)))


def _blanked(value: V) -> V:
    changes: dict[str, Any] = {}
    for field, has in marked(value.__class__, SECRET):
        held = getattr(value, field)
        if SECRET in has:
            changes[field] = declared(value.__class__)[field].default
        elif type(held) is tuple:
            changes[field] = tuple(_blanked(item) for item in held)
        elif held is not None:
            changes[field] = _blanked(held)
    return cast(V, value.but(**changes)) if changes else value
