"""What a GM types: amounts, dice, entry numbers, traits, and the options that subjects share."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

import click

from nuyen.events.amounts import parse_amount
from nuyen.events.calendar import DAY, parse_period, parse_span
from nuyen.events.entry import Given
from nuyen.events.fact import folded
from nuyen.events.people import Traits
from nuyen.events.refusal import Refusal

F = TypeVar("F", bound=Callable[..., Any])
_MOST_NUMBERS = 2_000_000


def parsed_by(name: str, parse: Callable[[str], Any]) -> Any:
    """A click type from a function that raises `Refusal`."""

    class Parsed(click.ParamType):  # type: ignore[type-arg]
        def convert(self, value: Any, param: Any, ctx: Any) -> Any:
            return parse(value) if isinstance(value, str) else value

    Parsed.name = name
    return Parsed()


def choice(options: Iterable[str]) -> Any:
    return click.Choice(list(options), case_sensitive=False)


def parse_whole(text: str, what: str) -> int:
    if not re.fullmatch(r"\s*[+-]?\d{1,9}\s*", text):
        raise Refusal(f"{what} cannot be {text!r}.", "give a whole number.")
    return int(text)


def _die(text: str) -> int:
    if text in ("+", "-"):
        return int(f"{text}1")
    *sixes, last = [parse_whole(part, "A die") for part in re.split(r"(?<=\d)\+", text)]
    if sixes and (set(sixes) != {6} or not 1 <= last <= 6):
        raise Refusal(f"{text} is not an exploded die.", "only a 6 is rolled on, like 6+3.")
    return sum(sixes) + last


def _dice(text: str) -> Given:
    name, _, dice = text.rpartition("=")
    return Given(folded(name), tuple(map(_die, re.split(r"\s*,\s*|\s+", dice.strip(" ,")))))


def _hits(text: str) -> Given:
    name, _, hits = text.rpartition("=")
    return Given(folded(name), result=parse_whole(hits, "Hits"))


def _numbers(text: str) -> tuple[int, ...]:
    found: list[int] = []
    for part in text.split(","):
        match = re.fullmatch(r"\s*#?(\d{1,9})(?:-(\d{1,9}))?\s*", part)
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not span or len(span) + len(found) > _MOST_NUMBERS:
            raise Refusal(
                f"{part!r} is not an entry's number.", "write it like 12, 12,15 or 12-15."
            )
        found += span
    return tuple(found)


def _span(text: str) -> int:
    months, minutes = parse_span(text)
    return months * 30 * DAY + minutes


def is_date(text: str) -> bool:
    """As opposed to a span, where either will do."""
    return bool(re.match(r"\s*\d+[-/.]\d+[-/.]", text))


def split_pair(text: str, like: str) -> tuple[str, str]:
    name, equals, value = text.rpartition("=")
    if not equals or not name.strip():
        raise Refusal(f"{text!r} is not of the form NAME=VALUE.", f"write it like {like}.")
    return name.strip(), value.strip()


def traits_of(pairs: Sequence[str]) -> Traits:
    traits: Traits = {}
    for name, value in (split_pair(pair, "charisma=4") for pair in pairs):
        if folded(name) in map(folded, traits):
            raise Refusal(f"{name} is given twice.", "give it once.")
        traits[name] = value
    return traits


AMOUNT = parsed_by("amount", parse_amount)
DATE = parsed_by("date", lambda text: parse_period(text)[0])
SPAN = parsed_by("span", _span)  # a month counts 30 days
DICE = parsed_by("dice", _dice)
HITS = parsed_by("hits", _hits)
ENTRY = parsed_by("n", lambda text: parse_whole(text.removeprefix("#"), "An entry's number"))
NUMBERS = parsed_by("numbers", _numbers)
CHOSEN = parsed_by("N,...|all", lambda text: "all" if folded(text) == "all" else _numbers(text))


def purse_option(function: F) -> F:
    """Adds --clean and --dirty, and passes `purse`."""

    @click.option("--clean", is_flag=True, help="Pay with clean money only.")
    @click.option("--dirty", is_flag=True, help="Pay with dirty money only.")
    @wraps(function)
    def with_purse(*args: Any, clean: bool, dirty: bool, **params: Any) -> Any:
        if clean and dirty:
            raise click.UsageError("Give --clean or --dirty, not both.")
        return function(*args, purse="clean" if clean else "dirty" if dirty else "", **params)

    return with_purse  # type: ignore[return-value]


glitch_option = click.option(
    "--glitch-costs", is_flag=True, help="In an extended test, a glitch takes 1d6 hits off."
)
reached_option = click.option(
    "--reached", is_flag=True, help="Skip a Hard to Reach contact's availability check."
)


def effort_option(function: F) -> F:
    """Adds what a player can bring to a Shadowrun 5 test, and passes `effort`."""

    @click.option("--modifier", type=int, default=0, help="Dice that the GM adds or takes.")
    @click.option("--specialised", is_flag=True, help="A specialisation applies: +2 dice.")
    @click.option(
        "--edge",
        type=choice(["push", "second-chance", "close-call"]),
        help="Spend Edge; type the dice that it adds as --dice ROLL-edge=...",
    )
    @click.option("--buy-hits", is_flag=True, help="Take a hit per four dice, without rolling.")
    @wraps(function)
    def with_effort(
        *args: Any, modifier: int, specialised: bool, edge: Any, buy_hits: bool, **params: Any
    ) -> Any:
        from nuyen.events.dice import Effort

        return function(*args, effort=Effort(modifier, edge or "", buy_hits, specialised), **params)

    return with_effort  # type: ignore[return-value]
