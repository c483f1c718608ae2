"""Finding the PCs who have waited longest for a compel or a Panel."""

from collections.abc import Mapping


def longest_waiting(last_turn: Mapping[int, int]) -> frozenset[int]:
    """The ids whose last turn is the earliest, or none if everyone's is the same."""
    turns = set(last_turn.values())
    return frozenset(
        who for who, turn in last_turn.items() if len(turns) > 1 and turn == min(turns)
    )
