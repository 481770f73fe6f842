"""The resources subject."""
