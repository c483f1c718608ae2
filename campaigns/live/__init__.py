"""Server-sent events, with the event table as the truth."""
