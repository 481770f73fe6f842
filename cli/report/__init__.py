"""The HTML report."""

TITLE = "Audit"
COMMANDS: dict[str, str] = {}
