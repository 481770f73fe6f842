"""The conspiracy subject."""
