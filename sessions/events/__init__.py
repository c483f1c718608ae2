"""What the log says about play."""
