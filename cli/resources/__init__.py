"""Exalted's Resources and purses."""

TITLE = "Other systems"
COMMANDS = {"resources": "commands"}
STATUS = "status"
