"""The live card and the pool form, as each viewer may see them."""
