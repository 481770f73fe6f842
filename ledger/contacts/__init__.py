"""Rules for contacts. Importing a module registers its rules."""

from . import ties

__all__ = ["ties"]
