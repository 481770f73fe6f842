"""Contacts, favors and chips."""

TITLE = "Contacts"
COMMANDS = {"contact": "commands", "favor": "favors", "chips": "favors"}
STATUS = "status"
