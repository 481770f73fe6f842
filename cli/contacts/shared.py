"""Arguments and options that several `contact` commands take."""

from collections.abc import Callable
from functools import wraps
from typing import Any, get_args

import click

from nuyen.events.contacts import Approach, Check, Payment, Terms
from nuyen.events.fact import fields_of

from ..params import AMOUNT, choice, purse_option, reached_option

Callback = Callable[..., Any]
CHECK = choice(get_args(Check))

aspect_option = click.option(
    "--aspect", "aspects", multiple=True, help="An aspect of the contact that applies: +2 dice."
)
faction_dice_option = click.option(
    "--faction-dice", type=int, default=0, help="Dice that the contact's faction adds or takes."
)
adjust_option = click.option(
    "--adjust", type=int, default=0, metavar="PERCENT", help="Raise or lower the favor's price."
)
hours_option = click.option("--hours", type=int, default=1, help="For an extended service.")
drain_option = click.option(
    "--drain", "--fading", type=int, help="For magic or resonance: the drain or fading value."
)


def pair_arguments(function: Callback) -> Callback:
    return click.argument("contact")(click.argument("character")(function))


def sheet_options(function: Callback) -> Callback:
    @click.option(
        "--archetype",
        help="fixer, service, gear, legwork, networking, generalist, or like 'Custom(K,A,G,N)'.",
    )
    @click.option("--aspect", "aspects", multiple=True, help="A field of expertise; repeat it.")
    @click.option(
        "--negative",
        "negative_aspects",
        multiple=True,
        help="A negative aspect, which buys a slot: Wanted, Blissfully Unaware, "
        "Toxic Magic/Dissonance, Hard to Reach, Unreliable, Overworked, or your own.",
    )
    @click.option("--faction", help="Whom they belong to.")
    @wraps(function)
    def with_sheet(**params: Any) -> Any:
        return function(**params)

    return with_sheet


def approach_options(function: Callback) -> Callback:
    """Adds what goes into Capability, and passes `approach`."""

    @aspect_option
    @faction_dice_option
    @click.option("--cash-chips", type=int, default=0, help="Chips to spend, for a die each.")
    @click.option("--teamwork", type=int, default=0, help="Helpers' hits; Connection caps them.")
    @click.option("--modifier", type=int, default=0, help="Dice that the GM adds or takes.")
    @reached_option
    @wraps(function)
    def with_approach(**params: Any) -> Any:
        approach = Approach(**{field: params.pop(field) for field in fields_of(Approach())})
        return function(approach=approach, **params)

    return with_approach


def terms_options(function: Callback) -> Callback:
    """Adds how a favor is priced and paid, and passes `terms`."""

    @click.option(
        "--pay",
        type=choice(filter(None, get_args(Payment))),
        help="How a favor is paid. Without it: nuyen, or chips if the runner is short.",
    )
    @click.option("--task", default="", help="Pay with this task, open until `contact done`.")
    @adjust_option
    @click.option("--fee", type=AMOUNT, help="Your own price for the favor.")
    @purse_option
    @wraps(function)
    def with_terms(**params: Any) -> Any:
        params["pay"] = params["pay"] or ("task" if params["task"] else "")
        terms = Terms(**{field: params.pop(field) for field in fields_of(Terms())})
        return function(terms=terms, **params)

    return with_terms
