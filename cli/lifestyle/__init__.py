"""Lifestyles and rent."""

TITLE = "Money"
COMMANDS = dict.fromkeys(("lifestyle",), "commands")
