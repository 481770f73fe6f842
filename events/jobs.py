"""The jobs subject."""
