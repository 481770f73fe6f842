"""What the page is given. It comes from one view alone, and templates/story.js reads it.

A long campaign says the same things over and over, so each text, figure and route of money is
listed once, and the entries refer to them by position.
"""

from collections.abc import Hashable, Iterator
from datetime import date
from typing import Any, TypeVar

from nuyen.events.calendar import DAY, say_moment
from nuyen.events.correction import Correction
from nuyen.events.entry import Entry
from nuyen.events.fact import marks
from nuyen.events.money import Paid
from nuyen.events.people import WORLD
from nuyen.projections.audit.legs import owner_of
from nuyen.projections.debts import Debt
from nuyen.projections.figures import Move
from nuyen.projections.fixer.tables import STATUSES
from nuyen.projections.people import Sheet, characters
from nuyen.projections.progress import track
from nuyen.projections.report import debt_spells, timeline
from nuyen.projections.telling import mentioned
from nuyen.projections.view import View

from ..entries import summary, working_out
from ..output import say
from ..rolls import roll_line
from ..terminal import printable
from ..wording import headline

K = TypeVar("K", bound=Hashable)
_EPOCH = date(1970, 1, 1).toordinal() * DAY  # from which a browser counts
_TAGS = ("undone", "secret", "kept", "correction")


class _Listed(dict[K, int]):
    """Gives each key its position, in the order first asked for."""

    def __missing__(self, key: K) -> int:
        return self.setdefault(key, len(self))


def content(view: View) -> dict[str, Any]:
    script = _Script(view)
    rows = [script.row(*scene) for scene in track(timeline(view), "Writing the report")]
    cast = [script.name(found.id) for found in characters(view.state, retired=True)]
    return {
        "title": printable(view.title),
        "reader": view.viewer and printable(view.name(view.viewer)),
        "until": say_moment(view.now),
        "cast": cast,
        "world": script.name(WORLD),
        "tags": _TAGS,
        "levels": list(STATUSES),
        "debts": [script.debt(*spell) for spell in debt_spells(view)],
        "rows": rows,
        "revised": script.revised,
        "changed": script.changed,
        "figures": list(script.figures),
        "routes": list(script.routes),
        "words": [printable(text) for text in script.words],
    }


class _Script:
    def __init__(self, view: View) -> None:
        self.view = view
        self.words: _Listed[str] = _Listed({"": 0})
        self.figures: _Listed[tuple[int, int, int, bool, bool]] = _Listed()
        self.routes: _Listed[tuple[int, int, bool, bool, int]] = _Listed()
        self.revised: dict[int, list[Any]] = {}  # an entry's earlier versions
        self.changed: dict[int, list[Any]] = {}  # what a correction did to each entry
        self._time = _EPOCH

    def name(self, who: str) -> int:
        return self.words[self.view.name(who)]

    def row(self, entry: Entry, moves: list[Move]) -> tuple[Any, ...]:
        view, words = self.view, self.words
        correction = isinstance(entry.intent, Correction)
        tags = (not entry.live, entry.secret or entry.intent.is_secret(), entry.kept, correction)
        if versions := list(self._versions(entry)):
            self.revised[entry.number] = versions
        if correction:
            self.changed[entry.number] = [*self._changes(entry.number)]
        passed, self._time = entry.time - self._time, entry.time
        return (
            entry.number,
            passed,
            sum(has << bit for bit, has in enumerate(tags)),
            words[headline(view, entry)],
            words[entry.note],
            [self.name(who) for who in sorted(mentioned(entry))],
            [words[line] for line in working_out(view, entry)],
            [part for move in moves for part in self._move(move)],
            [part for paid in entry.every(Paid) if entry.live for part in self._payment(paid)],
        )

    def debt(self, debt: Debt, first: int, until: int | None) -> tuple[int | None, ...]:
        due = None if debt.terms.due is None else debt.terms.due - _EPOCH
        return self.name(debt.debtor), self.name(debt.creditor), due, first, until, debt.owes

    def _move(self, move: Move) -> tuple[int, int | str | None]:
        """Counts and money stay numbers, to be charted."""
        words, value = self.words, move.after
        # A trait may share its name with a rule's figure, as reputation does.
        money, trait = "money" in move.marks, move.marks == marks(Sheet)["traits"]
        figure = words[move.owner], words[move.of], words[move.figure], money, trait
        if value is not None and (
            type(value) is not int or move.marks & {"moment", "month", "span"}
        ):
            value = printable(say(self.view, value, move.marks))
        return self.figures[figure], value

    def _payment(self, paid: Paid) -> tuple[int, int]:
        payer, payee = self.name(owner_of(paid.payer)), self.name(owner_of(paid.payee))
        route = payer, payee, paid.dirty, paid.arrives_dirty, self.words[paid.purpose]
        return self.routes[route], paid.amount

    def _versions(self, entry: Entry) -> Iterator[tuple[int, int, list[int], int]]:
        """The correction that ended each version, its summary, its dice and its headline."""
        for correction, version in self.view.history(entry):
            dice = [self.words[roll_line(roll)] for roll in version.rolls]
            whole, short = (self.words[tell(self.view, version)] for tell in (summary, headline))
            yield correction, whole, dice, short

    def _changes(self, correction: int) -> Iterator[tuple[int, int, int]]:
        for number in self.view.changed_by(correction):
            before, after = self.view.around(number, correction)
            was = summary(self.view, before) if before.live else "undone"
            now = summary(self.view, after) if after.live else "undone"
            yield number, self.words[was], self.words[now]
