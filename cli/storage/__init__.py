"""Looking after the campaign file."""

TITLE = "Storage"
COMMANDS = dict.fromkeys(("verify", "rebuild", "backup"), "commands")
