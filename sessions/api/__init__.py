"""The endpoints of play."""
