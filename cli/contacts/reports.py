"""Sheets, comparisons and quotes. None of them records anything."""

from collections.abc import Iterator
from typing import Any

import click

from nuyen.events.amounts import yen
from nuyen.events.contacts import Check
from nuyen.events.entry import added
from nuyen.events.fact import Money, Name, Value, fields_of
from nuyen.projections import contacts
from nuyen.projections.contacts import Contact, Tie
from nuyen.projections.money import own_books
from nuyen.projections.people import party
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, card, listing
from ..terminal import Faint, Heading, columns, indented, or_else
from ..wording import counted, listed
from .shared import (
    CHECK,
    adjust_option,
    aspect_option,
    drain_option,
    faction_dice_option,
    hours_option,
    pair_arguments,
)
from .wording import say_archetype


class Listed(Value):
    name: Name
    connection: int
    archetype: str
    faction: str
    runners: tuple[Name, ...]
    aspects: tuple[str, ...]
    negative_aspects: tuple[str, ...]


class Pools(contacts.Standing):
    """One runner's line of a contact's sheet, before aspects."""

    knowledge: int
    active: int
    gear: int
    networking: int
    lends: Money
    refuses: bool


class Sheet(Listed):
    slots: int
    ties: tuple[Pools, ...]


class Candidate(Value):
    contact: Name
    pool: int
    effective_loyalty: int
    chips: int
    refuses: bool
    aspects: tuple[str, ...]
    negative_aspects: tuple[str, ...]


class Quote(Value):
    rating: int
    pool: int
    price: Money
    chips: int
    free: bool


def _listed(sheet: Contact, pairs: list[Tie]) -> Listed:
    runners = tuple(pair.character for pair in pairs if pair.contact == sheet.who)
    return Listed(
        sheet.who, sheet.connection, sheet.archetype, sheet.faction, runners, sheet.aspects,
        sheet.negative_aspects,
    )  # fmt: skip


def _aspects(row: Listed | Candidate) -> str:
    return "; ".join(filter(None, map(", ".join, (row.aspects, row.negative_aspects))))


@click.command("list")
@click.argument("character", required=False)
@reporting
def list_contacts(view: View, character: str | None) -> Page:
    """Every contact, or one runner's.

    \b
    nuyen contact list
    """
    who, known = character and own_books(view.state, character), dict[str, list[Tie]]()
    for pair in contacts.ties(view.state):
        known.setdefault(pair.contact, []).append(pair)
    every = (_listed(sheet, known.get(sheet.who, [])) for sheet in view.state.all(Contact))
    rows = [row for row in every if not who or who in row.runners]
    cells = (
        (
            view.name(row.name) + f" ({row.faction})" * bool(row.faction), str(row.connection),
            say_archetype(row.archetype), ", ".join(map(view.name, row.runners)), _aspects(row),
        )
        for row in rows
    )  # fmt: skip
    table = columns(cells, ("Contact", "Connection", "Archetype", "Runners", "Aspects"), [1])
    empty = "No contacts yet; `contact add` makes one, and `contact link` a runner's."
    return listing(view, Listed, rows, text=or_else(table, empty))


@click.command()
@click.argument("contact")
@reporting
def show(view: View, contact: str) -> Page:
    """A contact's sheet, with their four pools and lending limit for each runner.

    \b
    nuyen contact show Scrap
    """
    from nuyen.ledger.contacts.capability import capability, lending_limit, pool_of, refuses
    from nuyen.ledger.contacts.sheet import CHECKS

    own = contacts.contact(view.state, contact)
    pairs = [pair for pair in contacts.ties(view.state) if pair.contact == own.who]
    rows = []
    for pair in pairs:
        pools: dict[str, Any] = {check: pool_of(capability(own, pair, check)) for check in CHECKS}
        lends = lending_limit(own.connection, pair.effective_loyalty)
        standing = fields_of(contacts.standing(pair))
        rows.append(Pools(**standing, **pools, lends=lends, refuses=refuses(view.state, pair)))
    sheet = Sheet(**fields_of(_listed(own, pairs)), slots=own.slots, ties=tuple(rows))
    return card(view, sheet, _sheet_lines(view, sheet))


def _sheet_lines(view: View, sheet: Sheet) -> Iterator[str]:
    faction = f", with {sheet.faction}" * bool(sheet.faction)
    kind = f"Connection {sheet.connection} {say_archetype(sheet.archetype)} contact{faction}"
    yield Heading(f"{view.name(sheet.name)}: {kind}")
    filled = f"{len(sheet.aspects)} of {sheet.slots}"
    yield f"  Aspects ({filled}): {', '.join(sheet.aspects) or 'none'}"
    if sheet.negative_aspects:
        yield f"  Negative: {', '.join(sheet.negative_aspects)}"
    rows = (
        (
            view.name(row.character),
            f"{row.loyalty} -> " * (row.loyalty != row.effective_loyalty)
            + str(row.effective_loyalty),
            *map(str, (row.chips, row.knowledge, row.active, row.gear, row.networking)),
            ", ".join([yen(row.lends), *row.tags, *["will not help"] * row.refuses]),
        )
        for row in sheet.ties
    )
    header = ("Runner", "Loyalty", "Chips", "Knowledge", "Active", "Gear", "Networking", "Lends")
    yield ""
    yield from indented(or_else(columns(rows, header, range(1, 7)), "No runner knows them yet."))
    if sheet.ties and sheet.aspects:
        yield Faint("  Each aspect that applies adds 2 dice.")


@click.command()
@click.argument("character")
@click.argument("check", type=CHECK)
@click.option("--aspect", "aspects", multiple=True, help="An aspect that would apply; repeat it.")
@reporting
def best(view: View, character: str, check: Check, aspects: tuple[str, ...]) -> Page:
    """A runner's contacts for one kind of check, best first.

    \b
    nuyen contact best Diane gear --aspect Electronics
    """
    from nuyen.ledger.contacts.capability import availability_relief, capability, pool_of, refuses
    from nuyen.ledger.contacts.sheet import aspects_shared

    state, ranked = view.state, []
    for pair in state.all(Tie, own_books(state, character)):
        if sheet := state.get(Contact, pair.contact):  # a player's view may lack a secret one
            apply = aspects_shared(sheet, aspects)
            row = Candidate(
                pair.contact, pool_of(capability(sheet, pair, check, apply)),
                pair.effective_loyalty, pair.chips, refuses(state, pair), apply,
                sheet.negative_aspects,
            )  # fmt: skip
            # In an opposed test a die off the item is as good as a die for the contact.
            edge = row.pool + availability_relief(pair) * (check == "gear")
            ranked.append(((row.refuses, -edge, -row.effective_loyalty), row))
    rows = [row for _, row in sorted(ranked, key=lambda item: item[0])]
    cells = (
        (
            view.name(row.contact), *map(str, (row.pool, row.effective_loyalty, row.chips)),
            "will not help" if row.refuses else _aspects(row),
        )
        for row in rows
    )  # fmt: skip
    table = columns(cells, ("Contact", "Dice", "Loyalty", "Chips", "Aspects"), [1, 2, 3])
    text = list(or_else(table, "No contacts yet; `contact link` makes one."))
    if rows and aspects and not any(row.aspects for row in rows):
        text.append(Faint(f"None of them has {listed(list(aspects))}; see `contact list`."))
    return listing(view, Candidate, rows, text=text)


@click.command()
@pair_arguments
@click.option("--check", type=CHECK, default="active", help="Which pool; active unless given.")
@click.option("--rating", type=int, help="Only this rating, from 1 to 6.")
@aspect_option
@faction_dice_option
@hours_option
@drain_option
@adjust_option
@reporting
def quote(
    view: View, contact: str, character: str, check: Check, rating: int | None,
    aspects: tuple[str, ...], faction_dice: int, hours: int, drain: int | None, adjust: int,
) -> Page:  # fmt: skip
    """What a favor would cost, in nuyen and in chips.

    \b
    nuyen contact quote Scrap Diane --check knowledge --aspect Electronics
    """
    from nuyen.ledger.contacts import capability as rules
    from nuyen.ledger.contacts.sheet import aspects_among
    from nuyen.ledger.contacts.ties import chips_for, is_coerced

    state = view.state
    pair = rules.willing(state, own_books(state, character), party(state, contact).id)
    sheet, loyalty = contacts.contact(state, contact), pair.effective_loyalty
    apply = aspects_among(state, sheet.who, sheet.aspects, aspects)
    pool = rules.pool_of(rules.capability(sheet, pair, check, apply, faction_dice))
    every = rating is None and drain is None
    rows = [
        Quote(
            each, pool,
            added(rules.price_lines(state, pool, each, hours, drain, adjust)),
            chips_for(state, each), is_coerced(pair) or (check == "active" and each <= loyalty),
        )
        for each in (rules.RATES if every else [rules.service_rating(rating, drain)])
    ]  # fmt: skip
    free = {
        "knowledge": f"Hits up to {loyalty} are free; each further hit is a rating.",
        "networking": f"Up to Connection {loyalty} is free; each further point is a rating.",
        "active": f"`contact hire` is free up to rating {loyalty}; `contact request` always costs.",
        "gear": "`contact gear` costs the item's price; `contact assist` is a favor as well.",
    }[check]
    if is_coerced(pair):
        free = f"{view.name(sheet.who)} is {listed(list(pair.tags))}, and charges for no favor."
    cells = ((str(row.rating), str(row.chips), yen(row.price), "free" * row.free) for row in rows)
    text = [
        Heading(
            f"{view.name(sheet.who)} for {view.name(pair.character)}:"
            f" {counted(pool, 'die', 'dice')} for {check}, at Loyalty {loyalty}"
        ),
        *indented(columns(cells, ("Rating", "Chips", "Or nuyen", ""), [0, 1, 2])),
        Faint(free),
    ]
    return listing(view, Quote, rows, text=text)


COMMANDS = (list_contacts, show, best, quote)
