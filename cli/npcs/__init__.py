"""Commands for npcs."""

TITLE = "Other systems"
COMMANDS: dict[str, str] = {}
