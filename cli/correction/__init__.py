"""Changing the past."""

TITLE = "Corrections"
COMMANDS = dict.fromkeys(("undo", "redo", "reroll", "overrule", "hide", "reveal"), "commands")
