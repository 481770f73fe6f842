"""Lines of text for a terminal or a pipe: safe characters, styles and columns."""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, islice

import click

# Control characters and direction overrides in users' text must not reach the terminal.
_UNSAFE = {
    code: " " if chr(code).isspace() else "\ufffd"
    for code in chain(range(0x20), range(0x7F, 0xA0), range(0x2028, 0x202F), range(0x2066, 0x206A))
}
_MEASURED = 500  # rows that set the column widths; the rest stream


class Heading(str):
    """A line in bold."""


class Faint(str):
    """A line that matters less."""


def printable(text: str) -> str:
    return text if text.isprintable() else text.translate(_UNSAFE)


def indented(lines: Iterable[str], by: int = 2) -> Iterator[str]:
    return (type(line)(" " * by + line) if line else line for line in lines)


def or_else(lines: Iterable[str], otherwise: str) -> Iterator[str]:
    left = iter(lines)
    yield next(left, otherwise)
    yield from left


def print_lines(lines: Iterable[str]) -> None:
    styled = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    left = iter(lines)
    while batch := list(islice(left, _MEASURED)):
        click.echo("\n".join(map(_styled if styled else printable, batch)))


def _styled(line: str) -> str:
    if isinstance(line, Heading | Faint):
        return click.style(printable(line), bold=type(line) is Heading, dim=type(line) is Faint)
    return printable(line)


def width_of(text: str) -> int:
    if text.replace("¥", "").isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def columns(
    rows: Iterable[Sequence[str]], header: Sequence[str] = (), right: Collection[int] = ()
) -> Iterator[str]:
    """Aligns cells. The last column wraps to the window, and its style is the row's."""
    left = iter(rows)
    first = list(islice(left, _MEASURED))
    if not first:
        return
    top = [[*header[:-1], Heading(header[-1])]] if header else []
    widths = [max(map(width_of, column)) for column in zip(*top, *first, strict=True)]
    margin = sum(widths[:-1]) + 2 * len(widths[:-1])
    wrap = _wrapper(margin, widths[-1])
    for row in chain(top, first, left):
        cells = [
            (" " * gap + cell if at in right else cell + " " * gap)
            for at, cell in enumerate(row)
            for gap in [widths[at] - width_of(cell)]
        ]
        start, *more = wrap(cells[-1].rstrip()) or [""]
        yield type(row[-1])("  ".join([*cells[:-1], start]).rstrip())
        yield from indented(map(type(row[-1]), more), margin)


def _wrapper(margin: int, widest: int) -> Callable[[str], list[str]]:
    room = os.get_terminal_size().columns - margin - 4 if _in_window() else 0
    if room < 16 or widest <= room:
        return lambda text: [text]
    from textwrap import TextWrapper

    return TextWrapper(room, break_on_hyphens=False).wrap


def _in_window() -> bool:
    # On Windows the null device claims to be a terminal, and has no size.
    try:
        return sys.stdout.isatty() and os.get_terminal_size().columns > 0
    except OSError:
        return False
