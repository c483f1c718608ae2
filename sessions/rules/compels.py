"""The states of a compel.

The compeller pays on offering, and the target gains that Plot Point only by playing it out.
"""

from enum import StrEnum

from dice.refusals import Refusal

PRICE = 1  # The Plot Points paid to offer a compel, or to reject one.


class CompelState(StrEnum):
    OFFERED = "offered"
    ACCEPTED = "accepted"
    PLAYED_OUT = "played_out"
    REJECTED = "rejected"
    VETOED = "vetoed"
    WITHDRAWN = "withdrawn"

    @property
    def phrase(self) -> str:
        return self.replace("_", " ")


OPEN = (CompelState.OFFERED, CompelState.ACCEPTED)


def check_open(state: CompelState) -> None:
    if state not in OPEN:
        raise Refusal("compel_closed", f"That compel was {state.phrase}.")


def check_move(state: CompelState, to: CompelState) -> None:
    """An open compel can move to any state, except that only an accepted one is played out."""
    check_open(state)
    if to is CompelState.PLAYED_OUT and state is not CompelState.ACCEPTED:
        raise Refusal("compel_not_accepted", "That compel has not been accepted yet.")


def at_session_end(state: CompelState) -> CompelState:
    """An accepted compel counts as played out, and an unanswered one as withdrawn."""
    return CompelState.PLAYED_OUT if state is CompelState.ACCEPTED else CompelState.WITHDRAWN
