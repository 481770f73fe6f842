"""verify, rebuild and backup."""

import re

import click

from nuyen.events.refusal import Refusal

from ..options import format_option, session
from ..output import Page, plain, print_page
from ..wording import counted

_FINDINGS_SHOWN = 200


@click.command()
@click.option("--head", metavar="HASH", default="", help="A head hash that you published earlier.")
@format_option
def verify(head: str, format: str) -> None:
    """Check the hash chain, the money, the read tables and today's rules.

    It prints the head hash. Publish that, and --head later proves that nothing up to there was
    rewritten. It exits 1 if it finds anything.

    \b
    nuyen verify
    """
    from nuyen.ledger import verify as checks

    if head and not re.fullmatch(r"[0-9a-f]{12,64}", head := head.strip().lower()):
        raise Refusal("That is not a head hash.", "give at least its first 12 characters.")
    verdict = checks.verify(session().campaign, head, two_processes=True)
    found, entries = verdict.findings, counted(verdict.entries, "entry", "entries")
    text = [finding.what for finding in found[:_FINDINGS_SHOWN]]
    if found:
        more = "; --format json lists them all" * (len(found) > _FINDINGS_SHOWN)
        text.append(f"{counted(len(found), 'finding')} in {entries}{more}.")
    else:
        text.append(f"{entries}: the chain holds, the money adds up, and tables and rules agree.")
    if verdict.published_at:
        text.append(
            f"Nothing was rewritten up to entry {verdict.published_at}, which has that hash."
        )
    text.append(f"Head hash: {verdict.head}" if verdict.head else "Restore it from a backup.")
    data = {"ok": not found, **plain(None, verdict)}
    print_page(None, Page(data, text, list(data)), format)
    if found:
        click.get_current_context().exit(1)


@click.command()
@format_option
def rebuild(format: str) -> None:
    """Make the read tables again from the log. It changes no figure.

    \b
    nuyen rebuild
    """
    entries = session().campaign.rebuild()
    text = [f"Rebuilt from {counted(entries, 'entry', 'entries')}."]
    print_page(None, Page({"entries": entries}, text, ["entries"]), format)


@click.command()
@click.argument("path", metavar="PATH_OR_URL")
@format_option
def backup(path: str, format: str) -> None:
    """Copy the campaign to a new file or an empty database. Safe while others write.

    \b
    nuyen backup seattle-backup.nuyen
    """
    copy = session().campaign.backup(path)
    print_page(None, Page({"backup": copy}, [f"Backed up to {copy}."], ["backup"]), format)
