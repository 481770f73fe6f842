"""Changing the past."""

TITLE = "Corrections"
COMMANDS = dict.fromkeys(
    ("undo", "redo", "reroll", "overrule", "note", "hide", "reveal"), "commands"
)
