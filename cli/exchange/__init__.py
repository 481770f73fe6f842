"""Commands for exchange."""

TITLE = "In and out"
COMMANDS: dict[str, str] = {}
