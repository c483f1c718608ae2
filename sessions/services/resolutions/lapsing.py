"""Closes the cards that play has moved on from, so that ignoring an option takes no tap."""

from campaigns.cache.prepared import linked
from campaigns.commands.act import Act
from characters.models import Character
from sessions.models.resolutions import Resolution
from sessions.models.sessions import Session
from sessions.services.resolutions import closing
from sessions.services.resolutions.participant import stand_in
from sessions.state import statements
from sessions.state.choices import hunters_with_a_choice
from sessions.state.rolls import TableWithRolls


def move_on(act: Act, session: Session, mover: Character | None) -> None:
    """Close each resting card, as `mover` begins another action or their turn ends.

    A card stays open while another hunter could still spend something on it. Call this before the
    command's own changes, so that "Undo last" takes back the command and not a closing.
    """
    for resolution in _resting(session):
        hunters = hunters_with_a_choice(TableWithRolls(session), resolution)
        if not resolution.secret and set(hunters) <= {mover}:
            _close(act, resolution)


def close_resting(act: Act, session: Session) -> None:
    """Close every resting card, as a Scene or the session ends."""
    for resolution in _resting(session):
        _close(act, resolution)


def _resting(session: Session) -> list[Resolution]:
    under_way = linked(statements.open_resolutions(session.pk), session={session.pk: session})
    return [resolution for resolution in under_way if resolution.rests]


def _close(act: Act, resolution: Resolution) -> None:
    with act.step(stand_in(act)) as step:
        closing.close_resolution.service(step, resolution=resolution)
