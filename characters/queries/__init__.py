"""Characters, as each viewer may see them."""
