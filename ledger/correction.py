"""What a GM can ask of the past. Each builds directives, and appends one correction entry."""

from collections.abc import Iterable, Sequence

from nuyen.events.calendar import say_moment
from nuyen.events.codec import pack
from nuyen.events.correction import (
    Correction,
    Directive,
    Overrule,
    Redo,
    Replace,
    Reroll,
    Rework,
    Undo,
)
from nuyen.events.entry import Entry, Given
from nuyen.events.fact import Intent
from nuyen.events.game import Advance
from nuyen.events.refusal import Refusal, Unknown, nearest
from nuyen.projections.game import Game
from nuyen.projections.state import State

from .command import Command, Dated
from .cup import edge_roll
from .limits import check_limits, check_text
from .rework import Reworking
from .rules import with_ids


def undo(command: Command, numbers: Iterable[int] = (), whole_command: bool = False) -> None:
    """Without numbers, this author's last live command."""
    view, targets = command.view(), set[int]()
    for number in numbers:
        entry = view.entry(number)
        if not entry.live:
            by = view.history(entry)[-1].correction
            raise Refusal(f"Entry {number} is already undone.", f"`undo {by}` brings it back.")
        if whole_command:
            targets.update(command.run_of("command", entry.command))
        elif isinstance(entry.intent, Advance):  # with the month ends that it brought
            targets.update(command.run_of("step", entry.step))
        else:
            targets.add(number)
    targets = targets or set(_last_command(command))
    if 1 in targets:
        hint = "entry 1, which starts the campaign, always stands."
        raise Refusal("There is nothing to undo.", hint)
    _correct(command, Undo, [Directive("void", tuple(sorted(targets)))])


def _last_command(command: Command) -> range:
    query = """SELECT command, step FROM entries WHERE author = ? AND live AND kind NOT IN (?, ?)
        ORDER BY number DESC LIMIT 1"""
    row = command.db.execute(query, (command.author, Undo.kind, Redo.kind)).fetchone()
    if row is None:
        raise Refusal(f"{command.author} has recorded nothing to undo.", "give an entry's number.")
    # Within a script, `undo` takes back a line; afterwards, the script.
    return (
        command.run_of("step", row[1])
        if row[0] == command.first
        else command.run_of("command", row[0])
    )


def redo(command: Command) -> None:
    query = """SELECT number, kind FROM entries WHERE author = ? AND kind != ?
        AND (live OR kind != ?) ORDER BY number DESC LIMIT 1"""
    row = command.view().db.execute(query, (command.author, Redo.kind, Undo.kind)).fetchone()
    if row is None or row[1] != Undo.kind:
        hint = "it works straight after an undo; later, `undo N` takes back the undo in entry N."
        raise Refusal("There is nothing to redo.", hint)
    _correct(command, Redo, [Directive("void", (row[0],))])


def reroll(command: Command, number: int, rolls: Sequence[str] = ()) -> None:
    """With the dice in the options, or else with newly generated ones."""
    entry = _target(command, number)
    if not entry.rolls:
        raise Refusal(f"Entry {number} has no roll.", f"`undo {number}` takes it back.")
    given = _take_offered(command, entry, rolls[0] if rolls else "")
    for name in rolls or ([] if given else [main_roll(entry)]):
        given.setdefault(name, Given(name, attempt=command.last + 1))
    names = [roll.name for roll in entry.rolls]
    for name in given.keys() - names - set(map(edge_roll, names)):
        hint = nearest(name, names, f"its rolls are: {', '.join(names)}.")
        raise Unknown(f"Entry {number} has no {name} roll.", hint)
    _correct(command, Reroll, [Directive("revise", (number,), tuple(given.values()))])


def overrule(command: Command, number: int, results: dict[str, int]) -> None:
    """Sets the results of rolls and workings, by name."""
    entry = _target(command, number)
    names = [*(roll.name for roll in entry.rolls), *(working.name for working in entry.workings)]
    for name in results.keys() - names:
        hint = f"it has: {', '.join(names)}." if names else "change it with --replace."
        raise Unknown(f"Entry {number} has no result called {name}.", nearest(name, names, hint))
    given = tuple(Given(name, result=result, ruling=True) for name, result in results.items())
    _correct(command, Overrule, [Directive("revise", (number,), given)])


def set_secret(command: Command, numbers: Iterable[int], secret: bool) -> None:
    directives = []
    for entry in (_target(command, number) for number in dict.fromkeys(numbers)):
        if entry.intent.is_secret():
            raise Refusal(f"Entry {entry.number} is of a kind that players never see.")
        if entry.secret == secret:
            raise Refusal(f"Entry {entry.number} is {'already' if secret else 'not'} secret.")
        directives.append(Directive("revise", (entry.number,), secret=secret))
    _correct(command, Replace, directives)


def reword(command: Command, number: int, note: str) -> None:
    check_text("note", note)
    _correct(command, Replace, [Directive("revise", (_target(command, number).number,), note=note)])


def replace(command: Command, intents: Sequence[Intent]) -> None:
    options = command.options
    entry = _target(command, options.replace)
    if len(intents) != 1 or intents[0].kind != entry.intent.kind:
        raise Refusal(
            f"Entry {entry.number} is a {entry.intent.kind}, and only one of those can replace it.",
            f"`undo {entry.number}`, then record the new one with --on.",
        )
    check_limits(intents[0])
    intent = with_ids(intents[0], State(command.db, entry.place - 1))
    directive = Directive(
        "revise", (entry.number,), tuple(_take_offered(command, entry).values()), pack(intent),
        secret=options.secret or None,
    )  # fmt: skip
    _correct(command, Replace, [directive])


def back_date(command: Command, items: Sequence[Dated]) -> None:
    if items[0].time < (start := command.state.need(Game).start):
        raise Refusal(
            f"{say_moment(items[0].time)} is before the campaign began.",
            f"its first day is {say_moment(start)}.",
        )
    _correct(command, Rework, [], items)


def main_roll(entry: Entry) -> str:
    return next((roll.name for roll in sorted(entry.rolls, key=lambda roll: roll.aside)), "")


def _take_offered(command: Command, entry: Entry, main: str = "") -> dict[str, Given]:
    pools = {roll.name: roll.pool for roll in entry.rolls}
    offered, command.offered = command.offered, []
    named = ((given.name or main or main_roll(entry), given) for given in offered)
    return {name: given.but(name=name, pool=pools.get(name, 0)) for name, given in named}


def _target(command: Command, number: int) -> Entry:
    entry = command.view().entry(number)
    if number == 1 or isinstance(entry.intent, Correction):
        what = "starts the campaign" if number == 1 else "is a correction"
        raise Refusal(f"Entry {number} {what}, and cannot be revised.", "`log` lists the entries.")
    if not entry.live:
        raise Refusal(f"Entry {number} is undone.", f"`show {number}` says by which entry.")
    return entry


def _correct(
    command: Command,
    verb: type[Correction],
    directives: list[Directive],
    news: Sequence[Dated] = (),
) -> None:
    if command.options.on and not news:
        raise Refusal("A correction leaves each entry in its place.", "leave out --on.")
    for directive in directives:
        for given in directive.given:
            check_limits(given.but(result=None, attempt=0))
    command.story.flush()
    work = Reworking(command)
    with command.tentatively() as before:
        directives = work.walk(directives, news)
    for row in command.rows[before:]:
        command.story.absorb(row.body)
    if directives or work.revisions:
        correction = command.draft(Dated(work.now, verb(tuple(directives)))).but(
            voided=tuple(work.voided),
            restored=tuple(work.restored),
            revisions=tuple(work.revisions),
        )
        body = command.append(correction)
        del work, correction  # the revisions, which may be large
        command.story.absorb(body)
    command.story.flush()
