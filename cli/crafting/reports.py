"""craft quote, craft list and craft show."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment, say_span
from nuyen.events.crafting import Blueprint, Job, Task
from nuyen.events.fact import Money, Name, Span, Value
from nuyen.projections.crafting import DOING, Plans, Project, Prototype
from nuyen.projections.money import own_books
from nuyen.projections.people import sheet
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, card
from ..params import choice
from ..rolls import percent, working_lines
from ..terminal import Faint, Heading, columns, indented, or_else
from ..wording import counted
from .params import SOME_JOBS, TAKES, listed_job_options, priced_order, workshop_of
from .status import ProjectRow, project_row, projects_page

if TYPE_CHECKING:
    from fractions import Fraction

_POOLS = range(4, 21, 2)  # shown when no crafter is named


class Outlook(Value):
    pool: int
    finish: float
    critical_glitch: float
    usual_rolls: int | None
    usual_minutes: Span | None


class Quote(Value):
    job: str
    base_threshold: int
    threshold: int
    interval_minutes: Span
    cost: Money
    odds: tuple[Outlook, ...]


class PlansRow(Value):
    item: str
    base_threshold: int
    price: Money
    percent: int


class PrototypeRow(Value):
    item: str
    percent: int
    glitch_marks: int
    base_threshold: int
    bonus_dice: int


class Bench(Value):
    name: Name
    projects: tuple[ProjectRow, ...]
    odds: dict[str, Outlook]  # of the rolls still to come, by item
    plans: tuple[PlansRow, ...]
    prototypes: tuple[PrototypeRow, ...]


def _chance(exact: "Fraction") -> float:
    """Never rounded up to a certainty."""
    return min(float(exact), 1 - 2**-53)


def _outlook(
    task: Task, pool: int, needed: int, limit: int | None, gremlins: int
) -> Outlook | None:
    from nuyen.ledger.crafting.odds import LARGEST_POOL, chances

    if pool > LARGEST_POOL:
        return None
    odds = chances(pool, max(0, needed), limit, gremlins)
    rolls = odds.usual_rolls
    finish, lost = _chance(odds.finish), _chance(odds.critical_glitch)
    return Outlook(max(0, pool), finish, lost, rolls, rolls and rolls * task.interval)


def _own_outlook(
    view: View, who: str, task: Task, threshold: int, hits: int = 0, rolls: int = 0
) -> Outlook | None:
    from nuyen.ledger.crafting import orders, projects, workshop

    own, pool = sheet(view.state, who), orders.size(orders.pool_of(view.state, who, task)) - rolls
    needed, limit = projects.goal(task, threshold) - hits, workshop.limit(own, task.attribute)
    return _outlook(task, pool, needed, limit, own.rating("gremlins"))


def _odds_table(odds: tuple[Outlook, ...]) -> Iterator[str]:
    def usually(one: Outlook) -> str:
        if not (one.usual_rolls and one.usual_minutes):
            return "out of reach"
        return f"{counted(one.usual_rolls, 'roll')}, {say_span(one.usual_minutes)}"

    rows = (
        (str(one.pool), _percent(one.finish), _percent(one.critical_glitch), usually(one))
        for one in odds
    )
    return columns(rows, ("Dice", "Finishes", "Critical glitch", "Usually takes"), range(3))


def _percent(chance: float) -> str:
    return percent(chance or 0)


@click.command()
@click.argument("job", type=choice(TAKES))
@click.argument("item", default="")
@click.option("--by", "name", metavar="NAME", help="With that crafter's dice, plans and gear.")
@click.option("--pool", type=click.IntRange(1, 50), help="The odds for this many dice in all.")
@click.option("--limit", type=click.IntRange(1, 200), help="The limit on those dice.")
@reporting
@listed_job_options(*SOME_JOBS)
def quote(
    view: View, job: Job, item: str, name: str | None, pool: int | None, limit: int | None,
    asked: dict[str, Any],
) -> Page:  # fmt: skip
    """A job's threshold, interval and cost, and the exact odds of finishing it.

    \b
    nuyen craft quote build --availability 9R --price 205750 --cost half
    nuyen craft quote repair --price 16000 --damage 50 --faster 2 --by Harry
    """
    from nuyen.ledger.crafting.orders import pool_of, prepare
    from nuyen.ledger.cup import Dice
    from nuyen.ledger.limits import check_limits

    if name and (pool or limit):
        raise click.UsageError("Give --by, or --pool and --limit, not both.")
    idle = [option for option in SOME_JOBS if option in asked and option not in TAKES[job]]
    used = {option: held for option, held in asked.items() if option not in idle}
    who, shop, paper = own_books(view.state, name) if name else "", workshop_of(asked), Dice("", 0)
    order = priced_order(view.state, who, job, item, used)
    check_limits(order)
    check_limits(shop)
    task, terms, _ = prepare(view.state, paper, who, item, order, shop)
    if not terms.threshold:
        odds, about = [], "No test is needed: the plans are free, and there at once."
    elif who:
        odds = [_own_outlook(view, who, task, terms.threshold)]
        made_of = ", ".join(f"{why} {dice}" for why, dice in pool_of(view.state, who, task))
        about = f"{view.name(who)} rolls {made_of}{_design_cap(task)}."
    else:
        odds = [_outlook(task, n, terms.threshold, limit, 0) for n in ([pool] if pool else _POOLS)]
        limited = f"a limit of {limit}" if limit else "no limit"
        about = f"By the whole pool, modifiers included, with {limited}; --by NAME uses a sheet."
    base = task.blueprint.base_threshold
    found = Quote(job, base, terms.threshold, terms.interval, terms.cost, tuple(filter(None, odds)))
    text = [
        Heading(f"{job.capitalize()}: {item or 'an item'} ({_say_blueprint(task.blueprint)})"),
        *indented(line for one in paper.workings for line in working_lines(view, one)),
        *(Faint(f"  --{option} has no bearing on this job.") for option in idle),
        "",
        about,
        *indented(_odds_table(found.odds)),
    ]
    return card(view, found, text)


def _design_cap(task: Task) -> str:
    share = 100 * task.design_hits // task.design_threshold
    return f", towards the {share}% prototype that the design allows" * (share < 100)


def _say_blueprint(item: Blueprint) -> str:
    return f"Availability {item.availability}, {yen(item.price)}"


@click.command("list")
@click.argument("name", required=False)
@reporting
def list_projects(view: View, name: str | None) -> Page:
    """The open projects.

    \b
    nuyen craft list
    """
    return projects_page(view, view.state.all(Project, name and own_books(view.state, name)))


@click.command()
@click.argument("name")
@reporting
def show(view: View, name: str) -> Page:
    """A crafter's projects with their odds from here, plans and prototypes.

    \b
    nuyen craft show Harry
    """
    from nuyen.ledger.crafting.workshop import lessons

    who = own_books(view.state, name)
    projects = view.state.all(Project, who)
    odds = {
        one.item: outlook
        for one in projects
        if (outlook := _own_outlook(view, who, one.task, one.threshold, one.hits, one.rolls))
    }
    plans = tuple(
        PlansRow(
            one.item, one.blueprint.base_threshold, one.blueprint.price,
            100 * one.hits // one.threshold,
        )
        for one in view.state.all(Plans, who)
    )  # fmt: skip
    prototypes = tuple(
        PrototypeRow(one.item, one.percent, one.glitch_marks, one.base_threshold, lessons(one))
        for one in view.state.all(Prototype, who)
    )
    bench = Bench(who, tuple(project_row(view, one) for one in projects), odds, plans, prototypes)
    lines = or_else(_bench_lines(bench, projects), "Nothing in hand.")
    return card(view, bench, [Heading(f"{view.name(who)}'s workshop"), *indented(lines)])


def _bench_lines(bench: Bench, projects: list[Project]) -> Iterator[str]:
    for one in projects:
        when = f"next roll {say_moment(one.next_roll)}" if one.paused is None else "paused"
        doing = DOING[one.task.job].capitalize()
        yield f"{doing} {one.item}: {one.hits} of {one.threshold} hits, {when}"
        if odds := bench.odds.get(one.item):
            dice = counted(odds.pool, "die", "dice")
            yield f"  {dice} now, {_percent(odds.finish)} to finish{_design_cap(one.task)}"
    for plans in bench.plans:
        partial = f", {plans.percent}% complete" * (plans.percent < 100)
        figures = f"base threshold {plans.base_threshold}, {yen(plans.price)}"
        yield f"Plans for {plans.item}: {figures}{partial}"
    for made in bench.prototypes:
        yield (
            f"Prototype of {made.item} ({made.percent}%): "
            f"{counted(made.glitch_marks, 'glitch mark')}, {made.base_threshold} to a die, "
            f"{made.bonus_dice:+} on the next attempt"
        )
