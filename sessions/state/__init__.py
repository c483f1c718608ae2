"""Reads that both services and queries need. Nothing here knows who is looking."""
