"""Crafting."""

TITLE = "Gear and crafting"
COMMANDS = {"craft": "commands"}
STATUS = "status"
