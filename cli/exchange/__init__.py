"""Other programs' files."""

TITLE = "In and out"
COMMANDS = {"import": "imports", "export": "exports"}
