"""What a check reports."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nuyen.events.fact import Money, Name, Value

from ..view import View


class Finding(Value):
    entries: tuple[int, ...]
    names: tuple[Name, ...]
    what: str
    amount: Money | None = None


class Check(NamedTuple):
    name: str
    title: str
    run: Callable[[View], Iterable[Finding]]
