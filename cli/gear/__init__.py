"""Commands for gear."""

TITLE = "Gear and crafting"
COMMANDS: dict[str, str] = {}
