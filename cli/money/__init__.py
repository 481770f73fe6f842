"""Payments and accounts."""

TITLE = "Money"
COMMANDS = dict.fromkeys(("pay", "balance", "register", "account"), "commands")
STATUS = "status"
