"""A progress bar on stderr, once work has proved long."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Any

_SHORT = 0.4  # seconds that pass before a bar is worth loading rich for


class Bar:
    def __init__(self) -> None:
        self.busy = False  # work within work shows no second bar

    def __call__(self, items: Iterable[Any], doing: str, total: int | None) -> Iterator[Any]:
        left, due = iter(items), monotonic() + _SHORT
        for done, item in enumerate(left, 1):
            yield item
            if not self.busy and monotonic() > due:
                yield from self._shown(left, doing, total, done)

    def _shown(
        self, left: Iterator[Any], doing: str, total: int | None, done: int
    ) -> Iterator[Any]:
        from rich.console import Console
        from rich.progress import Progress

        self.busy = True
        try:
            console = Console(stderr=True)
            with Progress(console=console, transient=True, redirect_stdout=False) as bar:
                yield from bar.track(left, total, done, description=doing)
        finally:
            self.busy = False
