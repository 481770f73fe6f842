"""Moving the clock, and the entries that the month ends on the way bring."""

from nuyen.events.calendar import add_months, month_end, month_of, say_moment
from nuyen.events.entry import place
from nuyen.events.fact import Moment
from nuyen.events.game import Advance
from nuyen.events.refusal import Refusal
from nuyen.projections.game import Missed
from nuyen.projections.record import month_end_intents
from nuyen.projections.state import State

from .command import Command, Dated
from .limits import LONGEST_ADVANCE_YEARS


def advance(command: Command, to: Moment) -> None:
    """Stops early, on the first of a month, if a month end brings something that halts play."""
    now = command.now
    if command.options.on or command.options.replace:
        raise Refusal("The clock only moves on from now.", "to move it back, `undo` the advance.")
    if to <= now:
        hint = "to record something earlier, give it --on DATE."
        raise Refusal(f"It is already {say_moment(now)}.", hint)
    longest = 12 * LONGEST_ADVANCE_YEARS
    if month_of(to) - month_of(now) >= longest and to > add_months(now, longest):
        hint = f"one advance covers at most {LONGEST_ADVANCE_YEARS} years."
        raise Refusal(f"{say_moment(to)} is too far ahead.", hint)
    for month in range(month_of(now), month_of(to)):
        end, halted = month_end(month), False
        state = command.state
        state.now = end
        for intent in month_end_intents(state, month):
            entry = command.add(Dated(end, intent, automatic=True))
            halted |= any(event.halts for event in entry.events)
        if halted:
            to = end + 1
            break
    command.add(Dated(to, Advance(to)))


def settle(command: Command) -> None:
    """Records the month ends that the story has passed without."""
    for month in sorted({missed.month for missed in command.state.all(Missed)}):
        end = month_end(month)
        while True:  # one at a time, since each may change what the next owes
            state = State(command.view().db, place(end))
            state.now = end
            if (intent := next(month_end_intents(state, month), None)) is None:
                break
            command.insert([Dated(end, intent, automatic=True)])
