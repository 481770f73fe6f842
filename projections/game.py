"""The campaign's title, its house-rule settings, and month ends that were passed unrecorded."""

from collections.abc import Iterable, Iterator

from nuyen.events.calendar import month_end, say_month
from nuyen.events.fact import Moment, Month, Name, named
from nuyen.events.game import FigureSet, RuleSet, Started

from .record import Due, Record, evolves, falls_due, month_end_intents
from .state import State

SETTINGS: dict[str, "Setting"] = {}


class Game(Record, kind="game.game"):
    title: str
    seed: str
    start: Moment


class HouseRule(Record, kind="game.house-rule", key=("name",)):
    name: str
    value: str


class Missed(Record, kind="game.missed", key=("month", "who", "what")):
    month: Month
    who: Name
    what: str  # the kind of entry


class Setting:
    """A choice that the rules leave to the table, named SUBJECT.NAME. The first is the default."""

    def __init__(self, name: str, choices: tuple[str, ...], about: str) -> None:
        self.name, self.choices, self.about = name, choices, about
        SETTINGS[name] = self

    def of(self, state: State) -> str:
        rule = state.get(HouseRule, self.name)
        return rule.value if rule else self.choices[0]


@evolves
def started(state: State, event: Started) -> None:
    state.put(Game(event.title, event.seed, state.now))


@evolves
def rule_set(state: State, event: RuleSet) -> None:
    state.put(HouseRule(event.name, event.value))


@evolves
def figure_set(state: State, event: FigureSet) -> None:
    from .figures import apply_ruling

    apply_ruling(state, event)


def note_missed_months(state: State, months: Iterable[Month]) -> None:
    """Noted as the story passes them, so that `due` never has to search the past."""
    for month in months:
        state.begin(state.entry, month_end(month))
        for intent in month_end_intents(state, month):
            state.put(Missed(month, min(named(intent), default=""), intent.kind))


def say_missed(missed: Missed) -> str:
    what = missed.what.replace(".", " ").replace("-", " ")
    return f"{what} for {say_month(missed.month)} is not recorded"


@falls_due
def missed_months(state: State) -> Iterator[Due]:
    for missed in state.all(Missed):
        yield Due(month_end(missed.month), missed.who, f"{say_missed(missed)} (due --settle)")
