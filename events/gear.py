"""The gear subject."""
