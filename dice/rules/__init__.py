"""Dice as pure functions. Randomness is passed in."""
