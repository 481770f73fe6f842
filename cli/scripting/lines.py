"""Running a line of text as a command."""

import shlex

import click

from nuyen.events.refusal import Refusal

from ..main import nuyen
from ..session import Session


def split_line(line: str) -> list[str]:
    """As a POSIX shell would, on every system. A leading `nuyen` is optional."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""  # shlex would cut `job#4` short
    lexer.whitespace += "\N{NO-BREAK SPACE}"  # as pasted from a chat or a web page
    words = []
    try:
        while not line[lexer.instream.tell() :].lstrip().startswith("#"):  # type: ignore[attr-defined]
            if (word := lexer.get_token()) is None:
                break
            words.append(word)
    except ValueError as error:
        raise Refusal(f"{error}.", "put words with an apostrophe in double quotes.") from None
    return words[1:] if words[:1] == ["nuyen"] else words


def run_words(words: list[str], session: Session) -> int:
    """Returns the exit code. Usage errors are raised as `click.ClickException`."""
    try:
        with nuyen.make_context("nuyen", list(words), obj=session) as context:
            nuyen.invoke(context)
    except click.exceptions.Exit as ended:
        return ended.exit_code
    return 0
