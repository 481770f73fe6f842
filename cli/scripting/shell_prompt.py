"""The prompt of `nuyen shell`: its history and its Tab key."""

import re
from collections.abc import Iterator
from contextlib import suppress

import click
from click.shell_completion import split_arg_string
from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from .completion_words import suggestions

# A word as typed. Its last quote may still be open.
_WORD = re.compile(r"""(?:[^\s"'\\]|\\.?|"(?:[^"\\]|\\.?)*"?|'[^']*'?)+""")


class _PrivateHistory(FileHistory):
    def store_string(self, string: str) -> None:
        if "://" not in string:  # any part of a mistyped URL may be its password
            with suppress(OSError):  # a full disk must not end the shell
                super().store_string(string)


def open_history() -> History:
    """For its owner only, since the lines hold the GM's secrets."""
    path = user_state_path("nuyen", appauthor=False) / "history"
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)
        path.chmod(0o600)
    except OSError as error:
        click.echo(f"Warning: no history is kept in {path}: {error.strerror}.", err=True)
        return InMemoryHistory()
    return _PrivateHistory(path)


def _quoted(word: str, closed: bool = True) -> str:
    if re.fullmatch(r"""[^\s"'\\#]+""", word):
        return word
    return '"' + re.sub(r'["\\]', r"\\\g<0>", word) + '"' * closed


class Words(Completer):
    def __init__(self, location: str | None) -> None:
        self.location = location

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        typed = next((word[0] for word in _WORD.finditer(line) if word.end() == len(line)), "")
        words = split_arg_string(line.removesuffix(typed))
        begun = "".join(split_arg_string(typed))
        if not words:
            own = [word for word in ("help", "exit", "quit") if word.startswith(begun)]
            yield from (Completion(word, -len(typed)) for word in own)
        elif words[0] in ("nuyen", "help"):
            del words[0]
        for item in suggestions(words, begun, self.location):
            if item.type == "plain":
                yield Completion(_quoted(item.value), -len(typed), item.value, item.help)
                continue
            for path in PathCompleter().get_completions(Document(begun), event):
                folder = path.display_text.endswith("/")
                whole = _quoted(begun + path.text + "/" * folder, closed=not folder)
                yield Completion(whole, -len(typed), path.display)


_KEYS = KeyBindings()


@_KEYS.add("tab", filter=~has_completions)
def _tab(event: KeyPressEvent) -> None:
    """A lone match goes in at once, even if that adds a quote or a capital."""
    buffer = event.current_buffer
    found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
    if len(found) == 1:
        buffer.apply_completion(found[0])
    elif found:
        buffer.start_completion(insert_common_part=True)


def typed_lines(location: str | None) -> Iterator[str]:
    prompt: PromptSession[str] = PromptSession(
        "nuyen> ",
        history=open_history(),
        completer=Words(location),
        complete_while_typing=False,
        key_bindings=_KEYS,
    )
    click.echo("Tab completes, `help` lists the commands, and `exit` leaves.")
    with suppress(EOFError):
        while True:
            with suppress(KeyboardInterrupt):
                yield from prompt.prompt().splitlines()  # a paste may hold several
