"""Rules for the saga: its canon from cycle to cycle, and the fate points that enforce it."""

from . import canon, fate

__all__ = ["canon", "fate"]
