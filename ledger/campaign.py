"""A campaign, open for reading and recording. The command line uses nothing else."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec import DecodeError

from nuyen.events.entry import Entry
from nuyen.events.fact import Intent, Moment
from nuyen.events.game import Start
from nuyen.events.refusal import Unknown, Unreadable
from nuyen.projections.people import character, find_party
from nuyen.projections.progress import track
from nuyen.projections.tables import read_mark, scratch_tables
from nuyen.projections.view import Point, View

from .cache import Cache, replayed
from .file_log import storage_refusal
from .log import Clash, chained, open_log

if TYPE_CHECKING:
    from .command import Command

T = TypeVar("T")
_CLASHES = 100  # each one means that another writer got through
NOBODY = ""  # a viewer who sees only what the whole table does


def default_author() -> str:
    names = (os.environ.get(name) for name in ("NUYEN_AUTHOR", "USER", "USERNAME", "LOGNAME"))
    return next(filter(None, names), "gm")


def viewer_id(gm: View, name: str, public: Callable[[], View]) -> str:
    """A mistyped name gets only such suggestions as the whole table may see."""
    found = find_party(gm.state, name)
    return found.id if found and found.character else character(public().state, name).id


class Campaign:
    def __init__(self, location: str | os.PathLike[str], author: str | None = None) -> None:
        self.log = open_log(os.fspath(location))
        self.author = author or default_author()
        self._caches: dict[str | None, Cache] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for cache in self._caches.values():
            cache.close()
        self.log.close()

    def create(self, title: str, start: Moment, seed: str | None = None) -> Self:
        from .command import Command, Dated

        with closing(scratch_tables()) as db:
            command = Command(db, self.log, self.author, dry_run=False)
            command.add(Dated(start, Start(title, os.urandom(16).hex() if seed is None else seed)))
        self.log.create(command.rows)
        return self

    def read(
        self,
        report: Callable[[View], T],
        at: Point | None = None,
        known_at: int | None = None,
        player: str | None = None,
    ) -> T:
        """Runs a report on one snapshot. It runs again if the read tables prove damaged."""

        def run() -> T:
            with self._view(known_at, player) as view:
                return report(view.at(at))

        return self._healing(run)

    def write(self, work: Callable[["Command"], T], dry_run: bool = False) -> T:
        """Appends all that `work` records, or nothing. It runs again after a clash."""
        from .command import Command

        def run() -> T:
            cache = self._cache(None)
            with self.log.turn(), cache.writing() as db:
                command = Command(db, self.log, self.author, dry_run)
                result = work(command)
                command.end_step()
                if dry_run or not command.rows:
                    cache.abandon(db)
                else:
                    self.log.append(command.rows)
                    cache.commit(db, command.rows[-1])
            return result

        for _ in range(_CLASHES):
            try:
                return self._healing(run)
            except Clash:
                continue
        return self._healing(run)

    def record(self, *intents: Intent, **options: Any) -> list[Entry]:
        """Takes the fields of `Options`, and returns the entries recorded."""
        from .command import Command

        return self.do(Command.record, *intents, **options)

    def do(self, action: Callable[..., object], *arguments: Any, **options: Any) -> list[Entry]:
        """Like `record`, for an action such as `correction.undo` or `month_end.advance`."""
        from .command import Options

        asked = Options(**options)
        asked = asked.but(request=repr((action.__name__, arguments, asked.but(dry_run=False))))

        def work(command: "Command") -> list[Entry]:
            if command.begin_step(asked):
                action(command, *arguments)
            return list(command.entries())

        return self.write(work, asked.dry_run)

    def rebuild(self) -> int:
        """Folds the log into new read tables, and returns the number of entries."""

        def run() -> int:
            with self._cache(None).writing(afresh=True) as db:
                db.commit()
                return read_mark(db).number

        entries = self._healing(run)
        self._cache(None).discard_players()
        return entries

    def backup(self, location: str) -> str:
        """Copies whole commands only, whoever else is writing. Returns the copy's name."""
        self.log.stamp()
        with closing(open_log(location)) as copy:
            copy.create(chained(track(self.log.rows(), "Copying")))
        return copy.name

    def _cache(self, viewer: str | None) -> Cache:
        return self._caches.setdefault(viewer, Cache(self.log, viewer))

    @contextmanager
    def _view(self, known_at: int | None, player: str | None) -> Iterator[View]:
        with ExitStack() as stack:

            def seen_by(viewer: str | None) -> View:
                return View(stack.enter_context(self._cache(viewer).reading()), viewer)

            view = seen_by(None)
            viewer = None if player is None else viewer_id(view, player, lambda: seen_by(NOBODY))
            last = read_mark(view.db).number
            if known_at is not None and (known_at < 1 or (known_at > last and viewer is None)):
                raise Unknown(f"There is no entry {known_at}.", "`log` lists the entries.")
            if known_at is not None and known_at < last:
                past = replayed(chained(self.log.rows()), known_at, viewer)
                yield View(stack.enter_context(closing(past)), viewer)
            else:
                yield view if viewer is None else seen_by(viewer)

    def _healing(self, run: Callable[[], T]) -> T:
        for last_try in (False, True):
            try:
                return run()
            except (sqlite3.DatabaseError, DecodeError, Unreadable) as error:
                if refusal := storage_refusal(error, f"the read tables of {self.log.name}"):
                    raise refusal from None
                if last_try:
                    raise
                for cache in self._caches.values():
                    cache.discard()
        raise AssertionError
