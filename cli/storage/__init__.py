"""Looking after the campaign file."""

TITLE = "Storage"
COMMANDS = dict.fromkeys(("rebuild", "backup"), "commands")
