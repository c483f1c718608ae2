"""Pushes changes to open pages and API streams. It stores nothing that the log does not."""
