"""Commands for jobs."""

TITLE = "Money"
COMMANDS: dict[str, str] = {}
