"""Characters and outsiders."""

TITLE = "The campaign"
COMMANDS = {"character": "commands", "outsider": "commands"}
