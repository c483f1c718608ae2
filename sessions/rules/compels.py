"""A compel's life. Its Plot Point is paid on offer, and only playing it out passes that on."""

from enum import StrEnum

from dice.refusals import Refusal

PRICE = 1  # To offer one, and to reject one.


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
    """Someone who accepted may still think again, but must accept before being paid."""
    check_open(state)
    if to is CompelState.PLAYED_OUT and state is not CompelState.ACCEPTED:
        raise Refusal("compel_not_accepted", "That compel has not been accepted yet.")


def at_session_end(state: CompelState) -> CompelState:
    """An accepted compel is taken as played, and an unanswered one lapses."""
    return CompelState.PLAYED_OUT if state is CompelState.ACCEPTED else CompelState.WITHDRAWN
