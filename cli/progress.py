"""A progress bar on stderr, once work has proved long."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

_SHORT = 3_000  # items that pass before a bar is worth loading rich for


class Bar:
    def __init__(self) -> None:
        self.busy = False  # work within work shows no second bar

    def __call__(self, items: Iterable[Any], doing: str, total: int | None) -> Iterator[Any]:
        left = iter(items)
        yield from left if self.busy else islice(left, _SHORT)
        if first := list(islice(left, 1)):
            from rich.console import Console
            from rich.progress import Progress

            self.busy = True
            try:
                with Progress(
                    console=Console(stderr=True), transient=True, redirect_stdout=False
                ) as bar:
                    yield from bar.track(chain(first, left), total, _SHORT, description=doing)
            finally:
                self.busy = False
