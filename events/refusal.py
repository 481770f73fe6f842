"""The errors that a GM reads: what is wrong, then what to do."""

from collections.abc import Iterable


class Refusal(Exception):
    """The ledger will not do this, and has written nothing."""

    def __init__(self, message: str, hint: str = "", details: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.details = list(details)  # one line for each of several causes


class Unkeepable(Refusal):
    """A refusal that `--keep` cannot settle, since the books would name nonsense."""


class Unknown(Unkeepable):
    """Names something that does not exist."""


class Taken(Unkeepable):
    """Creates something that exists already."""


class Damaged(Refusal):
    """The campaign is not as nuyen stored it."""


class Unreadable(Damaged):
    """Stored bytes that this release cannot turn into an entry."""


def nearest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that offers the closest spellings."""
    from difflib import get_close_matches

    spellings = {option.casefold(): option for option in known}
    typed = name.casefold()
    close = get_close_matches(typed, spellings) or [s for s in spellings if typed in s][:3]
    return f"did you mean {' or '.join(spellings[s] for s in close)}?" if close else otherwise


def within(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} cannot be {value:,}.", f"give a number from {low:,} to {high:,}.")
    return value
