"""Commands for conspiracy."""

TITLE = "Other systems"
COMMANDS: dict[str, str] = {}
