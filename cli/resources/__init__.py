"""Commands for resources."""

TITLE = "Other systems"
COMMANDS: dict[str, str] = {}
