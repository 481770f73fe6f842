"""Fixers and laundering."""

TITLE = "Fixers"
COMMANDS = {"fixer": "commands", "launder": "laundering"}
STATUS = "status"
