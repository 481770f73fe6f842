"""Entries to JSON bytes and back. orjson makes the bytes; msgspec checks the types."""

from functools import cache
from operator import itemgetter
from typing import Any

import attrs
import orjson
from msgspec import DecodeError, Raw, Struct, ValidationError, convert
from msgspec.json import Decoder

from .entry import Entry, Given, Roll, Working
from .fact import Fact, Intent, stored_as
from .refusal import Unreadable

Packed = tuple[str, dict[str, Any]]

_PARTS: dict[str, Any] = {
    "rolls": tuple[Roll, ...],
    "workings": tuple[Working, ...],
    "given": tuple[Given, ...],
    "voided": tuple[int, ...],
    "restored": tuple[int, ...],
}
_LISTS = frozenset([*_PARTS, "revisions"])


class Header(Struct):
    """Enough of a stored entry to file it, at a tenth of the cost of decoding it."""

    number: int
    time: int
    intent: tuple[str, Raw]
    author: str = ""
    command: int = 0
    step: int = 0
    key: str = ""


_HEADER = Decoder(Header)
_BLANK = Entry(0, 0, Intent())


@cache
def _roll_defaults() -> dict[str, Any]:
    return {field.name: field.default for field in attrs.fields(Roll)}  # type: ignore[arg-type]


def _unreadable(error: Exception) -> Unreadable:
    return Unreadable(
        f"An entry is not in a form that this nuyen can read: {error}.",
        "if a newer release wrote it, upgrade nuyen.",
    )


def header(body: bytes) -> Header:
    try:
        return _HEADER.decode(body)
    except DecodeError as error:
        raise _unreadable(error) from error


def pack(fact: Fact) -> Packed:
    packed: Packed = (fact.topic, orjson.loads(orjson.dumps(fact, default=vars)))
    return packed


def unpack(packed: Packed) -> Any:
    return convert(packed[1], stored_as(packed[0]))


def encode(entry: Entry) -> bytes:
    return orjson.dumps(_fields(entry), default=vars)


def _fields(entry: Entry) -> dict[str, Any]:
    """Empty parts are left out. Intents and events keep every field, defaults included."""
    fields = dict(filter(itemgetter(1), vars(entry).items()))
    fields.pop("live", None)
    fields["intent"] = (entry.intent.topic, entry.intent)
    if entry.events:
        fields["events"] = [(event.topic, event) for event in entry.events]
    if entry.rolls:
        fields["rolls"] = [
            {name: value for name, value in vars(roll).items() if value != _roll_defaults()[name]}
            for roll in entry.rolls
        ]
    if entry.revisions:
        fields["revisions"] = [_fields(revision) for revision in entry.revisions]
    return fields


def decode(body: bytes) -> Entry:
    try:
        return _entry(orjson.loads(body))
    except (ValidationError, ValueError, TypeError, LookupError) as error:
        raise _unreadable(error) from error


def _entry(fields: dict[str, Any]) -> Entry:
    fields["intent"] = unpack(fields["intent"])
    if "events" in fields:
        fields["events"] = tuple(map(unpack, fields["events"]))
    if not _LISTS.isdisjoint(fields):
        for name in _LISTS.intersection(fields):
            listed = fields[name]
            revisions = name == "revisions"
            fields[name] = (
                tuple(map(_entry, listed)) if revisions else convert(listed, _PARTS[name])
            )
    return _BLANK.but(**fields)
