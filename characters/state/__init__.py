"""Reads that both services and queries need. They know no viewer."""
