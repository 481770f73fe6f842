"""Commands for crafting."""

TITLE = "Gear and crafting"
COMMANDS: dict[str, str] = {}
