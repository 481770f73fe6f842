"""Entries to JSON bytes and back. orjson makes the bytes; msgspec checks the types."""

from typing import Any

import attrs
import orjson
from msgspec import ValidationError, convert

from .entry import Entry, Given, Roll, Working
from .fact import Fact, stored_as
from .refusal import Unreadable

Packed = tuple[str, dict[str, Any]]

_PARTS = (("rolls", Roll), ("workings", Working), ("given", Given))
_ROLL_DEFAULTS = {field.name: field.default for field in attrs.fields(Roll)}  # type: ignore[arg-type]


def pack(fact: Fact) -> Packed:
    packed: Packed = (fact.topic, orjson.loads(orjson.dumps(fact, default=vars)))
    return packed


def unpack(packed: Packed) -> Any:
    return convert(packed[1], stored_as(packed[0]))


def encode(entry: Entry) -> bytes:
    return orjson.dumps(_fields(entry), default=vars)


def _fields(entry: Entry) -> dict[str, Any]:
    """Empty parts are left out. Intents and events keep every field, defaults included."""
    fields = {name: value for name, value in vars(entry).items() if value and name != "live"}
    fields["intent"] = (entry.intent.topic, entry.intent)
    if entry.events:
        fields["events"] = [(event.topic, event) for event in entry.events]
    if entry.rolls:
        fields["rolls"] = [
            {name: value for name, value in vars(roll).items() if value != _ROLL_DEFAULTS[name]}
            for roll in entry.rolls
        ]
    if entry.revisions:
        fields["revisions"] = [_fields(revision) for revision in entry.revisions]
    return fields


def decode(body: bytes) -> Entry:
    try:
        return _entry(orjson.loads(body))
    except (ValidationError, ValueError, TypeError, LookupError) as error:
        raise Unreadable(
            f"An entry is not in a form that this nuyen can read: {error}.",
            "if a newer release wrote it, upgrade nuyen.",
        ) from error


def _entry(fields: dict[str, Any]) -> Entry:
    fields["intent"] = unpack(fields["intent"])
    if "events" in fields:
        fields["events"] = tuple([unpack(event) for event in fields["events"]])
    for name, cls in _PARTS:
        if name in fields:
            fields[name] = tuple([convert(part, cls) for part in fields[name]])
    if "revisions" in fields:
        fields["revisions"] = tuple([_entry(revision) for revision in fields["revisions"]])
    for name in ("voided", "restored"):
        if name in fields:
            fields[name] = tuple(fields[name])
    return Entry(**fields)
