"""Commands for debts."""

TITLE = "Money"
COMMANDS: dict[str, str] = {}
