"""What a subject declares: records, folds, house-rule settings, and what falls due."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from msgspec import StructMeta

from nuyen.events.fact import Event, Intent, Moment, Month, Name, Value, per_class, subject_of

if TYPE_CHECKING:
    from .state import State

RECORDS: dict[str, type["Record"]] = {}


class _RecordClass(StructMeta):
    """Takes a record's `kind`, `key` and `secret`, which msgspec would refuse."""

    def __new__(
        mcs,
        name: str,
        bases: tuple[type, ...],
        namespace: dict[str, Any],
        kind: str = "",
        key: tuple[str, ...] = (),
        secret: bool = False,
    ) -> Any:
        key_of = attrgetter(*key) if key else staticmethod(lambda _: ())
        namespace |= {"kind": kind, "key_fields": key, "key_of": key_of, "secret": secret}
        # Stored without field names, which halves the read tables' largest part.
        cls: Any = super().__new__(mcs, name, bases, namespace, array_like=True)
        if kind:
            RECORDS[kind] = cls
        return cls


class Record(Value, metaclass=_RecordClass):
    """A piece of state. The first key field is its owner; keys compare as names do.

    `secret` says that only secret events make it, so that a ruling on it is secret too.
    """

    kind: ClassVar[str]
    secret: ClassVar[bool]
    always_seen: ClassVar[bool] = False  # players hold it even if a secret entry created it
    key_fields: ClassVar[tuple[str, ...]]
    key_of: ClassVar[Callable[[Any], Any]]

    @property
    def key(self) -> tuple[Any, ...]:
        key = type(self).key_of(self)
        return key if type(key) is tuple else (key,)


class Figure(NamedTuple):
    """Marks a record's field for `why`, `diff`, `replay` and rulings, under the field's name.

    `low` and `high` bound a ruling. A dict holds one figure per key.
    """

    low: int = 0
    high: int = 1_000_000
    settable: bool = True


class Due(Value):
    """Something for the GM to remember. Without a time it is simply open."""

    when: Moment | None
    name: Name
    what: str


E = TypeVar("E", bound=Event)
Fold = Callable[["State", Any], None]
Owed = Callable[["State", Month], Iterable[Intent]]
FallsDue = Callable[["State"], Iterable[Due]]

_FOLDS: dict[type[Event], Fold] = {}
_MONTH_END: list[tuple[int, Owed]] = []
_FALLS_DUE: list[FallsDue] = []


def load(subject: str) -> None:
    import_module(f"{__package__}.{subject}")


def record_class(kind: str) -> type[Record]:
    load(subject_of(kind))
    return RECORDS[kind]


def evolves(fold: Callable[["State", E], None]) -> Callable[["State", E], None]:
    """Registers the fold of the event that the function's last parameter is annotated with."""
    *_, event = (hint for name, hint in fold.__annotations__.items() if name != "return")
    _FOLDS[event] = fold
    return fold


def only_told(*events: type[Event]) -> None:
    """Declares events that belong to the story and change no record."""
    _FOLDS.update(dict.fromkeys(events, lambda _state, _event: None))


@per_class
def fold_of(event: type[Event]) -> Fold:
    load(subject_of(event.kind))
    return _FOLDS[event]


def at_month_end(order: int) -> Callable[[Owed], Owed]:
    """Registers what a month still lacks: intents that the rules will accept at its end."""

    def register(owed: Owed) -> Owed:
        _MONTH_END.append((order, owed))
        _MONTH_END.sort(key=lambda hook: hook[0])
        return owed

    return register


def falls_due(source: FallsDue) -> FallsDue:
    """Registers a source of lines for `due` and `status`."""
    _FALLS_DUE.append(source)
    return source


def month_end_intents(state: "State", month: Month) -> Iterator[Intent]:
    """Lazy, so that each stage sees what the caller recorded for the one before."""
    for subject in state.subjects():
        load(subject)
    for _, owed in list(_MONTH_END):
        yield from list(owed(state, month))


def due(state: "State") -> list[Due]:
    for subject in state.subjects():
        load(subject)
    found = [item for source in _FALLS_DUE for item in source(state)]
    return sorted(found, key=lambda item: (item.when or 0, item.name, item.what))
