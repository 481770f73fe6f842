"""The contacts subject."""
