"""Rules for contacts. Importing a module registers its rules."""

from . import gear, lending, services, ties

__all__ = ["gear", "lending", "services", "ties"]
