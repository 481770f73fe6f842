"""fixer status, network, types and forecast."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import click

from nuyen.events.amounts import yen
from nuyen.events.calendar import month_of, say_moment, say_month
from nuyen.events.entry import added
from nuyen.events.fact import SECRET, Money, Month, Value, fields_of
from nuyen.events.fixer import SetOrder, Wash
from nuyen.events.refusal import Refusal, within
from nuyen.projections.fixer import network as work
from nuyen.projections.fixer.records import Fixer, Worker, fixer, laundry
from nuyen.projections.fixer.skills import associates_needed, business_pool
from nuyen.projections.fixer.tables import TYPES
from nuyen.projections.people import sheet
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, card, listing
from ..rolls import percent
from ..terminal import Faint, Heading, columns, indented
from ..wording import counted, listed
from .laundering import above_option, parse_order, scheme_options
from .status import Standing, standing, standings
from .wording import SETBACKS, say_status, say_wash

if TYPE_CHECKING:
    from nuyen.ledger.fixer.forecast import Outlook

LONGEST_FORECAST = 120
MOST_FORECAST_MONTHS = 250_000  # over all runs and policies


class Card(Standing):
    police_target: Annotated[int | None, SECRET]
    setbacks: tuple[str, ...]
    type: str
    deals: tuple[str, ...]
    area: str
    associates: int
    associates_needed: int
    weekly_hours: int
    own_hours: int
    overworked: bool
    wages: Money
    break_even_roll: int
    last_rolled: Month | None
    standing_order: str
    in_prison: bool
    informant: bool
    closed: bool


class WorkerRow(Value):
    worker: str
    private_enterprising: int | None
    equipment_acquisition: int | None
    most_hours: float
    hours: float


class TypeRow(Value):
    type: str
    deals: str
    concentration: str
    suggested_skills: tuple[str, ...]


@click.command()
@click.argument("name", required=False)
@reporting
def status(view: View, name: str | None) -> Page:
    """How a fixer stands; without a name, all of them.

    \b
    nuyen fixer status Ted
    """
    if name is None:
        return standings(view)
    from nuyen.ledger.fixer.police import target_lines

    state, one = view.state, fixer(view.state, name)
    row, week = standing(view, one), work.week(state, one.who)
    wash = view.with_names(laundry(state, one.who))
    target = max(2, added(target_lines(state, one, row.unlaundered))) if one.area else None
    facts = Card(
        **fields_of(row), police_target=target, setbacks=one.setbacks, type=one.type,
        deals=one.deals, area=one.area, associates=one.associates,
        associates_needed=associates_needed(sheet(state, one.who)), weekly_hours=week.needed,
        own_hours=week.own, overworked=week.own > work.WAKING_HOURS,
        wages=week.wages(one.income_multiplier), break_even_roll=week.break_even,
        last_rolled=one.rolled or None,
        standing_order=say_wash(wash.order, wash.above) if wash.order else "",
        in_prison=one.in_prison(view.now), informant=one.informant, closed=one.closed,
    )  # fmt: skip
    title = f"{view.name(one.who)}, {say_status(one.status)} {one.type.replace('-', ' ')}".strip()
    return card(view, facts, [Heading(title), *indented(columns(_card_rows(view, one, facts)))])


def _card_rows(view: View, one: Fixer, facts: Card) -> Iterator[tuple[str, str]]:
    pool, month = business_pool(sheet(view.state, one.who), one.concentration), month_of(view.now)
    dice = f"{counted(pool.dice, 'die', 'dice')} of {pool.reason}"
    rolled = f"{say_month(month)} is {'rolled' if one.rolled >= month else 'not rolled yet'}"
    if facts.in_prison:
        rolled = "in prison" + (f" until {say_moment(one.free_at)}" if one.free_at else "")
    yield "Business", f"{dice} x ¥{one.income_multiplier:,}; {'shut' if one.closed else rolled}"
    yield "Reputation", str(one.reputation)
    yield "Police trouble", str(one.police_trouble)
    yield from (("Setback", SETBACKS[setback]) for setback in one.setbacks)
    yield "Deals in", f"{listed(list(one.deals))} goods, from an area rated {one.area}"
    short = facts.associates_needed - one.associates
    yield "Associates", f"{one.associates}" + f", {short} too few" * (short > 0)
    yield "Week", _say_week(view, one)
    order = f"; launders {facts.standing_order} at month ends" * bool(facts.standing_order)
    yield "Unlaundered", yen(facts.unlaundered) + order
    if view.viewer is None:
        tally = counted(facts.police_successes, "success", "successes")
        watch = counted(facts.surveillance_dice, "surveillance die", "surveillance dice")
        yield "Police (secret)", f"{tally}, {watch}; their next target is {facts.police_target}"
    if facts.arrested:
        yield "Arrest", "made" if one.in_custody else "ready to be made (secret)"
    if one.informant:
        yield "Informant", "yes"


def _say_week(view: View, one: Fixer) -> str:
    week = work.week(view.state, one.who)
    over = f", more than the {work.WAKING_HOURS} waking hours" * (week.own > work.WAKING_HOURS)
    if not week.delegated:
        return f"{week.own} hours{over}"
    wages = f"wages of {yen(week.wages(one.income_multiplier))} a month"
    return f"{week.own} of {week.needed} hours{over}; {wages} take a roll of {week.break_even}"


@click.command()
@click.argument("name")
@reporting
def network(view: View, name: str) -> Page:
    """A fixer's workers, their hours and wages, and the roll that breaks even.

    \b
    nuyen fixer network Ted
    """
    one = fixer(view.state, name)
    needed = work.hours_needed(view.state, one.who)
    rows = [
        WorkerRow(
            worker.name, worker.private_enterprising or None, worker.equipment_acquisition or None,
            _hours(work.most_quarters(worker, needed)), _hours(work.quarters(worker, needed)),
        )
        for worker in view.state.all(Worker, one.who)
    ]  # fmt: skip
    page = listing(view, WorkerRow, rows, "No workers; `fixer hire` takes one on.")
    return page._replace(
        text=[*page.text, "", f"{view.name(one.who)} works {_say_week(view, one)}."]
    )


def _hours(quarters: int) -> float:
    return quarters / 4 if quarters % 4 else quarters // 4


@click.command()
@reporting
def types(view: View) -> Page:
    """The eight templates for `fixer start --type`.

    \b
    nuyen fixer types
    """
    return listing(view, TypeRow, [TypeRow(name, *kind) for name, kind in TYPES.items()])


@click.command()
@click.argument("name")
@click.option("--months", type=int, default=12, help="How far ahead; else 12.")
@click.option("--runs", type=int, default=1_000, help="How many futures; else 1,000.")
@click.option(
    "--launder",
    "policies",
    metavar="all|N%|AMOUNT|never",
    multiple=True,
    help="A monthly policy; repeat it to compare. Else their standing order.",
)
@scheme_options
@above_option
@reporting
def forecast(
    view: View,
    name: str,
    months: int,
    runs: int,
    policies: tuple[str, ...],
    above: int,
    **scheme: Any,
) -> Page:
    """Play the coming months many times: income, status and the chance of arrest.

    It records nothing, and is for the GM alone.

    \b
    nuyen fixer forecast Ted --months 6 --runs 100 --launder never --launder all
    """
    if view.viewer is not None:
        raise Refusal("A forecast rests on what the police know.", "leave out --as.")
    from nuyen.ledger.fixer import forecast as futures

    one = fixer(view.state, name)
    within("Months", months, 1, LONGEST_FORECAST)
    within("Runs", runs, 1, MOST_FORECAST_MONTHS // months // max(1, len(policies)))
    washes = [(wash := parse_order(text)) and wash.but(**scheme) for text in policies]
    orders: list[SetOrder | None] = [SetOrder(one.who, wash, above) for wash in washes]
    if not orders and (above or Wash(**scheme) != Wash()):
        raise Refusal("Those options describe a policy.", "give it too, like --launder all.")
    own = view.with_names(laundry(view.state, one.who))
    rows: list[Outlook] = []
    for order in dict.fromkeys(orders or [None]):
        wash, least = (order.wash, order.above) if order else (own.order, own.above)
        policy = say_wash(wash, least) if wash else "never"
        rows += futures.forecast(view, one, policy, order, months, runs)
    title = f"{view.name(one.who)}, over {counted(runs, 'run')}"
    return listing(view, futures.Outlook, rows, text=_forecast_lines(title, rows))


def _forecast_lines(title: str, rows: "list[Outlook]") -> Iterator[str]:
    header = "Month", "Lean", "Income", "Fat", "Clean", "Dirty", "Arrest", "Status"
    for policy, months in groupby(rows, lambda row: row.policy):
        yield Heading(f"{title}, laundering {'nothing' if policy == 'never' else policy}")
        yield from indented(columns(map(_forecast_cells, months), header, range(1, 7)))
        yield ""
    yield Faint("Sums are medians; one month in ten is below lean, and one in ten above fat.")
    yield Faint("Arrest is the chance by then. Rent is paid, and nothing else is spent.")


def _forecast_cells(row: "Outlook") -> list[str]:
    sums = row.income_low, row.income_median, row.income_high, row.clean_median, row.dirty_median
    likely = [
        f"{say_status(name)} {share:.0%}"
        for name, share in row.status_chances.items()
        if share >= 0.05
    ]
    return [say_month(row.month), *map(yen, sums), percent(row.arrest_chance), ", ".join(likely)]


COMMANDS = [status, network, types, forecast]
