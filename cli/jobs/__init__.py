"""A job's pay, and karma."""

TITLE = "Money"
COMMANDS = dict.fromkeys(("job", "karma"), "commands")
STATUS = "status"
