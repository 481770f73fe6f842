"""The crafting subject."""
