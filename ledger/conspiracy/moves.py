"""A conspiracy against the players: its Power, what each side finds out, and when."""

from typing import get_args

from nuyen.events import conspiracy as events
from nuyen.events.calendar import DAY, HOUR, WEEK
from nuyen.events.conspiracy import Check
from nuyen.events.entry import Line
from nuyen.events.fact import Moment
from nuyen.events.refusal import Refusal, Unknown, within
from nuyen.projections.conspiracy import Conspiracy, Lead, conspiracy
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import LARGEST_POOL
from ..rules import Events, decides
from .circle import member_name, text

UNITS = {"hours": HOUR, "days": DAY, "weeks": WEEK, "months": 30 * DAY}
WIDEST_MARGIN = 100
LOOSE_END = "a link between events that seemed unrelated"


def _margin(dice: Dice, check: Check, who: str, pool: Line, difficulty: Line) -> int:
    lines, needed = (pool, ("GM's modifier", check.modifier)), difficulty[1]
    if check.system == "sr5":
        roll = dice.sr5("roll", who, *lines, threshold=needed)
    elif check.system == "exalted":
        roll = dice.exalted("roll", who, *lines, difficulty=(needed := max(1, needed)))
    elif check.system == "fate":
        roll = dice.fate("roll", who, *lines, against=needed)
    else:
        roll = dice.open_ended("roll", who, *lines)
    return dice.work_out("margin", ("the roll", roll.result), (difficulty[0], -needed))


def _called_margin(check: Check, instead: int | None, option: str) -> int | None:
    if (check.margin is None) == (instead is None):
        raise Refusal(
            f"Give either {option} or --margin.",
            f"{option} rolls here; --margin takes a roll made at the table, negative if it failed.",
        )
    return check.margin and within("A margin", check.margin, -WIDEST_MARGIN, WIDEST_MARGIN)


def _found_out(state: State, dice: Dice, check: Check, margin: int) -> Moment:
    """Failure only delays: by a unit for each point of its margin."""
    short = max(0, -margin)
    delay = (
        f"failed by {short}, in {check.unit}" if short else "passed",
        short * UNITS[check.unit],
    )
    return state.now + dice.work_out("delay", delay, unit="span", at_least=0)


def _lead(state: State, plot: Conspiracy, number: int, *types: str) -> Lead:
    if (found := state.get(Lead, plot.name, number)) and found.type in types:
        return found
    raise Unknown(
        f"{plot.name} has no open {' or '.join(types)} {number}.", "`conspiracy show` lists them."
    )


@decides
def exert(intent: events.Exert, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    member, deed = member_name(plot, intent.member), text(intent.deed, "deed")
    power = plot.power if intent.power is None else within("Power", intent.power, 0, plot.power)
    if power == plot.power and member in plot.exerted:
        lesser = f"give --power {power - 1} or less, " * bool(power)
        raise Refusal(
            f"{member} has already used the full Power of {plot.name} in this story.",
            f"{lesser}let another member act, or begin a `conspiracy new-story`.",
        )
    yield events.Exerted(plot.name, member, power, full=power == plot.power)
    yield events.ClueLeft(plot.name, state.entry, intent.clue.strip() or f"traces of: {deed}")


@decides
def begin_story(intent: events.BeginStory, state: State, dice: Dice) -> Events:
    plots = [conspiracy(state, intent.conspiracy)] if intent.conspiracy else state.all(Conspiracy)
    yield from (events.StoryBegan(plot.name) for plot in plots if plot.exerted)


@decides
def notice(intent: events.Notice, state: State, dice: Dice) -> Events:
    plot, check = conspiracy(state, intent.conspiracy), intent.check
    action = text(intent.action, "action")
    if (margin := _called_margin(check, intent.difficulty, "--difficulty")) is None:
        care = ("difficulty", within("A difficulty", intent.difficulty or 0, 0, WIDEST_MARGIN))
        margin = _margin(dice, check, "", ("Connection", plot.connection), care)
    if (when := _found_out(state, dice, check, margin)) > state.now:
        yield events.Alarmed(plot.name, state.entry, action, when)


@decides
def investigate(intent: events.Investigate, state: State, dice: Dice) -> Events:
    plot, check = conspiracy(state, intent.conspiracy), intent.check
    if intent.clue is None:
        clue = next((one for one in state.all(Lead, plot.name) if one.when is None), None)
    else:
        clue = _lead(state, plot, intent.clue, "clue")
    if (margin := _called_margin(check, intent.pool, "--pool")) is None:
        pool = ("pool", within("A pool", intent.pool or 0, -8, LARGEST_POOL))
        margin = _margin(dice, check, intent.who, pool, ("Secrecy", plot.secrecy))
    when = _found_out(state, dice, check, margin)
    if clue is None:
        yield events.ClueLeft(plot.name, state.entry, LOOSE_END)
    if clue is None or clue.when is None or when < clue.when:
        yield events.ClueFound(plot.name, clue.number if clue else state.entry, intent.who, when)


@decides
def close(intent: events.CloseLead, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    yield events.LeadClosed(plot.name, _lead(state, plot, intent.number, "clue", "alarm").number)


@decides
def tell(intent: events.TellClue, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    clue = _lead(state, plot, intent.number, "clue")
    yield events.ClueTold(text(intent.text, "clue"))
    yield events.LeadClosed(plot.name, clue.number)


@decides
def reveal(intent: events.Reveal, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    some = tuple(dict.fromkeys(member_name(plot, name) for name in intent.members))
    parts = intent.parts if intent.parts or some else get_args(events.Part)
    yield events.Revealed(
        plot.name,
        secret_is=plot.secret_is if "secret" in parts else None,
        members=tuple(one.name for one in plot.members) if "members" in parts else some,
        all_members="members" in parts,
        traits=plot.traits if "traits" in parts else None,
        agendas=plot.agendas if "agendas" in parts else None,
    )
