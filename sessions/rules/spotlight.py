"""Sharing the spotlight."""

from collections.abc import Mapping


def longest_waiting(last_turn: Mapping[int, int]) -> frozenset[int]:
    """Those whose last turn was the earliest. While all are level, nobody is overlooked."""
    turns = set(last_turn.values())
    return frozenset(
        who for who, turn in last_turn.items() if len(turns) > 1 and turn == min(turns)
    )
