"""The fixer subject."""
