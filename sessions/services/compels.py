"""Offering a compel, rewording its terms, and each way that a compel can end."""

from typing import Annotated

from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Line, Version
from campaigns.rules import Role
from characters.models import Character
from characters.rules.reveals import Reveal
from characters.services.sheets import require_control
from dice.refusals import Forbidden, Invalid, Refusal
from dice.rules import names
from sessions.events import compels as events
from sessions.models.compels import Compel, open_compels
from sessions.models.sessions import Session, present_at
from sessions.rules import compels as rules
from sessions.rules.compels import PRICE, CompelState
from sessions.rules.plot_points import Reason
from sessions.services import plot_points
from sessions.services.attendance import require_live

MOST_OPEN = 20


@command(Role.PLAYER)
def offer_compel(
    act: Act,
    *,
    session: Session,
    target: Character,
    distinction: Annotated[Line, Field(min_length=1)],
    terms: Line = "",
    compeller: Character | None = None,
) -> Compel:
    """Pay 1 Plot Point, never refunded, to compel one of another character's Distinctions.

    With no `compeller`, a player's one attending character pays, and for a GM the Reserve does.
    """
    require_live(session)
    if compeller:
        require_control(act, compeller)
    if compeller == target or (target.controlled_by(act.by) and not act.by.is_gm):
        raise Refusal("self_compel", "Nobody compels their own character.", field="target")
    named = _distinction(act, target, distinction)
    present = list(present_at(session))
    act.insist(target in present, "not_attending", "That character is not in this session.")
    if open_compels(act.campaign.pk).count() >= MOST_OPEN:
        raise Refusal("too_many_compels", f"{MOST_OPEN} compels are open. Answer some first.")
    if compeller := compeller or _own_character(act, present):
        act.insist(compeller in present, "not_attending", "The compeller is not in this session.")
        plot_points.spend(act, session, compeller, PRICE, Reason.COMPEL)
    compel = Compel(session=session, compeller=compeller, target=target)
    compel.distinction, compel.terms = named, terms
    act.record(
        events.CompelOffered(
            target=target.pk, distinction=named, compeller=compel.compeller_id, terms=terms
        )
    )
    return act.add(compel)


def _distinction(act: Act, target: Character, typed: str) -> str:
    """Find the typed Distinction on the target's sheet, and return the sheet's spelling."""
    # Checked first, or a player could learn a secret Distinction by guessing until one is accepted.
    if not target.revealed_to(act.by, Reveal.SHEET):
        raise Refusal("sheet_secret", "Their Distinctions are not known yet.", field="target")
    if not target.is_major:
        raise Refusal("not_major", "Only major characters hold Plot Points.", field="target")
    if distinction := names.find(typed, target.distinctions, str):
        return distinction
    raise Invalid(f"{target.name} has no Distinction “{typed}”.", field="distinction")


def _own_character(act: Act, present: list[Character]) -> Character | None:
    if act.by.is_gm:
        return None
    own = [character for character in present if character.controlled_by(act.by)]
    if not own:
        raise Refusal("not_attending", "You have no character in this session to pay for it.")
    if len(own) > 1:
        raise Invalid("Say which of your characters pays.", field="compeller")
    return own[0]


@command(Role.PLAYER)
def reword_compel(
    act: Act, *, compel: Compel, terms: Line, version: Version | None = None
) -> Compel:
    """Change the terms, as either side or the GM. An accepted compel must be accepted anew."""
    if not (compel.offered_by(act.by) or compel.target.controlled_by(act.by)):
        raise Forbidden("Only the two sides of a compel can reword it.")
    rules.check_open(compel.state)
    act.expect(compel, version)
    if terms != compel.terms:
        act.set(compel, terms=terms, state=CompelState.OFFERED)
        act.bump(compel)
        act.record(
            events.CompelReworded(
                target=compel.target_id, distinction=compel.distinction, terms=terms
            )
        )
    return compel


@command(Role.PLAYER)
def accept_compel(act: Act, *, compel: Compel, version: Version | None = None) -> Compel:
    """Accept a compel. Send its `version` to be refused if the terms have changed meanwhile."""
    require_control(act, compel.target)
    if version not in (None, compel.version):
        raise Refusal("stale", "The terms have just changed. Read them again.", field="version")
    _move(act, compel, CompelState.ACCEPTED)
    if act.changed:
        act.record(events.CompelAccepted(target=compel.target_id, distinction=compel.distinction))
    return compel


@command(Role.PLAYER)
def reject_compel(act: Act, *, compel: Compel, waive: bool = False) -> Compel:
    """Reject a compel for 1 Plot Point. The offered one is lost too.

    Only a GM can `waive` the price.
    """
    require_control(act, compel.target)
    if waive and not act.by.is_gm:
        raise Forbidden("Only a GM can waive the price of rejecting a compel.")
    _move(act, compel, CompelState.REJECTED)
    if not waive:
        plot_points.spend(act, compel.session, compel.target, PRICE, Reason.COMPEL)
    act.record(
        events.CompelRejected(target=compel.target_id, distinction=compel.distinction, waived=waive)
    )
    return compel


@command(Role.GM)
def veto_compel(act: Act, *, compel: Compel) -> Compel:
    """Record that the table vetoed a compel. The Plot Point offered is lost."""
    _move(act, compel, CompelState.VETOED)
    act.record(events.CompelVetoed(target=compel.target_id, distinction=compel.distinction))
    return compel


@command(Role.PLAYER)
def withdraw_compel(act: Act, *, compel: Compel) -> Compel:
    """Withdraw a compel that the caller offered. The Plot Point offered is lost.

    Only a GM can withdraw an accepted compel.
    """
    if not compel.offered_by(act.by):
        raise Forbidden("Only whoever offered a compel can withdraw it.")
    if compel.state is CompelState.ACCEPTED and not act.by.is_gm:
        raise Refusal("compel_accepted", "That compel has been accepted, so it stands.")
    _move(act, compel, CompelState.WITHDRAWN)
    act.record(events.CompelWithdrawn(target=compel.target_id, distinction=compel.distinction))
    return compel


@command(Role.GM)
def play_out_compel(act: Act, *, compel: Compel) -> Compel:
    """Mark an accepted compel as played out, which gives the target the Plot Point offered."""
    _move(act, compel, CompelState.PLAYED_OUT)
    line = plot_points.gain(act, compel.session, compel.target, PRICE, Reason.COMPEL)
    act.record(
        events.CompelPlayedOut(
            target=compel.target_id,
            distinction=compel.distinction,
            pending=bool(line and line.escrow),
        )
    )
    return compel


def settle_all(act: Act, session: Session) -> None:
    """Close the open compels. Nobody is paid, since ending a session empties every purse."""
    for compel in session.compels.filter(state__in=rules.OPEN):
        _move(act, compel, rules.at_session_end(compel.state))


def _move(act: Act, compel: Compel, to: CompelState) -> None:
    rules.check_move(compel.state, to)
    act.set(compel, state=to)
