"""Open projects, the plans that each crafter has, and what their prototypes have taught them."""

from collections.abc import Iterator
from typing import Annotated

from nuyen.events import crafting
from nuyen.events.crafting import Blueprint, Task
from nuyen.events.fact import Moment, Name
from nuyen.events.refusal import Refusal, Unknown

from .people import called
from .record import Due, Figure, Record, evolves, falls_due, only_told
from .state import State

DOING = {
    "schematics": "finding schematics for", "improve": "designing", "invent": "designing",
    "build": "building", "repair": "repairing", "tinker": "tinkering with",
}  # fmt: skip


class Project(Record, kind="crafting.project", key=("who", "item")):
    who: Name
    item: str
    task: Task
    entry: int  # the one that started it
    threshold: int
    next_roll: Annotated[Moment, Figure()]
    hits: Annotated[int, Figure()] = 0
    rolls: int = 0
    paused: Moment | None = None  # since when


class Plans(Record, kind="crafting.plans", key=("who", "item")):
    who: Name
    item: str
    blueprint: Blueprint
    hits: int
    threshold: int


class Prototype(Record, kind="crafting.prototype", key=("who", "item")):
    """Kept under the maker and the item that it was meant to be, wherever the thing itself goes."""

    who: Name
    item: str
    base_threshold: int
    percent: int
    glitch_marks: Annotated[int, Figure()] = 0


def project(state: State, who: str, item: str = "") -> Project:
    if item:
        return state.look_up(Project, "open project", who, item, hint="`craft list` shows them.")
    found = state.all(Project, who)
    if not found:
        raise Unknown(f"{called(state, who)} has no open project.", "`craft --help` starts one.")
    if len(found) > 1:
        items = " or ".join(one.item for one in found)
        raise Refusal(f"{called(state, who)} has {len(found)} projects.", f"name one: {items}.")
    return found[0]


@falls_due
def rolls_due(state: State) -> Iterator[Due]:
    for one in state.all(Project):
        what = f"{DOING[one.task.job]} {one.item}, {one.hits} of {one.threshold} hits"
        if one.paused is None:
            yield Due(one.next_roll, one.who, f"{what} (craft roll)")
        else:
            yield Due(None, one.who, f"{what}, paused (craft resume)")


@evolves
def started(state: State, event: crafting.ProjectStarted) -> None:
    first = state.now + event.task.interval
    state.put(Project(event.who, event.item, event.task, state.entry, event.threshold, first))


@evolves
def worked(state: State, event: crafting.Worked) -> None:
    old = state.need(Project, event.who, event.item)
    state.add(old, hits=event.hits, rolls=1, next_roll=old.task.interval)


@evolves
def paused(state: State, event: crafting.Paused) -> None:
    state.put(state.need(Project, event.who, event.item).but(paused=state.now))


@evolves
def resumed(state: State, event: crafting.Resumed) -> None:
    old = state.need(Project, event.who, event.item)
    state.put(old.but(paused=None, next_roll=event.next_roll))


@evolves
def ended(state: State, event: crafting.ProjectEnded) -> None:
    state.drop(state.need(Project, event.who, event.item))


@evolves
def plans_gained(state: State, event: crafting.PlansGained) -> None:
    state.put(Plans(event.who, event.item, event.blueprint, event.hits, event.threshold))


@evolves
def prototype_made(state: State, event: crafting.PrototypeMade) -> None:
    earlier = state.get(Prototype, event.who, event.item)
    marks = earlier.glitch_marks if earlier else 0
    state.put(Prototype(event.who, event.item, event.base_threshold, event.percent, marks))


@evolves
def glitches_marked(state: State, event: crafting.GlitchesMarked) -> None:
    state.add(state.need(Prototype, event.who, event.item), glitch_marks=event.marks)


only_told(crafting.MatrixRepaired)
