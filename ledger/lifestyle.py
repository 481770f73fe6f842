"""The lifestyle subject."""
