"""Rules for conspiracies: who is in one and what it wants, then how it meets the players."""

from . import circle, moves

__all__ = ["circle", "moves"]
