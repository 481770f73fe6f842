"""Events to state: the folds, the read tables and the reports. No rule runs here."""
