"""Dirge NPCs."""

TITLE = "Other systems"
COMMANDS = {"npc": "commands"}
STATUS = "status"
