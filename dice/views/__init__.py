"""The dice page, which needs no account."""
