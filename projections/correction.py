"""Corrections hold no state of their own: `story` applies them to the entries that they name."""
