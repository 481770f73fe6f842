"""Commands for audit."""

TITLE = "Audit"
COMMANDS: dict[str, str] = {}
