"""What happens in a resolution. No public entry names a trait, since a sheet may be secret."""
