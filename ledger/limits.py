"""Limits on what is recorded, set well above real play. They are checked once, on the way in."""

from typing import Any
from unicodedata import category

from nuyen.events.amounts import MOST, yen
from nuyen.events.entry import LAST_NUMBER
from nuyen.events.fact import Data, fields_of, marks
from nuyen.events.refusal import Refusal, within

NAME_LENGTH = 80
TEXT_LENGTH = 2_000
LARGEST_NUMBER = 1_000_000
LONGEST_LIST = 500
LARGEST_POOL = 200
LONGEST_ADVANCE_YEARS = 10


def check_limits(value: Data) -> None:
    has = marks(value.__class__)
    for field, held in fields_of(value).items():
        if held and not (type(held) is str and len(held) <= TEXT_LENGTH and held.isascii()):
            _check(field, held, has[field])


def _check(field: str, held: Any, has: frozenset[Any]) -> None:
    if isinstance(held, str):
        check_text(field, held)
    elif isinstance(held, Data):
        check_limits(held)
    elif isinstance(held, tuple | dict):
        if len(held) > LONGEST_LIST:
            raise Refusal(f"That is too many {field}.", f"the most is {LONGEST_LIST}.")
        for item in held.items() if isinstance(held, dict) else held:
            _check(field, item, has)
    elif not isinstance(held, int):
        if held is not None:
            raise Refusal(f"The {field} cannot be {held!r}.", "give a whole number or text.")
    elif "money" in has:
        if abs(held) > MOST or (held < 0 and "signed" not in has):
            raise Refusal(f"The {field} cannot be {yen(held)}.", f"give up to {yen(MOST)}.")
    elif not {"moment", "span"} & has:
        most = LAST_NUMBER if "entry" in has else LARGEST_NUMBER
        within(f"The {field.replace('_', ' ')}", held, -most, most)


def check_text(what: str, text: str) -> None:
    if len(text) > TEXT_LENGTH:
        raise Refusal(
            f"The {what} is {len(text):,} characters long.", f"the most is {TEXT_LENGTH:,}."
        )
    if not text.isprintable() and any(category(letter) == "Cs" for letter in text):
        raise Refusal(f"The {what} is not valid Unicode.", "set the terminal to UTF-8.")


def new_name(name: str, what: str = "name") -> str:
    """A name for something new, tidied: a person, an account, an item, a scene."""
    tidy = " ".join(name.split())
    if not tidy or len(tidy) > NAME_LENGTH:
        raise Refusal(f"The {what} has {len(tidy):,} characters.", f"give from 1 to {NAME_LENGTH}.")
    if any(category(letter) == "Cc" for letter in tidy):
        raise Refusal(f"The {what} {tidy!r} holds a control character.", "type it again without.")
    return tidy
