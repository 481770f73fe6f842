"""Lets long work show its progress without knowing about terminals."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")

show: Callable[[Iterable[Any], str, int | None], Iterable[Any]] | None = None


def track(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    return show(items, doing, total) if show else items
