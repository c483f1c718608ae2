"""The starter catalogue and the ready-made characters, as TOML files."""
