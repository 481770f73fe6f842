"""Hiring and dismissing the people who work a fixer's hours."""

from nuyen.events.fixer import Dismiss, Dismissed, Hire, Hired, HoursSet, SetHours
from nuyen.events.refusal import Refusal, Taken, within
from nuyen.projections.fixer.network import hours_needed, most_quarters, whole_hours
from nuyen.projections.fixer.records import Worker, fixer
from nuyen.projections.people import called
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides
from ..traits import HIGHEST


def _worker(state: State, who: str, name: str) -> Worker:
    hint = "`fixer network NAME` lists them."
    return state.look_up(Worker, "worker", fixer(state, who).who, name, hint=hint)


def _check_hours(state: State, worker: Worker, hours: int | None) -> None:
    if hours is not None:
        most = whole_hours(most_quarters(worker, hours_needed(state, worker.who)))
        within(f"{worker.name}'s hours", hours, 0, most)


@decides
def hire(intent: Hire, state: State, dice: Dice) -> Events:
    who, name = fixer(state, intent.who).who, new_name(intent.worker, "worker's name")
    if state.get(Worker, who, name):
        hint = "to change their skills, dismiss them and hire them again."
        raise Taken(f"{name} already works for {called(state, who)}.", hint)
    enterprise = within("Private Enterprising", intent.private_enterprising, 0, HIGHEST)
    acquisition = within("Equipment Acquisition", intent.equipment_acquisition, 0, HIGHEST)
    if not enterprise and not acquisition:
        hint = "give --private-enterprising, --equipment-acquisition or both."
        raise Refusal(f"{name} has no skill that a fixer can use.", hint)
    yield Hired(who, name, enterprise, acquisition, intent.hours)
    _check_hours(state, _worker(state, who, name), intent.hours)


@decides
def set_hours(intent: SetHours, state: State, dice: Dice) -> Events:
    worker = _worker(state, intent.who, intent.worker)
    _check_hours(state, worker, intent.hours)
    yield HoursSet(worker.who, worker.name, intent.hours)


@decides
def dismiss(intent: Dismiss, state: State, dice: Dice) -> Events:
    yield Dismissed(intent.who, _worker(state, intent.who, intent.worker).name)
