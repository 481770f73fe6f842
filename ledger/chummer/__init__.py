"""Chummer 5: its saved characters, and its data folder as a price list."""
