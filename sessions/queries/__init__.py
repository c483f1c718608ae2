"""What each viewer may see of the table."""
