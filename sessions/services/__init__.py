"""Every change to the table."""
