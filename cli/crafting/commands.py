"""craft: the commands that record."""

from typing import TYPE_CHECKING, Any

import click

from nuyen.events import crafting
from nuyen.events.dice import Effort
from nuyen.events.fact import Intent
from nuyen.events.money import Purse
from nuyen.projections.crafting import Project, project
from nuyen.projections.people import character

from ..gear.catalogue import catalogue_option
from ..gear.params import listed_figures
from ..options import recording, writing
from ..params import effort_option, glitch_option, purse_option
from . import reports
from .params import (
    BENCH,
    ITEM,
    TAKES,
    job_options,
    listed_job_options,
    options,
    priced_order,
    workshop_of,
)

if TYPE_CHECKING:
    from nuyen.ledger.command import Command

Asked = dict[str, Any]


@click.group(commands=[reports.quote, reports.list_projects, reports.show])
def craft() -> None:
    """Repair, build and invent, roll by roll."""


def _start(
    command: "Command", job: crafting.Job, name: str, item: str, asked: Asked, **more: Any
) -> None:
    then = command.view().at(command.options.replace or command.options.on or None)
    order = priced_order(then.state, character(command.state, name).id, job, item, asked)
    command.record(crafting.StartProject(name, item, order, workshop_of(asked), **more))


def _meant(command: "Command", name: str, item: str) -> str:
    """Names the only project outright, so that back-dating a second leaves the entry clear."""
    if item or command.options.on or command.options.replace:
        return item
    return project(command.state, character(command.state, name).id).item


@craft.command()
@click.argument("name")
@click.argument("item")
@writing
@listed_job_options()
def schematics(command: "Command", name: str, item: str, asked: Asked) -> None:
    """Start a search for an item's plans. Common ones are found at once.

    \b
    nuyen craft schematics Harry "Novatech Navigator" --availability 9R --price 205750 --faster 1
    """
    _start(command, "schematics", name, item, asked)


@craft.command()
@click.argument("name")
@click.argument("item")
@catalogue_option
@recording
@options(*ITEM, "rating")
def learn(name: str, item: str, asked: Asked) -> Intent:
    """Record schematics that came out of play, such as a run's loot.

    \b
    nuyen craft learn Harry "Ares Alpha" --availability 11F --price 2650
    """
    figures = listed_figures(item, *map(asked.get, ("availability", "price", "rating")))
    return crafting.GetPlans(name, item, *figures, asked.get("base_threshold"))


@craft.command()
@click.argument("name")
@click.argument("item")
@click.option("--from", "original", required=True, metavar="ITEM", help="The item to improve on.")
@writing
@job_options()
def improve(command: "Command", name: str, item: str, original: str, asked: Asked) -> None:
    """Start designing a changed item, from the schematics of the original.

    \b
    nuyen craft improve Harry "Slim jammer" --from Jammer --availability 7R --price 900
    """
    _start(command, "improve", name, item, asked, original=original)


@craft.command()
@click.argument("name")
@click.argument("item")
@writing
@job_options()
def invent(command: "Command", name: str, item: str, asked: Asked) -> None:
    """Start designing something new, with the figures that you give it.

    \b
    nuyen craft invent Harry "Robot butler" --availability 12 --price 40k
    """
    _start(command, "invent", name, item, asked)


@craft.command()
@click.argument("name")
@click.argument("item")
@writing
@listed_job_options(*TAKES["build"])
@purse_option
def build(command: "Command", name: str, item: str, asked: Asked, purse: Purse) -> None:
    """Pay for the materials and start building. Plans supply the figures.

    \b
    nuyen craft build Harry "Ares Predator V" --availability 5R --price 725 --cost double
    """
    _start(command, "build", name, item, asked, purse=purse)


@craft.command()
@click.argument("name")
@click.argument("item")
@writing
@listed_job_options(*TAKES["repair"])
@purse_option
def repair(command: "Command", name: str, item: str, asked: Asked, purse: Purse) -> None:
    """Pay for the parts and start a repair. The inventory supplies the figures.

    \b
    nuyen craft repair Harry "Ford Americar" --price 16000 --damage 50 --faster 2
    """
    _start(command, "repair", name, item, asked, purse=purse)


@craft.command()
@click.argument("name")
@click.argument("item")
@writing
@listed_job_options(*TAKES["tinker"])
def tinker(command: "Command", name: str, item: str, asked: Asked) -> None:
    """Start fitting upgrades that are already at hand.

    \b
    nuyen craft tinker Harry "Armor vest" --availability 4 --price 500 --part 6=250
    """
    _start(command, "tinker", name, item, asked)


@craft.command()
@click.argument("name")
@click.argument("item", default="")
@click.option("--wait", is_flag=True, help="Move the clock to the roll, if it is not yet due.")
@click.option("--all", "every", is_flag=True, help="Every roll due; with --wait, to the end.")
@click.option("--helper", "helpers", multiple=True, metavar="NAME", help="Rolls as teamwork.")
@glitch_option
@writing
@effort_option
def roll(
    command: "Command", name: str, item: str, wait: bool, every: bool, helpers: tuple[str, ...],
    glitch_costs: bool, effort: Effort,
) -> None:  # fmt: skip
    """Make a project's next roll, once its interval has passed.

    \b
    nuyen craft roll Harry Jammer --wait
    """
    from nuyen.ledger.month_end import advance

    intent = crafting.Work(name, _meant(command, name, item), effort, helpers, glitch_costs)
    if not (wait or every):
        command.record(intent)
        return
    if command.options.on or command.options.replace:
        raise click.UsageError("--wait and --all work from now, without --on or --replace.")
    job: Project | None = project(command.state, character(command.state, name).id, item)
    first = True
    while job and (first or (every and not command.uncertain)):
        if wait and job.paused is None and job.next_roll > command.now:
            advance(command, job.next_roll)
        # A month end can stop the clock short, and what it brought must still be recorded.
        if job.next_roll > command.now and job.paused is None and (wait or not first):
            break
        command.record(intent if first else intent.but(effort=effort.but(edge="")))
        job, first = command.state.get(Project, job.who, job.item), False


@craft.command()
@click.argument("name")
@click.argument("item", default="")
@writing
def pause(command: "Command", name: str, item: str) -> None:
    """Set a project aside. Its clock stops, and nothing is lost.

    \b
    nuyen craft pause Harry Jammer
    """
    command.record(crafting.Pause(name, _meant(command, name, item)))


@craft.command()
@click.argument("name")
@click.argument("item", default="")
@writing
def resume(command: "Command", name: str, item: str) -> None:
    """Take up a paused project again.

    \b
    nuyen craft pause Harry Jammer
    nuyen craft resume Harry Jammer
    """
    command.record(crafting.Pause(name, _meant(command, name, item), paused=False))


@craft.command()
@click.argument("name")
@click.argument("item", default="")
@click.option("--scrap", is_flag=True, help="It leaves no prototype and no partial design.")
@writing
def stop(command: "Command", name: str, item: str, scrap: bool) -> None:
    """End a project short of its threshold. A build leaves a prototype.

    \b
    nuyen craft stop Harry Jammer
    """
    command.record(crafting.Stop(name, _meant(command, name, item), prototype=not scrap))


@craft.command()
@click.argument("name")
@click.argument("item")
@click.option("--boxes", type=int, required=True, help="Boxes of Matrix damage.")
@click.option("--halve", type=int, default=0, help="Hits spent on halving the time first.")
@recording
@options(*BENCH)
@effort_option
def matrix(name: str, item: str, boxes: int, halve: int, asked: Asked, effort: Effort) -> Intent:
    """Repair Matrix damage: each hit removes a box or halves the hour.

    \b
    nuyen craft matrix Harry Commlink --boxes 3
    """
    return crafting.RepairMatrix(name, item, boxes, halve, workshop_of(asked), effort)


@craft.command()
@click.argument("name")
@click.argument("item")
@click.argument("pool", type=int)
@click.option("--limit", type=int, help="The test's limit.")
@click.option("--threshold", type=int, help="The hits needed.")
@click.option("--maker", default="", metavar="NAME", help="Who built it, if not the wielder.")
@click.option("--unseen", is_flag=True, help="The maker does not learn what happened.")
@recording
@effort_option
def use(
    name: str, item: str, pool: int, limit: int | None, threshold: int | None, maker: str,
    unseen: bool, effort: Effort,
) -> Intent:  # fmt: skip
    """Roll a test with a prototype: one more Gremlins, and a mark for a glitch.

    \b
    nuyen craft use Harry Taser 8 --limit 5
    """
    return crafting.UsePrototype(name, item, pool, limit, threshold, maker, not unseen, effort)


@craft.command()
@click.argument("name")
@click.argument("item")
@click.option("--marks", type=int, default=1, help="How many glitches.")
@recording
def glitch(name: str, item: str, marks: int) -> Intent:
    """Mark glitches of a prototype that its maker saw or was told about.

    \b
    nuyen craft glitch Harry Taser --marks 2
    """
    return crafting.MarkGlitches(name, item, marks)
