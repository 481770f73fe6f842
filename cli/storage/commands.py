"""rebuild and backup."""

import click

from ..options import session
from ..terminal import print_lines
from ..wording import counted


@click.command()
def rebuild() -> None:
    """Make the read tables again from the log. It changes no figure.

    \b
    nuyen rebuild
    """
    print_lines([f"Rebuilt from {counted(session().campaign.rebuild(), 'entry', 'entries')}."])


@click.command()
@click.argument("path")
def backup(path: str) -> None:
    """Copy the campaign to a new file. Safe while others write.

    \b
    nuyen backup seattle-backup.nuyen
    """
    session().campaign.backup(path)
    print_lines(["Backed up; open the copy with -c."])
