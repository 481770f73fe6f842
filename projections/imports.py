"""What an importer asks of the campaign.

Imported rows leave no record of their own. Only the next import wants to know of them, and it can
read them from the story, where an undone one is gone without further bookkeeping.
"""

from collections.abc import Iterator

from nuyen.events.entry import Entry, place, time_at
from nuyen.events.fact import Moment
from nuyen.events.imports import GAP, ImportPayment, NoteSheet

from .audit.legs import Leg, legs
from .record import Record
from .state import slot_of
from .telling import clock
from .view import View


def imported(view: View, who: str | None = None) -> Iterator[tuple[Entry, ImportPayment]]:
    """The live imported payments, in story order."""
    for entry in view.entries(who, kind=ImportPayment.kind):
        assert isinstance(entry.intent, ImportPayment)
        yield entry, entry.intent


def gaps(view: View, first_entry: int = 0) -> list[Leg]:
    return [leg for leg in legs(view, "purpose = ?", GAP) if leg.entry >= first_entry]


def exists_since(view: View, record: Record) -> Moment:
    """When a party joined or an account was opened. 0 for what was always there."""
    cls, owner, rest = slot_of(record.__class__, record.key)
    query = "SELECT min(place) FROM records WHERE kind = ? AND owner = ? AND rest = ?"
    return time_at(view.db.execute(query, (cls.kind, owner, rest)).fetchone()[0] or 0)


def after_the_rest(view: View, first: Moment, last: Moment) -> Moment:
    """The time, within a day, that follows whatever else happened on it."""
    return first if first > view.now else max(first, time_at(clock(view.db, place(last))))


def last_number(view: View) -> int:
    """How much of the log the GM's view reflects, whatever others have appended since."""
    return int(view.db.execute("SELECT max(number) FROM entries").fetchone()[0])


def last_seen(view: View, who: str) -> dict[str, dict[str, str]]:
    """What a character's file said when it was last imported, part by part."""
    seen: dict[str, dict[str, str]] = {}
    for entry in view.entries(who, kind=NoteSheet.kind):
        assert isinstance(entry.intent, NoteSheet)
        for part, key, value in entry.intent.lines:
            seen.setdefault(part, {})[key] = value
    return {part: {k: v for k, v in lines.items() if v} for part, lines in seen.items()}
