"""The imports subject."""
