"""statement and recap: what goes to the players.

Both are read from the players' own tables, whoever asks, so they cannot hold a secret.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial, wraps
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

import click

from nuyen.events.amounts import yen
from nuyen.events.calendar import iso, month_of, month_start
from nuyen.events.entry import Entry, place, time_at
from nuyen.events.fact import Moment, folded
from nuyen.events.game import Advance
from nuyen.events.money import Hidden
from nuyen.events.refusal import Refusal
from nuyen.projections import money
from nuyen.projections.game import Game
from nuyen.projections.people import Party, characters
from nuyen.projections.state import State
from nuyen.projections.view import View

from ..game.screen import status_sections as screen_sections
from ..money.commands import register_row
from ..options import format_option, session, view_options
from ..output import Page, plain, plain_data, print_page
from ..terminal import Heading, columns, indented
from ..wording import headline, under_names
from .markdown import Aligned, Item, markdown

T = TypeVar("T")
_markdown_option = click.option("--markdown", "chat", is_flag=True, help="To paste into a chat.")


class Reader(NamedTuple):
    """The options that every report takes."""

    at: str | None
    known_at: int | None
    player: str | None

    def read(self, report: Callable[[View], T]) -> T:
        if (script := session().script) is None:
            return session().campaign.read(report, *self)
        answers: list[T] = []

        def keep(view: View) -> Page:
            answers.append(report(view))
            return Page((), ())

        script.report(keep, *self)
        return answers[0]

    def as_players(
        self,
        name: str | None,
        first: str | None,
        last: str | None,
        report: Callable[[View, int], T],
    ) -> list[T]:
        """A report for one player or for each, given the first place of the span, or 0."""

        # The GM may bound the span with entries that the player never saw.
        def span(view: View) -> tuple[list[str], int, int]:
            start, until = view.places(first)[0] if first else 0, view.at(last).until
            if start > until:
                raise Refusal(f"The span ends before {first}.", "give an earlier start.")
            everyone = [found.id for found in characters(view.state)]
            return [money.own_books(view.state, name)] if name else everyone, start, until

        def own(view: View) -> list[T]:
            view = View(view.db, view.viewer, until)
            return [report(view, start)] if view.state.get(Party, view.viewer or "") else []

        players, start, until = self.read(span)
        found = [one for who in players for one in Reader(None, self.known_at, who).read(own)]
        if name and not found:
            raise Refusal(f"No player knows of {name} by then.", "`reveal` the entry adding them.")
        return found


def handout(report: Callable[..., Page]) -> Callable[..., None]:
    """Like `@reporting`, for a report that opens its own views."""

    @view_options
    @format_option
    @wraps(report)
    def run(at: Any, known_at: Any, player: Any, format: str, chat: bool, **params: Any) -> None:
        if chat and format != "table":
            raise click.UsageError("Give --markdown or --format, not both.")
        page = report(Reader(at, known_at, player), chat, **params)
        page = page._replace(text=markdown(page.text)) if chat else page
        if script := session().script:
            script.text += page.text
        else:
            print_page(None, page, format)

    return run


@click.command()
@click.argument("name", required=False)
@click.option(
    "--since", "--from", metavar="N|DATE", help="Start there, with the balance brought forward."
)
@click.option("--all", "everyone", is_flag=True, help="One for each character, as without NAME.")
@_markdown_option
@handout
def statement(
    reader: Reader, chat: bool, name: str | None, since: str | None, everyone: bool
) -> Page:
    """A character's books, for handing to their player. Never holds a secret.

    \b
    nuyen statement Diane --since 2055-01-01
    nuyen statement --all --markdown
    """
    if name and everyone:
        raise click.UsageError("Give a name or --all, not both.")
    pages = reader.as_players(name, since, None, lambda view, start: _statement(view, start, chat))
    text = [line for _, lines in pages for line in ("", "", *lines)][2:] or ["No characters yet."]
    header = ("name", "since", "until", "opening", "closing", "movements")
    return Page(pages[0][0] if name else [data for data, _ in pages], text, header)


def _statement(view: View, start: int, chat: bool) -> tuple[dict[str, Any], list[str]]:
    who, began = view.viewer or "", max(time_at(start), view.state.need(Game).start)
    opening = money.balance(State(view.db, max(start - 1, 0), who), who)
    rows = list(money.movements(opening, view.entries(who, start=start, corrections=False)))
    closing, ended = money.balance(view.state, who), max(view.now, began)
    sections = [(key, page) for key, page in screen_sections(view) if key != "balances"]
    standing = {key: plain_data(view, page) for key, page in sections}
    data = {
        "name": view.name(who),
        "since": iso(began),
        "until": iso(ended),
        "opening": plain(view, opening),
        "movements": plain(view, rows),
        "closing": plain(view, closing),
    }
    title = f"{view.title}: statement for {view.name(who)}, {_span(began, ended)}"
    text: list[str] = [Heading(title), "", *_register(view, opening, rows, closing, chat)]
    for key, page in screen_sections(view):
        if key != "balances" and standing[key]:
            lines = map(Aligned, page.text) if chat else indented(page.text)
            text += ["", Heading(key.replace("_", " ").capitalize()), *lines]
    return data | {"standing": standing}, text


def _register(
    view: View, opening: money.Balance, rows: list[money.Movement], now: money.Balance, chat: bool
) -> Iterator[str]:
    cells = (register_row(view, opening.name, row) for row in rows)
    if chat:
        yield Item(f"Brought forward: {yen(opening.clean)} clean, {yen(opening.dirty)} dirty")
        for row, (entry, date, *_, what) in zip(rows, cells, strict=True):
            change = _changes(row.clean_change, row.dirty_change) or yen(row.amount)
            yield Item(f"{date}: {change}, {what} (entry {entry})")
        yield from ["", Heading(f"Balance: {yen(now.clean)} clean, {yen(now.dirty)} dirty")]
    else:
        first, last = (("", "", "", "", yen(b.clean), yen(b.dirty)) for b in (opening, now))
        table = [(*first, "brought forward"), *cells, (*last, Heading("balance"))]
        header = ("Entry", "Date", "Clean", "Dirty", "= Clean", "= Dirty", "What")
        yield from indented(columns(table, header, [0, 2, 3, 4, 5]))


def _changes(clean: int, dirty: int) -> str:
    moved = [(by, kind) for by, kind in ((clean, "clean"), (dirty, "dirty")) if by]
    return ", ".join(f"{'+' * (by > 0)}{yen(by)} {kind}" for by, kind in moved)


def _span(first: Moment, last: Moment) -> str:
    return " to ".join(dict.fromkeys(map(_day, (first, last))))


def _day(moment: Moment) -> str:
    return iso(moment).partition("T")[0]


class _Seen(NamedTuple):
    title: str
    name: str
    now: Moment


@click.command()
@click.argument("name", required=False)
@click.option("--from", "--since", "first", metavar="N|DATE", help="Else the start of last month.")
@click.option("--to", "last", metavar="N|DATE", help="Stop there.")
@_markdown_option
@handout
def recap(
    reader: Reader, chat: bool, name: str | None, first: str | None, last: str | None
) -> Page:
    """What happened in a span of play, for the table or one player. Never holds a secret.

    \b
    nuyen recap --from 2055-01-01 --markdown
    """
    pool: dict[int, Entry] = {}
    views = reader.as_players(name, first, last, partial(_seen, pool))
    start = 0 if first else _last_month(max((view.now for view in views), default=0))
    entries = [pool[at] for at in sorted(pool) if at >= start]
    data = (
        {"entry": e.number, "game_time": iso(e.time), "summary": headline(None, e), "note": e.note}
        for e in entries
    )
    text = _recap(views, entries, chat) if entries else ["Nothing happened."]
    return Page(data, text, ("entry", "game_time", "summary", "note"))


def _last_month(now: Moment) -> int:
    return place(month_start(max(month_of(now) - 1, 12)), 0) if now else 0


def _seen(pool: dict[int, Entry], view: View, start: int) -> _Seen:
    """Adds to the pool, in which each entry has every event that some player saw of it."""
    for entry in view.entries(start=start or _last_month(view.now), corrections=False):
        if isinstance(entry.intent, Hidden | Advance):
            continue
        entry = under_names(view, entry)
        if known := pool.get(entry.place):
            more = (event for event in entry.events if event not in known.events)
            entry = known.but(events=(*known.events, *more))
        pool[entry.place] = entry
    return _Seen(view.title, view.name(view.viewer or ""), view.now)


def _recap(views: list[_Seen], entries: list[Entry], chat: bool) -> Iterator[str]:
    def items(lines: Iterable[str]) -> Iterator[str]:
        return map(Item, lines) if chat else indented(lines)

    yield Heading(f"{views[0].title}: recap, {_span(entries[0].time, entries[-1].time)}")
    for day, own in groupby(entries, lambda entry: _day(entry.time)):
        yield from ["", Heading(day), *items(map(_line, own))]
    gains = []
    for name in sorted((view.name for view in views), key=folded):
        for last in list(money.movements(money.Balance(name, 0, 0), entries))[-1:]:
            gains.append(f"{name}: {_changes(last.clean, last.dirty) or 'even'}")
    if gains:
        yield from ["", Heading("Money, on balance"), *items(gains)]


def _line(entry: Entry) -> str:
    note = f' "{entry.note}"' if entry.note else ""
    return f"{headline(None, entry)}{note} (entry {entry.number})"
