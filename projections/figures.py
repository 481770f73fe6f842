"""Figures: the fields of records that a GM follows, compares and can set outright."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from nuyen.events.fact import SECRET, folded, marks, per_class, subject_of
from nuyen.events.game import FigureSet
from nuyen.events.refusal import Unknown, nearest

from .people import called, find_party
from .record import RECORDS, Figure, Record, load
from .state import Change, State


class Reading(NamedTuple):
    """One figure of one record."""

    record: Record
    field: str
    name: str  # as the GM types it
    value: Any

    @property
    def marks(self) -> frozenset[Any]:
        return marks(self.record.__class__)[self.field]

    @property
    def bounds(self) -> Figure:
        return figure_fields(self.record.__class__)[self.field]


class Move(NamedTuple):
    """A figure that changed. `before` or `after` is None where there was no such record."""

    owner: str
    of: str  # the rest of the record's key: an account, a contact, an item
    figure: str
    before: Any
    after: Any
    marks: frozenset[Any]


@per_class
def figure_fields(cls: type[Record]) -> dict[str, Figure]:
    return {
        field: mark for field, has in marks(cls).items() for mark in has if isinstance(mark, Figure)
    }


@per_class
def _seen_fields(cls: type[Record], by_gm: bool) -> list[tuple[str, frozenset[Any]]]:
    has = marks(cls)
    return [(name, has[name]) for name in figure_fields(cls) if by_gm or SECRET not in has[name]]


def _by_name(field: str, held: Any) -> dict[str, Any]:
    return held if type(held) is dict else {field.replace("_", "-"): held}


def readings(state: State, record: Record | None) -> Iterator[Reading]:
    if record is None:
        return
    for field, _ in _seen_fields(record.__class__, state.viewer is None):
        for name, held in _by_name(field, getattr(record, field)).items():
            yield Reading(record, field, name, held)


def key_words(state: State, record: Record) -> tuple[str, str]:
    """A record's owner and the rest of its key, under today's names."""
    has = marks(record.__class__)
    owner, *rest = [
        called(state, part) if "name" in has[field] else str(part)
        for field, part in zip(record.key_fields, record.key, strict=True)
    ] or [""]
    return owner, ", ".join(filter(None, rest))


def moves(state: State, changes: Iterable[Change]) -> list[Move]:
    found = []
    for before, after in changes:
        if (record := after or before) is None:
            continue
        for field, has in _seen_fields(record.__class__, state.viewer is None):
            if getattr(before, field, None) == getattr(after, field, None):
                continue
            old = _by_name(field, getattr(before, field)) if before else {}
            new = _by_name(field, getattr(after, field)) if after else {}
            for name in old | new:
                if (was := old.get(name)) != (now := new.get(name)) and (was or now):
                    found.append(Move(*key_words(state, record), name, was, now, has))
    return sorted(found, key=lambda move: (folded(move.owner), folded(move.of)))


def figured_records(state: State) -> list[type[Record]]:
    """The kinds of record with figures, in the subjects that the campaign uses."""
    subjects = state.subjects()
    for subject in subjects:
        load(subject)
    return [
        cls
        for kind, cls in sorted(RECORDS.items())
        if subject_of(kind) in subjects and figure_fields(cls)
    ]


def moves_between(before: State, after: State) -> list[Move]:
    changes: list[Change] = []
    for cls in dict.fromkeys([*figured_records(before), *figured_records(after)]):
        old, new = ({record.key: record for record in side.all(cls)} for side in (before, after))
        changes += [(old.get(key), new.get(key)) for key in old | new]
    return moves(after, changes)


def find_figure(state: State, owner: str, figure: str, of: str = "") -> list[Reading]:
    """Each reading of an owner's figure: one per account, contact or item, unless `of` picks."""
    who, other = find_party(state, owner), find_party(state, of)
    has = [
        reading
        for cls in figured_records(state)
        for record in state.all(cls, who.id if who else owner)
        for reading in readings(state, record)
    ]
    if not has and not who:
        owners = {key_words(state, r)[0] for cls in figured_records(state) for r in state.all(cls)}
        raise Unknown(f"There is no one called {owner}.", nearest(owner, sorted(owners)))
    wanted = folded(figure).replace("_", "-").replace(" ", "-")
    found = [reading for reading in has if reading.name == wanted]
    if not found:
        names = sorted({reading.name for reading in has})
        others = f"there are: {', '.join(names)}." if names else "nothing is recorded of them yet."
        raise Unknown(f"{owner} has no figure called {figure}.", nearest(wanted, names, others))
    if not of:
        return found
    rests = {folded(key_words(state, reading.record)[1]): reading for reading in found}
    if (picked := rests.get(folded(other.name if other else of))) is None:
        raise Unknown(f"{owner} has no {wanted} for {of}.", nearest(of, rests))
    return [picked]


def apply_ruling(state: State, event: FigureSet) -> None:
    """The event names the figure as the GM does, so records stay free to change shape."""
    load(event.subject)
    field = event.figure.replace("-", "_")
    for kind, cls in RECORDS.items():
        if subject_of(kind) == event.subject and field in figure_fields(cls):
            for record in state.all(cls, event.key[0]):
                if tuple(map(str, record.key)) == event.key:
                    state.put(record.but(**{field: event.value}))
