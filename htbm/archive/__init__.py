"""Exports a campaign to a JSON file, and imports one."""
