"""Rules for gear, on Shadowrun 5 dice."""

from . import buying, carrying, devices, fencing, inventory, papers

__all__ = ["buying", "carrying", "devices", "fencing", "inventory", "papers"]
