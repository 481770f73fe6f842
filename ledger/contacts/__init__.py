"""Rules for contacts. Importing a module registers its rules."""

from . import lending, services, ties

__all__ = ["lending", "services", "ties"]
