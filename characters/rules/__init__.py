"""Building and harming characters, as pure functions over frozen dataclasses."""
