"""Commands for lifestyle."""

TITLE = "Money"
COMMANDS: dict[str, str] = {}
