"""audit: every check at once, each finding with its entries."""

from collections.abc import Iterator, Sequence

import click

from nuyen.events.refusal import Unknown, nearest
from nuyen.projections.audit.finding import Check, Finding
from nuyen.projections.view import View

from ..entries import log_lines
from ..options import reporting
from ..output import Page, plain
from ..terminal import Faint, Heading, indented
from ..wording import counted, listed

_FINDINGS_SHOWN, _ENTRIES_SHOWN = 10, 6


@click.command()
@click.option("--check", "only", multiple=True, metavar="NAME", help="Only this one, like reroll.")
@click.option("--all", "everything", is_flag=True, help="Not just each check's latest findings.")
@reporting
def audit(view: View, only: tuple[str, ...], everything: bool) -> Page:
    """Look for slips in the books, and list rulings and rerolls.

    It finds likely double entries, loans whose two sides disagree, money that went round in a
    circle, unexplained money, dirty money that will soon draw the police, and overdue debts.
    A finding is something to look at, and changes nothing.

    \b
    nuyen audit
    """
    from nuyen.ledger.audit import CHECKS

    names = [check.name for check in CHECKS]
    for name in sorted(set(only) - set(names)):
        hint = nearest(name, names, f"there are: {', '.join(names)}.")
        raise Unknown(f"There is no check called {name}.", hint)
    results = [(check, list(check.run(view))) for check in CHECKS if check.name in (only or names)]
    data = ({"check": check.name} | plain(view, one) for check, found in results for one in found)
    header = ("check", "entries", "names", "what", "amount")
    return Page(data, _told(view, results, everything), header)


def _told(
    view: View, results: Sequence[tuple[Check, list[Finding]]], everything: bool
) -> Iterator[str]:
    for check, found in results:
        if found:
            yield Heading(f"{check.title} ({len(found):,})")
            shown = found if everything else found[-_FINDINGS_SHOWN:]
            if hidden := len(found) - len(shown):
                yield Faint(f"  {hidden:,} more; `audit --check {check.name} --all` lists them.")
            for finding in shown:
                yield from indented(_finding(view, finding, everything))
            yield ""
    total = sum(len(found) for _, found in results)
    quiet = [check.name for check, found in results if not found]
    rest = f" Nothing under {listed(quiet)}." * bool(quiet)
    yield f"{counted(total, 'finding')}.{rest}" if total else "Nothing to report."


def _finding(view: View, finding: Finding, everything: bool) -> Iterator[str]:
    yield finding.what
    shown = finding.entries if everything else finding.entries[:_ENTRIES_SHOWN]
    whole = View(view.db, view.viewer)  # with --at, a correction may come after that point
    yield from indented(log_lines(view, map(whole.entry, shown)))
    if hidden := len(finding.entries) - len(shown):
        yield Faint(f"  and {hidden:,} more")
