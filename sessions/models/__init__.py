"""The tables of play."""
