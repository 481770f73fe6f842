"""The `contact` group."""

import click

from . import ties


@click.group(commands=[*ties.COMMANDS])
def contact() -> None:
    """Contacts, and everything that a runner can ask of one."""
