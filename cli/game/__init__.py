"""Starting a campaign, its clock, its house rules and the GM's screen."""

TITLE = "The campaign"
COMMANDS = {
    "demo": "demo",
    "init": "commands",
    "status": "screen",
    "advance": "commands",
    "due": "commands",
    "rule": "commands",
}
