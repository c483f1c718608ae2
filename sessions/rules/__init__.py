"""The rules of play, as pure functions."""
