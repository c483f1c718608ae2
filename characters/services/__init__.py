"""Every change to a character."""
