"""The campaign as a whole: its start, its clock, its house rules and the GM's rulings."""

from typing import Annotated

from .fact import SECRET, Event, Intent, Moment, Name


class Start(Intent, kind="game.start", public=True):
    title: str
    seed: Annotated[str, SECRET] = ""


class Advance(Intent, kind="game.advance", public=True):
    """Moves the clock by being dated `to`."""

    to: Moment


class SetRule(Intent, kind="game.rule", public=True):
    name: str
    value: str


class SetFigure(Intent, kind="game.ruling"):
    """The GM sets a figure outright. `of` picks among several, such as the chips of one contact."""

    owner: str
    figure: str
    value: str
    of: str = ""


class Started(Event, kind="game.started"):
    title: str
    seed: Annotated[str, SECRET] = ""


class RuleSet(Event, kind="game.rule-set"):
    name: str
    value: str


class FigureSet(Event, kind="game.figure-set"):
    subject: str
    figure: str
    key: tuple[str, ...]
    value: bool | int | str
    characters: tuple[Name, ...]  # whose figure it is; with none it is the whole table's
    hidden: bool

    def is_secret(self) -> bool:
        return self.hidden

    def is_public(self) -> bool:
        return not self.characters
