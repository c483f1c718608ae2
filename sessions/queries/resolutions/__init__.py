"""The live card and the pool former, as each viewer may see them."""
