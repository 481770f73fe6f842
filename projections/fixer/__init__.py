"""Fixers: their records, the tables that describe them, and what their month ends bring."""

from . import month_end, network, records

__all__ = ["month_end", "network", "records"]
