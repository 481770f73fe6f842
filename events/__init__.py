"""The stored vocabulary: what a GM can ask for, and what can follow from it."""
