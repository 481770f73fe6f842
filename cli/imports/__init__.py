"""Wording for imported entries; their commands are in `exchange`."""
