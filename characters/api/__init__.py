"""The endpoints of characters."""
