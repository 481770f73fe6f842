"""Conspiracies."""

TITLE = "Other systems"
COMMANDS = {"conspiracy": "commands"}
STATUS = "status"
