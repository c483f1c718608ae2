"""Backups of the whole site, each made by its database's own facility."""
