"""The two kinds of command, and the options that every one of a kind takes.

Put `@reporting` or `@recording` directly above the function, below its own click decorators.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from nuyen.events.fact import Intent
from nuyen.events.refusal import Refusal
from nuyen.projections.view import View

from .output import FORMATS, Page, frozen, print_page
from .params import CHOSEN, DICE, ENTRY, HITS, choice
from .session import Session

if TYPE_CHECKING:
    from nuyen.ledger.command import Command, Options

Callback = Callable[..., Any]


def stacked(*options: Callable[[Callback], Callback]) -> Callable[[Callback], Callback]:
    def add(function: Callback) -> Callback:
        for option in reversed(options):
            function = option(function)
        # click lists them backward, and a command's own options should come first in its help.
        vars(function)["__click_params__"].sort(key=lambda one: not isinstance(one, SharedOption))
        return function

    return add


def _shared(*names: str, **settings: Any) -> Callable[[Callback], Callback]:
    return click.option(*names, cls=SharedOption, **settings)


class SharedOption(click.Option):
    """Lets the command reference list these once."""


format_option = _shared("--format", type=choice(FORMATS), default="table", help="How to print.")
view_options = stacked(
    _shared("--at", metavar="N|DATE", help="The story up to there, as corrected."),
    _shared("--known-at", type=ENTRY, metavar="N", help="What the log said as of entry N."),
    _shared("--as", "player", metavar="NAME", help="Only what that character's player may see."),
)
_record_options = stacked(
    _shared("--dice", type=DICE, multiple=True, help="Physical dice: 3,3,9 or police=1,2."),
    _shared("--hits", type=HITS, multiple=True, help="Hits as called: 4 or availability=2."),
    _shared("--note", default="", help="The reason, in your words."),
    _shared("--secret", is_flag=True, help="Hide it from players."),
    _shared("--on", metavar="DATE", default="", help="Back-date; later entries are decided again."),
    _shared("--replace", type=ENTRY, metavar="N", help="Revise entry N, keeping place and dice."),
    _shared("--dry-run", is_flag=True, help="Show what would happen, and record nothing."),
    _shared("--key", default="", help="For bots: a repeat with this key records nothing new."),
    _shared("--void", type=CHOSEN, multiple=True, help="Undo conflicting entries too."),
    _shared("--keep", type=CHOSEN, multiple=True, help="Keep conflicting entries as recorded."),
    _shared("--accept", type=CHOSEN, multiple=True, help="Decide them by today's rules."),
    format_option,
)


def session() -> Session:
    current: Session = click.get_current_context().obj
    return current


def reporting(report: Callable[..., Page]) -> Callback:
    """For `def name(view, ...) -> Page`."""

    @view_options
    @format_option
    @wraps(report)
    def run(at: Any, known_at: Any, player: Any, format: str, **params: Any) -> None:
        if script := session().script:
            script.report(lambda view: report(view, **params), at, known_at, player)
            return

        def show(view: View) -> None:
            print_page(view, report(view, **params), format)

        session().campaign.read(show, at, known_at, player)

    return run


def recording(ask: Callable[..., Intent | Iterable[Intent]]) -> Callback:
    """For `def name(...) -> Intent`, or several."""

    @wraps(ask)
    def act(command: "Command", /, **params: Any) -> None:
        asked = ask(**params)
        command.record(*([asked] if isinstance(asked, Intent) else asked))

    return writing(act)


def writing(act: Callable[..., Page | None]) -> Callback:
    """For `def name(command, ...)`, which records as it sees fit and may word its own answer."""

    @_record_options
    @wraps(act)
    def run(format: str, **params: Any) -> None:
        options = _take_options(params)

        def step(command: "Command", options: "Options", format: str) -> Page:
            from .receipt import receipt

            page = act(command, **params) if command.begin_step(options) else None
            command.end_step()
            return frozen(command.view(), page or receipt(command), format)

        if script := session().script:
            script.record(step, options)
        else:
            campaign = session().campaign
            page = campaign.write(lambda command: step(command, options, format), options.dry_run)
            print_page(None, page, format)

    return run


def _take_options(params: dict[str, Any]) -> "Options":
    from nuyen.ledger.command import Options

    dry_run = params.pop("dry_run")
    path = click.get_current_context().command_path.split()[1:]
    request = repr((path, sorted(item for item in params.items() if item[1] not in (None, (), ""))))
    given = (*params.pop("dice"), *params.pop("hits"))
    if len({one.name for one in given}) < len(given):
        raise Refusal("One roll was given twice.", "name the others, like --dice police=1,2.")
    if (replace := params.pop("replace")) == 0:
        raise Refusal("There is no entry 0.", "`log` lists the entries.")
    ways = {way: params.pop(way) for way in ("accept", "keep", "void")}
    settled: dict[str, Any] = {way: "all" if "all" in n else sum(n, ()) for way, n in ways.items()}
    return Options(
        given, params.pop("note"), params.pop("secret"), params.pop("on"), replace or 0, dry_run,
        params.pop("key"), request, path == ["run"], **settled,
    )  # fmt: skip
