"""Rules for fixers, after Gurth's PC Fixers."""

from . import business, career, laundering, network, police, skills

__all__ = ["business", "career", "laundering", "network", "police", "skills"]
