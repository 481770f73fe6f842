"""The `contact` group."""

import click

from . import gear, reports, services, ties


@click.group(commands=[*ties.COMMANDS, *services.COMMANDS, *gear.COMMANDS, *reports.COMMANDS])
def contact() -> None:
    """Contacts, and everything that a runner can ask of one."""
