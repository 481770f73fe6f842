"""Several commands in one go."""

TITLE = "In and out"
COMMANDS = {"run": "run", "shell": "shell", "completion": "completion"}
