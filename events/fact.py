"""Values, intents and events, and the closed registry of their stored names."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from threading import RLock
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
    get_args,
)
from unicodedata import normalize

from msgspec import Struct, structs

from .refusal import Unreadable

# A kind starts with its subject, which is how we know the one module to load for it.
SUBJECTS = (
    "game", "correction", "people", "money", "dice", "jobs", "debts", "lifestyle", "fixer",
    "contacts", "gear", "crafting", "resources", "conspiracy", "saga", "npcs", "imports",
)  # fmt: skip

# Marks on fields. From these the kernel looks up names, checks limits, formats and hides.
Money = Annotated[int, "money"]  # hundredths of a nuyen; never negative in an intent
SignedMoney = Annotated[int, "money", "signed"]
Moment = Annotated[int, "moment"]  # minutes of game time
Span = Annotated[int, "span"]  # minutes
Month = Annotated[int, "month"]  # 12 x year + month - 1
EntryNumber = Annotated[int, "entry"]
Name = Annotated[str, "name"]  # anyone already in the campaign
Character = Annotated[str, "name", "character"]  # someone whose books we keep
Holder = Annotated[str, "name", "holder"]  # a name, or NAME:ACCOUNT
SECRET = "secret"  # Annotated[int, SECRET]: players get the field's default instead


F = TypeVar("F", bound=Callable[..., Any])


def per_class(function: F) -> F:
    """`functools.cache` for a function of a class, which mypy takes for unhashable."""
    return cast(F, cache(function))


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True, gc=False):
    """Any other frozen value: a part of a fact, a record, a report's row.

    A fold makes, copies and compares millions of them, which msgspec does in C.
    """

    if TYPE_CHECKING:

        def but(self, **changes: Any) -> Self:
            """A copy with some fields changed."""

    else:
        but = Struct.__replace__


class _Unbuilt:
    """Stands in for a class's `__init__` and attrs fields, and builds them on first use.

    attrs takes 0.3 ms a class, and a command uses few of the hundreds that it loads.
    """

    lock = RLock()

    def __init__(self, cls: type, name: str) -> None:
        self.cls, self.name = cls, name

    def __get__(self, instance: object, _owner: type) -> Any:
        import attrs  # a report on records alone never needs it

        with self.lock:
            if vars(self.cls).get(self.name) is self:
                for name in _BUILT:
                    delattr(self.cls, name)
                attrs.frozen(slots=False, repr=False, eq=False, match_args=False)(self.cls)
        return getattr(self.cls if instance is None else instance, self.name)


_BUILT = ("__init__", "__attrs_attrs__")


TOPICS: dict[str, type["Fact"]] = {}


@dataclass_transform(frozen_default=True)
class Fact:
    """Something stored, as a frozen attrs class. A change of fields takes a new `version`.

    A player sees a fact that names their character. `public` shows it to the whole table,
    and `secret` to the GM alone.
    """

    kind: ClassVar[str]
    topic: ClassVar[str]
    secret: ClassVar[bool]
    public: ClassVar[bool]

    def __init_subclass__(
        cls, kind: str = "", version: int = 1, secret: bool = False, public: bool = False
    ) -> None:
        for name in _BUILT:
            setattr(cls, name, _Unbuilt(cls, name))
        cls.kind, cls.topic, cls.secret, cls.public = kind, f"{kind}@{version}", secret, public
        if kind and TOPICS.setdefault(cls.topic, cls) is not cls:
            raise TypeError(f"two classes are stored as {cls.topic}")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(frozenset(self.__dict__.items()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in marks(type(self)))
        return f"{type(self).__name__}({fields})"

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        copy, fields = object.__new__(self.__class__), self.__dict__ | changes
        if len(fields) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no {changes.keys() - self.__dict__.keys()}")
        object.__setattr__(copy, "__dict__", fields)
        return copy

    def is_secret(self) -> bool:
        return self.secret

    def is_public(self) -> bool:
        return self.public


class Intent(Fact):
    """What was asked, as asked. Named as a verb."""


class Event(Fact):
    """What followed. Named in the past tense; tallies are deltas."""

    # True stops `advance` after the month end that brought this event.
    halts: ClassVar[bool] = False


Data = Value | Fact  # whatever has marked fields


def fields_of(value: Data) -> dict[str, Any]:
    return value.__dict__ if isinstance(value, Fact) else structs.asdict(value)


@per_class
def declared(cls: Any) -> dict[str, Any]:
    """Each field, with its `type` and `default`."""
    if issubclass(cls, Value):
        return {field.name: field for field in structs.fields(cls)}
    import attrs

    return attrs.fields_dict(cls)


def subject_of(kind: str) -> str:
    return kind.partition(".")[0]


@cache
def stored_as(topic: str) -> type[Fact]:
    if subject_of(topic) in SUBJECTS:
        import_module(f"{__package__}.{subject_of(topic)}")
    if topic not in TOPICS:
        raise Unreadable(
            f"This campaign holds a kind of entry that this nuyen does not know: {topic}.",
            "a newer release wrote it; upgrade nuyen.",
        )
    return TOPICS[topic]


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """The form in which names compare: letter case, Unicode form and spacing aside."""
    return " ".join(normalize("NFKC", normalize("NFKC", name).casefold()).split())


def _marks_in(hint: Any) -> Iterator[Any]:
    yield from getattr(hint, "__metadata__", ())
    if isinstance(hint, type) and issubclass(hint, Data):
        yield "nested"
    for part in get_args(hint):
        yield from _marks_in(part)


@per_class
def marks(cls: Any) -> dict[str, frozenset[Any]]:
    """Each field's marks, wherever in its type they stand."""
    return {
        field.name: frozenset([*_marks_in(field.type), *["optional"] * (field.default == "")])
        for field in declared(cls).values()
    }


@per_class
def marked(cls: Any, mark: str) -> tuple[tuple[str, frozenset[Any]], ...]:
    """The fields that carry a mark, or hold values that might."""
    return tuple((name, has) for name, has in marks(cls).items() if {mark, "nested"} & has)


def named(*values: Any) -> set[str]:
    """Everyone whom the facts or values name."""
    names = set()
    for value in values:
        for field, _ in marked(value.__class__, "name"):
            if type(held := getattr(value, field)) is str:
                names.add(held.partition(":")[0] if ":" in held else held)
            elif held:
                for item in held if type(held) is tuple else (held,):
                    names |= {item.partition(":")[0]} if type(item) is str else named(item)
    names.discard("")
    return names


V = TypeVar("V", bound=Data)
Swap = Callable[[str, frozenset[Any]], str]


def renamed(value: V, swap: Swap) -> V:
    """The value with each of its names passed through `swap`."""
    changes = {}
    for field, has in marked(value.__class__, "name"):
        held = getattr(value, field)
        now = swap(held, has) if held and type(held) is str else _swapped(held, has, swap)
        if now != held:
            changes[field] = now
    return cast(V, value.but(**changes)) if changes else value


def _swapped(held: Any, has: frozenset[Any], swap: Swap) -> Any:
    if type(held) is str:
        return swap(held, has) if held or "optional" not in has else held
    if type(held) is tuple:
        return tuple(_swapped(item, has, swap) for item in held)
    return None if held is None else renamed(held, swap)
