"""Commands for contacts."""

TITLE = "Contacts"
COMMANDS: dict[str, str] = {}
