"""Entries to JSON bytes and back. orjson writes them; msgspec checks the types in reading."""

from functools import cache
from operator import itemgetter
from typing import Any

import orjson
from msgspec import DecodeError, Raw, Struct, convert
from msgspec.json import Decoder

from .entry import Entry, Given, Roll, Working
from .fact import Fact, declared, fields_of, stored_as
from .refusal import Unreadable

Packed = tuple[str, dict[str, Any]]


class Stored(Struct, forbid_unknown_fields=True, gc=False):
    """An entry with its parts still in bytes: enough to file it, for a fraction of decoding it."""

    number: int
    time: int
    intent: tuple[str, Raw]
    events: tuple[tuple[str, Raw], ...] = ()
    rolls: Raw = Raw()
    workings: Raw = Raw()
    given: Raw = Raw()
    note: str = ""
    secret: bool = False
    automatic: bool = False
    kept: bool = False
    recorded: str = ""
    author: str = ""
    command: int = 0
    step: int = 0
    key: str = ""
    request: str = ""
    voided: tuple[int, ...] = ()
    restored: tuple[int, ...] = ()
    revisions: tuple[Raw, ...] = ()


class _Bare(Struct, gc=False):
    number: int
    time: int
    intent: tuple[str, Raw]
    events: tuple[tuple[str, Raw], ...] = ()
    secret: bool = False


_STORED, _BARE = Decoder(Stored), Decoder(_Bare)
_PARTS: dict[str, Any] = {
    "rolls": tuple[Roll, ...],
    "workings": tuple[Working, ...],
    "given": tuple[Given, ...],
}


@cache
def _reader(topic: str) -> Any:
    return Decoder(stored_as(topic)).decode


@cache
def _part(name: str) -> Any:
    return Decoder(_PARTS[name]).decode


@cache
def _roll_defaults() -> dict[str, Any]:
    return {name: field.default for name, field in declared(Roll).items()}


def _unreadable(error: Exception) -> Unreadable:
    return Unreadable(
        f"An entry is not in a form that this nuyen can read: {error}.",
        "if a newer release wrote it, upgrade nuyen.",
    )


def header(body: bytes | Raw) -> Stored:
    try:
        return _STORED.decode(body)
    except (DecodeError, UnicodeError, TypeError) as error:
        raise _unreadable(error) from error


def pack(fact: Fact) -> Packed:
    packed: Packed = (fact.topic, orjson.loads(orjson.dumps(fact, default=fields_of)))
    return packed


def unpack(packed: Packed) -> Any:
    return convert(packed[1], stored_as(packed[0]))


def encode(entry: Entry) -> bytes:
    """Empty parts are left out. Intents and events keep every field, defaults included."""
    fields = dict(filter(itemgetter(1), fields_of(entry).items()))
    fields.pop("live", None)
    fields["intent"] = (entry.intent.topic, entry.intent)
    if entry.events:
        fields["events"] = [(event.topic, event) for event in entry.events]
    if entry.rolls:
        usual = _roll_defaults()
        fields["rolls"] = [
            {name: value for name, value in fields_of(roll).items() if value != usual[name]}
            for roll in entry.rolls
        ]
    if entry.revisions:
        fields["revisions"] = [orjson.Fragment(bytes(revision)) for revision in entry.revisions]
    return orjson.dumps(fields, default=fields_of)


def decode(body: bytes | Raw) -> Entry:
    return entry_of(header(body))


def decode_bare(body: bytes) -> Entry:
    """Only what a fold needs: no dice, arithmetic, note or author."""
    try:
        s = _BARE.decode(body)
        events = tuple([_reader(topic)(fields) for topic, fields in s.events])
        return Entry(s.number, s.time, _reader(s.intent[0])(s.intent[1]), events, secret=s.secret)
    except (DecodeError, UnicodeError) as error:
        raise _unreadable(error) from error


def entry_of(s: Stored) -> Entry:
    try:
        return Entry(
            s.number, s.time, _reader(s.intent[0])(s.intent[1]),
            tuple([_reader(topic)(fields) for topic, fields in s.events]),
            _part("rolls")(s.rolls) if s.rolls else (),
            _part("workings")(s.workings) if s.workings else (),
            _part("given")(s.given) if s.given else (),
            s.note, s.secret, s.automatic, s.kept, s.recorded, s.author, s.command, s.step, s.key,
            s.request, s.voided, s.restored, s.revisions,
        )  # fmt: skip
    except (DecodeError, UnicodeError) as error:
        raise _unreadable(error) from error
