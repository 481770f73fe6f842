"""Crafting in words."""

from nuyen.events import crafting
from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment, say_span
from nuyen.events.entry import Entry
from nuyen.events.money import Paid
from nuyen.projections.crafting import DOING

from ..money.wording import mix
from ..rolls import say_result
from ..wording import counted, headlines, in_headline, tells

_ENDINGS = {"finished": "reaches the design's limit", "out-of-dice": "runs out of dice"}


def _so_far(hits: int, threshold: int) -> str:
    return f"{hits} of {counted(threshold, 'hit')}"


@headlines
def start(intent: crafting.StartProject, entry: Entry) -> str:
    if (event := entry.find(crafting.ProjectStarted)) is None:
        return f"{intent.who} has plans for {intent.item} at once: no test is needed"
    materials = f", {mix(entry.every(Paid))} in materials" * bool(entry.every(Paid))
    return (
        f"{event.who} starts {DOING[event.task.job]} {event.item}: threshold {event.threshold}, "
        f"{say_span(event.task.interval)} a roll{materials}"
    )


def _outcome(entry: Entry) -> str:
    end, prototype = entry.find(crafting.ProjectEnded), entry.find(crafting.PrototypeMade)
    plans = entry.find(crafting.PlansGained)
    left = ""
    if prototype:
        left = f"; it leaves a {prototype.percent}% prototype worth {yen(prototype.worth)}"
    elif plans and plans.hits < plans.threshold:
        left = "; it leaves a partial design"
    return _ending(end) + left if end else ""


@headlines
def work(intent: crafting.Work, entry: Entry) -> str:
    event, roll = entry.find(crafting.Worked), entry.roll("craft")
    if event is None:  # as a helper's player sees it
        return f"{intent.who} works on {intent.item or 'a project'}, with help"
    glitch = ", with a glitch" if roll and roll.mishap == "glitch" else ""
    so_far = _so_far(event.total, event.threshold)
    return (_outcome(entry) or f"{event.who} works on {event.item}: {so_far}") + glitch


@headlines
def stop(intent: crafting.Stop, entry: Entry) -> str:
    return _outcome(entry)


@headlines
def pause(intent: crafting.Pause, entry: Entry) -> str:
    lines = *map(paused, entry.every(crafting.Paused)), *map(resumed, entry.every(crafting.Resumed))
    return "".join(lines)


@headlines
def get_plans(intent: crafting.GetPlans, entry: Entry) -> str:
    return f"{intent.who} comes by schematics for {intent.item}"


@headlines
def repair_matrix(intent: crafting.RepairMatrix, entry: Entry) -> str:
    return "".join(map(matrix_repaired, entry.every(crafting.MatrixRepaired)))


@headlines
def use(intent: crafting.UsePrototype, entry: Entry) -> str:
    noted = "".join(f"; {event.who} notes it" for event in entry.every(crafting.GlitchesMarked))
    result = "".join(map(say_result, entry.rolls))
    return f"{intent.who} uses the prototype of {intent.item}: {result}{noted}"


@headlines
def mark(intent: crafting.MarkGlitches, entry: Entry) -> str:
    return "".join(map(glitches_marked, entry.every(crafting.GlitchesMarked)))


@tells
def started(event: crafting.ProjectStarted) -> str:
    task = event.task
    extras = "".join(f", {reason} {dice:+}" for reason, dice in task.modifiers)
    partial = task.design_hits < task.design_threshold
    cap = f"; the design allows {100 * task.design_hits // task.design_threshold}%" * partial
    return f"rolls {task.skill.capitalize()} + {task.attribute.capitalize()}{extras}{cap}"


@tells
def paused(event: crafting.Paused) -> str:
    return f"{event.who} sets {event.item} aside"


@tells
def resumed(event: crafting.Resumed) -> str:
    return f"{event.who} takes up {event.item} again; next roll {say_moment(event.next_roll)}"


@tells
def ended(event: crafting.ProjectEnded) -> str:
    return ""  # the headline tells it


def _ending(event: crafting.ProjectEnded) -> str:
    doing, so_far = f"{DOING[event.job]} {event.item}", _so_far(event.hits, event.threshold)
    if event.ending == "critical-glitch":
        return f"{event.who} loses everything to a critical glitch while {doing}"
    if event.hits >= event.threshold:
        return f"{event.who} finishes {doing}"
    if event.ending == "stopped":
        return f"{event.who} stops {doing} at {so_far}"
    return f"{event.who} {_ENDINGS[event.ending]} while {doing}, at {so_far}"


@tells
def plans_gained(event: crafting.PlansGained) -> str:
    if event.hits < event.threshold:
        return f"a build from it can reach {100 * event.hits // event.threshold}%"
    return f"{event.who} has plans for {event.item}"


@tells
def prototype_made(event: crafting.PrototypeMade) -> str:
    return f"the prototype has {event.percent}% of the stats, and adds Gremlins 1"


@tells
def glitches_marked(event: crafting.GlitchesMarked) -> str:
    if event.marks < 0:
        return f"{counted(-event.marks, 'glitch mark')} from the prototype go into this attempt"
    glitches = counted(event.marks, "glitch", "glitches")
    return f"{event.who} notes {glitches} of the prototype of {event.item}"


@tells
def matrix_repaired(event: crafting.MatrixRepaired) -> str:
    if event.bricked:
        return f"{event.who} bricks {event.item} for good"
    return (
        f"{event.who} repairs {counted(event.boxes, 'box', 'boxes')} of Matrix damage on "
        f"{event.item} in {say_span(event.time)}; {event.left or 'none'} left"
    )


in_headline(crafting.Worked)
