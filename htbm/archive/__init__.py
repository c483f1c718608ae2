"""A whole campaign as one versioned JSON document. docs/archive.md has the format."""
