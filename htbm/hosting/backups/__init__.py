"""Backups of the whole site, made with each database's own backup tools."""
