"""The commands of a resolution. Each seats its caller (`hand`), then applies one rule."""
