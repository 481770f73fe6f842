"""Commands for fixer."""

TITLE = "Fixers"
COMMANDS: dict[str, str] = {}
