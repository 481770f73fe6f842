"""Loans and debts."""

TITLE = "Money"
COMMANDS = dict.fromkeys(("loan", "repay", "debts", "debt"), "commands")
STATUS = "status"
