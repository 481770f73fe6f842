"""The whole story for the HTML report: what counts, what was undone, and the corrections."""

from collections.abc import Iterator
from heapq import merge

from .replay import Scene, replay
from .view import View

_ASIDES = """SELECT number FROM entries WHERE place <= ? AND live NOT NULL AND NOT (live AND story)
    ORDER BY place"""


def timeline(view: View) -> Iterator[Scene]:
    """In story order. Corrections and undone entries move no figure: the story has them in it."""
    asides = (
        Scene(view.entry(number), []) for (number,) in view.db.execute(_ASIDES, (view.until,))
    )
    return merge(replay(view), asides, key=lambda scene: scene.entry.place)
