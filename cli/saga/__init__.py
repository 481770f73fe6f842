"""The saga, in Fate."""

TITLE = "Other systems"
COMMANDS = {"saga": "commands"}
STATUS = "status"
