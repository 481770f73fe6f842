"""init, advance, due and rule."""

from typing import TYPE_CHECKING, Any

import click

from nuyen.events.calendar import add_months, parse_period, parse_span
from nuyen.events.entry import Given, Roll
from nuyen.events.fact import Intent, Value
from nuyen.events.game import SetRule
from nuyen.events.refusal import Refusal
from nuyen.projections import record
from nuyen.projections.view import View

from ..options import format_option, recording, reporting, session, writing
from ..output import Page, listing, print_page
from ..params import DATE, DICE, HITS, is_date

if TYPE_CHECKING:
    from nuyen.ledger.command import Command


class RuleRow(Value):
    name: str
    value: str
    choices: tuple[str, ...]
    about: str


@click.command()
@click.argument("title")
@click.option("--date", type=DATE, default="2055-01-01", show_default=True, help="Its first day.")
@click.option(
    "--seed", help="Makes generated dice reproducible; whoever knows it can foresee them."
)
@format_option
def init(title: str, date: int, seed: str | None, format: str) -> None:
    """Start a campaign.

    \b
    nuyen init "Seattle" --date 2055-01-01
    """
    from ..entries import entries_page

    campaign = session().campaign.create(title, date, seed)
    text = [f"Entry 1: {title} begins, in {campaign.log.name}", "Next: nuyen character add NAME"]
    campaign.read(lambda view: print_page(view, entries_page(view, view.entries(), text), format))


@click.command()
@click.argument("span", metavar="SPAN|DATE")
@click.option("--ask", is_flag=True, help="Prompt for the physical dice of each month-end roll.")
@writing
def advance(command: "Command", span: str, ask: bool) -> None:
    """Move the clock, and record each month end on the way.

    A span is like 1mo, 2w, 3d or 6h. It stops early after a month end that brings an arrest.

    \b
    nuyen advance 1mo
    """
    from nuyen.ledger import month_end

    if is_date(span):
        to = parse_period(span)[0]
    else:
        months, minutes = parse_span(span)
        to = add_months(command.now, months) + minutes
    command.ask = (lambda roll: _prompt(command, roll)) if ask else None
    month_end.advance(command, to)
    command.ask = None


def _prompt(command: "Command", roll: Roll) -> Given | None:
    from nuyen.events.calendar import month_of, say_month
    from nuyen.ledger.cup import check_called, check_typed
    from nuyen.projections.people import called

    from ..rolls import roll_line
    from ..terminal import printable

    state = command.story.state
    whose = f"{called(state, roll.who)}, " if roll.who else ""
    question = f"{say_month(month_of(state.now))}, {whose}{roll_line(roll.but(source='unthrown'))}"
    while answer := click.prompt(
        printable(f"{question}. Dice, =HITS, or Enter to generate"),
        "",
        show_default=False,
        err=True,
    ).strip():
        try:
            given: Given = (HITS if answer.startswith("=") else DICE)(answer)
            if given.result is None:
                check_typed(roll, given.dice)
            else:
                check_called(roll, given.result)
            return given
        except Refusal as refusal:
            click.echo(printable(f"{refusal.message} Hint: {refusal.hint}"), err=True)
    return None


def due_page(view: View) -> Page:
    return listing(view, record.Due, record.due(view.state), "Nothing is due.")


@writing
def _settle(command: "Command") -> None:
    from nuyen.ledger.month_end import settle

    settle(command)


_report = reporting(due_page)


def _names(callback: Any) -> dict[str, click.Parameter]:
    return {option.name: option for option in reversed(callback.__click_params__)}


@click.command(params=list((_names(_report) | _names(_settle)).values()))
@click.option("--settle", is_flag=True, help="Record the missing month ends, each in its place.")
def due(settle: bool, **params: Any) -> None:
    """What is coming up or overdue, and month ends not yet recorded.

    \b
    nuyen due
    """
    chosen = _settle if settle else _report
    if stray := [name for name in params.keys() - _names(chosen) if params[name]]:
        flag = (_names(_report) | _names(_settle))[stray[0]].opts[0]
        raise click.UsageError(f"{flag} {'does not go' if settle else 'goes only'} with --settle.")
    chosen(**{name: params[name] for name in _names(chosen)})


@click.group()
def rule() -> None:
    """House-rule settings."""


@rule.command("list")
@reporting
def list_rules(view: View) -> Page:
    """Every setting, with its choices. The first choice is the default.

    \b
    nuyen rule list
    """
    from nuyen.ledger.game import all_settings

    from ..terminal import Faint

    rows = [RuleRow(s.name, s.of(view.state), s.choices, s.about) for s in all_settings()]
    text = (
        line
        for row in rows
        for line in (
            f"{row.name}: {row.value}",
            Faint(f"  {row.about} ({' | '.join(row.choices)})"),
        )
    )
    return listing(view, RuleRow, rows, text=text)


@rule.command("set")
@click.argument("name")
@click.argument("value")
@recording
def set_rule(name: str, value: str) -> Intent:
    """Change a setting from now on, or from the date given with --on.

    \b
    nuyen rule set fixer.laundering-targets swapped
    """
    return SetRule(name, value)
