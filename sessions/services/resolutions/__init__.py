"""The commands of a resolution. Each finds its caller's `Participant`, then applies one rule."""
