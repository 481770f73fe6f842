"""Commands for saga."""

TITLE = "Other systems"
COMMANDS: dict[str, str] = {}
