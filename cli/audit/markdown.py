"""Lines for a chat, in the Markdown that Discord and GitHub share. Neither gets a table."""

import re
from collections.abc import Iterable, Iterator

from ..terminal import Heading, printable

# A backslash does not stop a mention or a bare link; a space without width after its key does.
_LIVE = re.compile(r"@|:(?=//)|\.(?=[^\W\d_])|<|`")
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#&$]|:(?=[\w+-]+:)|^[-+=]|(?<=\d)[.)](?= )")


class Item(str):
    """A line of a list."""


class Aligned(str):
    """A line of columns, which needs a fixed width."""


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _defused(text).strip())


def _defused(text: str) -> str:
    return _LIVE.sub("\\g<0>\u200b", printable(text))


def markdown(lines: Iterable[str]) -> Iterator[str]:
    """Every line is taken as plain text, so no name or note can format, link or ping."""
    fenced = False
    for line in lines:
        if fenced != (fenced := isinstance(line, Aligned)):
            yield "```"
        if fenced:
            yield _defused(line)
        elif isinstance(line, Heading):
            yield f"**{escaped(line)}**"
        else:
            yield "- " * isinstance(line, Item) + escaped(line)
    yield from ["```"] * fenced
