"""The npcs subject."""
