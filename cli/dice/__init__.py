"""Free rolls and Edge."""

TITLE = "Dice"
COMMANDS = {"roll": "commands", "edge": "commands"}
