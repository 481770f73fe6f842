"""The `nuyen` command: one package per section of its help.

A section's `__init__` holds its TITLE and COMMANDS (each name with the module that defines it),
and imports nothing, so that finding a command costs next to no time.
"""

SECTIONS = (
    "game", "people", "money", "history", "correction", "dice", "audit", "report", "jobs", "debts",
    "lifestyle", "fixer", "contacts", "gear", "crafting", "resources", "conspiracy", "saga", "npcs",
    "exchange", "storage", "scripting",
)  # fmt: skip
