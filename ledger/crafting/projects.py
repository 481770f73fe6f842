"""Projects: starting one, its rolls, its pauses, and what it leaves when it ends."""

from fractions import Fraction
from math import ceil

from nuyen.events import crafting
from nuyen.events.calendar import say_moment, say_span
from nuyen.events.crafting import Ending, Task
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, Taken, within
from nuyen.projections.crafting import DOING, Plans, Project, Prototype, project
from nuyen.projections.people import called, sheet
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..limits import LARGEST_POOL, new_name
from ..money import spend
from ..rules import Events, decides
from . import inventory, workshop
from .orders import pool_of, prepare, size
from .terms import blueprint, is_common


def design_share(task: Task) -> Fraction:
    return Fraction(task.design_hits, task.design_threshold)


def goal(task: Task, threshold: int) -> int:
    """The hits at which there is nothing more to gain."""
    return ceil(threshold * design_share(task))


def _whole_plans(state: State, who: str, item: str) -> bool:
    plans = state.get(Plans, who, item)
    return plans is not None and plans.hits >= plans.threshold


def _check_start(intent: crafting.StartProject, state: State, item: str, task: Task) -> None:
    who, name = intent.who, called(state, intent.who)
    if running := state.get(Project, who, item):
        hint = "finish it with `craft roll`, or end it with `craft stop`."
        raise Taken(f"{name} is already {DOING[running.task.job]} {running.item}.", hint)
    if task.job not in workshop.HANDS_ON and _whole_plans(state, who, item):
        raise Refusal(f"{name} already has plans for {item}.", "go on to `craft build`.")
    get = "find them with `craft schematics`, or record them with `craft learn`."
    if task.job == "build" and not (state.get(Plans, who, item) or is_common(task.blueprint)):
        raise Refusal(f"{name} has no schematics for {item}.", get)
    if task.job == "improve" and not _whole_plans(state, who, intent.original):
        held = inventory.find(state, who, intent.original)
        if not (held and is_common(blueprint(held.availability, held.price))):
            raise Refusal(f"{name} has no schematics for {intent.original}.", get)


@decides
def start(intent: crafting.StartProject, state: State, dice: Dice) -> Events:
    who, item, order = intent.who, new_name(intent.item, "item's name"), intent.order
    if known := state.get(Plans, who, item):
        item = known.item
    task, terms, lessons = prepare(state, dice, who, item, order, intent.workshop)
    _check_start(intent, state, item, task)
    if not terms.threshold:
        yield crafting.PlansGained(who, item, task.blueprint)
        return
    if size(pool := pool_of(state, who, task)) <= 0:
        made_of = ", ".join(f"{reason} {value}" for reason, value in pool)
        raise Refusal(
            f"{called(state, who)} has no dice for this: {made_of}.",
            f"choose a --skill, or set {task.attribute} and {task.skill} with `character set`.",
        )
    within("The pool", size(pool), 1, LARGEST_POOL)
    for used in (*(part.item for part in order.parts), *(one.item for one in order.salvage)):
        if used:
            yield from inventory.use_up(state, who, used)
    purpose = f"materials for {item}"
    yield from spend(state, who, WORLD, terms.cost, purpose, intent.purse, "dirty-first")
    if lessons:
        taught = state.need(Prototype, who, item)
        kept = taught.glitch_marks % taught.base_threshold
        yield crafting.GlitchesMarked(who, item, kept - taught.glitch_marks)
    yield crafting.ProjectStarted(who, item, task, terms.threshold)


def _helpers(intent: crafting.Work, state: State, dice: Dice, task: Task) -> sr5.Help:
    if len({intent.who, *intent.helpers}) <= len(intent.helpers):
        raise Refusal("Someone is named twice.", "name each helper once, and not the crafter.")
    rolls = []
    for turn, helper in enumerate(intent.helpers, 1):
        own = sheet(state, helper)
        pool = sr5.skill_pool(own, task.skill, task.attribute)
        rolls.append(
            dice.sr5(
                f"helper-{turn}", helper, *pool, limit=workshop.limit(own, task.attribute),
                gremlins=own.rating("gremlins"), aside=True,
            )
        )  # fmt: skip
    return sr5.teamwork(rolls, sheet(state, intent.who).rating(task.skill))


@decides
def work(intent: crafting.Work, state: State, dice: Dice) -> Events:
    job = project(state, intent.who, intent.item)
    who, task, effort = job.who, job.task, intent.effort
    if job.paused is not None:
        raise Refusal(f"Work on {job.item} is paused.", "take it up again with `craft resume`.")
    if job.next_roll > state.now:
        raise Refusal(
            f"The next roll for {job.item} is {say_span(job.next_roll - state.now)} away, "
            f"at {say_moment(job.next_roll)}.",
            "`advance` the clock, or add --wait to move it there.",
        )
    if any(reason == "specialisation" for reason, _ in task.modifiers):
        effort = effort.but(specialised=False)
    pool = *pool_of(state, who, task), ("earlier rolls", -job.rolls)
    own = sheet(state, who)
    roll = yield from sr5.test(
        state, dice, "craft", who, *pool, limit=workshop.limit(own, task.attribute),
        effort=effort, help=_helpers(intent, state, dice, task),
    )  # fmt: skip
    total = sr5.running_total(dice, job.hits, roll, "setback" * intent.glitch_costs)
    yield crafting.Worked(who, job.item, total - job.hits, total, job.threshold)
    job = job.but(hits=total)
    without_edge = roll.pool - own.rating("edge") * (effort.edge == "push")
    if roll.mishap == "critical-glitch":
        yield from _end(state, job, "critical-glitch")
    elif total >= goal(task, job.threshold):
        yield from _end(state, job, "finished")
    elif max(size(pool), without_edge) <= 1:
        yield from _end(state, job, "out-of-dice")


def _end(state: State, job: Project, ending: Ending, prototype: bool = True) -> Events:
    who, item, task, made = job.who, job.item, job.task, job.task.blueprint
    yield crafting.ProjectEnded(who, item, task.job, ending, job.hits, job.threshold)
    share = min(Fraction(job.hits, job.threshold), design_share(task))
    if share == 1 and task.job == "build":
        yield from inventory.make(state, job, item, made.price)
    elif share == 1 and task.job not in workshop.HANDS_ON:
        yield crafting.PlansGained(who, item, made)
    elif not (share and prototype):
        return
    elif task.job == "build":
        percent, worth = max(1, int(100 * share)), int(task.outlay * share)
        yield crafting.PrototypeMade(who, item, made.base_threshold, percent, worth)
        yield from inventory.make(state, job, inventory.prototype_name(item, percent), worth)
    elif task.job in ("improve", "invent"):
        earlier = state.get(Plans, who, item)
        if not earlier or Fraction(earlier.hits, earlier.threshold) < share:
            yield crafting.PlansGained(who, item, made, job.hits, job.threshold)


@decides
def stop(intent: crafting.Stop, state: State, dice: Dice) -> Events:
    return _end(state, project(state, intent.who, intent.item), "stopped", intent.prototype)


@decides
def pause(intent: crafting.Pause, state: State, dice: Dice) -> Events:
    job = project(state, intent.who, intent.item)
    if intent.paused == (job.paused is not None):
        how = "already" if intent.paused else "not"
        raise Refusal(f"Work on {job.item} is {how} paused.", "`craft list` shows the projects.")
    if job.paused is None:
        yield crafting.Paused(job.who, job.item)
    else:
        yield crafting.Resumed(job.who, job.item, job.next_roll + state.now - job.paused)


@decides
def get_plans(intent: crafting.GetPlans, state: State, dice: Dice) -> Events:
    plans = blueprint(intent.availability, intent.price, intent.base_threshold)
    yield crafting.PlansGained(intent.who, new_name(intent.item, "item's name"), plans)
