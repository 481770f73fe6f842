"""The HTML report."""

TITLE = "Audit"
COMMANDS = {"report": "commands"}
