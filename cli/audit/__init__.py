"""Settling an argument at the table."""

TITLE = "Audit"
COMMANDS = {
    "trail": "trail",
    "why": "why",
    "audit": "checks",
    "dice-stats": "dice",
    "statement": "handouts",
    "recap": "handouts",
}
