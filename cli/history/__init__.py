"""Reading the story."""

TITLE = "History"
COMMANDS = dict.fromkeys(("log", "show", "diff"), "commands") | {"replay": "replay"}
