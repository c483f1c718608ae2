"""Compares what is written today with what a release wrote."""


def without_additions(new, old):
    """`new` without the keys that `old` lacks, at any depth. Formats may gain fields."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [without_additions(*pair) for pair in zip(new, old, strict=True)]
    return new
