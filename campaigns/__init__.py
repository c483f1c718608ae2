"""Who sits at a table, and the one path by which they change it and hear of changes."""
