"""What the log says of characters."""
