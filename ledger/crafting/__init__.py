"""Rules for crafting."""

from . import matrix, projects, prototypes

__all__ = ["matrix", "projects", "prototypes"]
