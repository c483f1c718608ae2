"""Pages for accounts, campaigns, people and the log."""
