"""The campaign's own entries in words."""

from nuyen.events.calendar import say_moment
from nuyen.events.entry import Entry
from nuyen.events.game import Advance, FigureSet, RuleSet, SetFigure, SetRule, Start, Started

from ..wording import headlines, in_headline, tells


@headlines
def start(intent: Start, entry: Entry) -> str:
    return f"{intent.title} begins"


@headlines
def advance(intent: Advance, entry: Entry) -> str:
    return f"The clock moves to {say_moment(intent.to)}"


@headlines
def set_rule(intent: SetRule, entry: Entry) -> str:
    return f"House rule: {intent.name} is {intent.value}"


@headlines
def set_figure(intent: SetFigure, entry: Entry) -> str:
    of = f" ({intent.of})" if intent.of else ""
    return f"GM's ruling: {intent.owner}'s {intent.figure.replace('-', ' ')}{of} is {intent.value}"


@tells
def rule_set(event: RuleSet) -> str:
    return f"{event.name} is {event.value} from now on"


@tells
def figure_set(event: FigureSet) -> str:
    return f"{event.figure.replace('-', ' ')} is set outright"


in_headline(Started)
