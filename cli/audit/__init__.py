"""Settling an argument at the table."""

TITLE = "Audit"
COMMANDS = {"trail": "trail"}
