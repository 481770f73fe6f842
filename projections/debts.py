"""The debts subject."""
