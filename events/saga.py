"""The saga subject."""
