"""Rules for Dirge NPCs."""

from . import growth, making

__all__ = ["growth", "making"]
