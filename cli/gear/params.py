"""How a GM describes an item."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, get_args

import click

from nuyen.events.fact import Money, folded, marks
from nuyen.events.gear import Availability, Details, Fit, Goods, Pick
from nuyen.events.refusal import Refusal, nearest

from ..params import AMOUNT, choice, parse_whole, parsed_by
from .catalogue import catalogue_option, looked_up

Callback = Callable[..., Any]

CONCEALABILITY = {
    like: dice
    for dice, things in {
        -6: "bug patch", -4: "hold-out credstick commlink", -2: "light-pistol knife deck",
        0: "heavy-pistol grenade club", 2: "smg medkit", 4: "sword sawn-off",
        6: "katana shotgun assault-rifle", 8: "sniper-rifle bow", 10: "machine-gun launcher",
    }.items()
    for like in things.split()
}  # fmt: skip
DEVICES = {
    word: rating
    for rating, word in enumerate(
        ("simple", "average", "smart", "advanced", "cutting-edge", "bleeding-edge"), 1
    )
}


def parse_availability(text: str) -> Availability:
    if not (match := re.fullmatch(r"(?:([0-9]{1,2})|[-–—]+)([RF]?)", text.strip().upper())):
        raise Refusal(f"{text!r} is not an Availability.", "write it like 4, 9R, 12F or -.")
    legality: Any = match[2]
    return Availability(int(match[1] or 0), legality)


def _number_or_word(table: dict[str, int], what: str) -> Any:
    def parse(text: str) -> int:
        word = folded(text).replace(" ", "-")
        if word in table or not word[-1:].isalpha():
            return table[word] if word in table else parse_whole(text, what)
        otherwise = f"give a number, or one of {', '.join(table)}."
        raise Refusal(f"{what} cannot be {text!r}.", nearest(word, table, otherwise))

    return parsed_by("N|word", parse)


def _grams(text: str) -> int:
    if not (match := re.fullmatch(r"(\d{1,6})(?:\.(\d{1,3}))?\s*(?:kg)?", folded(text))):
        raise Refusal(f"{text!r} is not a weight.", "give kilograms, like 4 or 0.5.")
    return int(match[1] + (match[2] or "").ljust(3, "0"))


def _pick(text: str) -> Pick:
    name, equals, qty = text.rpartition("=")
    return Pick(name, int(qty)) if equals and re.fullmatch(r"\d{1,9}", qty) else Pick(text)


AVAILABILITY = parsed_by("availability", parse_availability)
CONCEALS = _number_or_word(CONCEALABILITY, "Concealability")
GRAMS = parsed_by("kg", _grams)
PICK = parsed_by("ITEM[=QTY]", _pick)

_DETAILS: dict[tuple[str, ...], dict[str, Any]] = {
    ("--rating",): {"type": int, "help": "The item's own rating."},
    ("--category",): {"help": "What a licence may name instead, like firearms."},
    ("--concealability",): {"type": CONCEALS, "help": "Dice for an observer, or like: smg, knife."},
    ("--weight", "grams"): {"type": GRAMS, "help": "Of one, in kilograms."},
    ("--fit",): {"type": choice(get_args(Fit)), "help": "Whose hands it is made for."},
    ("--device",): {"type": _number_or_word(DEVICES, "A device rating"), "help": "1 to 6; else 2."},
    ("--incompatible",): {"multiple": True, "metavar": "ITEM", "help": "Cannot be used with it."},
    ("--throwback/--not-throwback",): {"default": None, "help": "It has no wireless."},
    ("--stored/--carried",): {"default": None, "help": "Left at home; else it is carried."},
    ("--concealed/--open",): {"default": None, "help": "How it is carried."},
}


def details_options(function: Callback) -> Callback:
    """Passes them as `details`."""

    @wraps(function)
    def gather(**params: Any) -> Any:
        typed = {name: params.pop(name, None) for name in marks(Details)}
        return function(
            details=Details(**typed | {"incompatible": typed["incompatible"] or None}), **params
        )

    for names, settings in reversed(_DETAILS.items()):
        click.option(*names, **settings)(gather)
    return gather


def listed_figures(
    item: str, availability: Availability | None, price: Money | None, rating: int | None
) -> tuple[Availability, Money]:
    """Every command's Availability and price pass through here."""
    availability, price = looked_up(item, availability, price, rating)
    if price is None:
        hint = "give --price, and --availability if it has one; or see `gear catalogue --help`."
        raise Refusal(f"What does {item} cost?", hint)
    return availability or Availability(), price


def goods_options(function: Callback) -> Callback:
    """Passes the ITEM argument and its figures as `goods`."""

    @click.option("--availability", type=AVAILABILITY, help="Like 4, 9R or 12F; else none.")
    @click.option("--price", type=AMOUNT, help="The list price of one.")
    @click.option("--qty", type=int, default=1, help="How many.")
    @catalogue_option
    @details_options
    @wraps(function)
    def gather(
        item: str, availability: Any, price: Any, qty: int, details: Details, **params: Any
    ) -> Any:
        figures = listed_figures(item, availability, price, details.rating)
        return function(goods=Goods(item, *figures, qty, details), **params)

    return gather
