"""Intent + state + dice -> events: the rules, the log and its corrections."""
