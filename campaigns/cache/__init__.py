"""The redraw cache, and the prepared queries that it is built on."""
