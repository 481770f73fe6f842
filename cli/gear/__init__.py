"""Gear, and the SINs that license it."""

TITLE = "Gear and crafting"
COMMANDS = {"gear": "commands", "sin": "papers"}
