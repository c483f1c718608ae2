"""The compels that a viewer may know of, and whom they could compel."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.answers import Page, presents
from campaigns.models import Member
from characters.models import Character
from characters.rules.reveals import Reveal
from sessions.models.compels import Compel, compels_of
from sessions.models.sessions import Session
from sessions.rules.compels import CompelState


@dataclass(frozen=True)
class CompelView:
    """A compel. `compeller` is null for the GM.

    `answers` says that the caller controls the target, and `offered` that they control the
    compeller.
    """

    id: int
    session: int
    compeller: int | None
    compeller_name: str
    target: int
    target_name: str
    distinction: str
    terms: str
    state: CompelState
    version: int
    answers: bool
    offered: bool


@dataclass(frozen=True)
class Compellable:
    id: int
    name: str
    distinctions: tuple[str, ...]


@presents
def get_compel(viewer: Member, *, compel: Compel) -> CompelView:
    """A compel."""
    # Players see a hidden NPC's compel as the GM's.
    compeller = compel.compeller if compel.compeller and compel.compeller.known_to(viewer) else None
    return CompelView(
        id=compel.pk,
        session=compel.session_id,
        compeller=compeller.pk if compeller else None,
        compeller_name=compeller.name_for(viewer) if compeller else "The GM",
        target=compel.target_id,
        target_name=compel.target.name_for(viewer),
        distinction=compel.distinction,
        terms=compel.terms,
        state=compel.state,
        version=compel.version,
        answers=compel.target.controlled_by(viewer),
        offered=compel.offered_by(viewer),
    )


def compel_views(viewer: Member, compels: Iterable[Compel]) -> tuple[CompelView, ...]:
    return tuple(get_compel(viewer, compel=each) for each in compels if each.known_to(viewer))


def list_compels(viewer: Member, *, session: Session) -> Page[CompelView]:
    """A session's compels, open and closed, oldest first."""
    return Page(compel_views(viewer, compels_of(session.campaign_id).filter(session=session)))


def compellable(viewer: Member, present: Iterable[Character]) -> tuple[Compellable, ...]:
    """Whom the viewer can compel: for a GM the PCs, and for a player others' major characters."""
    return tuple(
        Compellable(character.pk, character.name, character.distinctions)
        for character in present
        if character.is_major and character.distinctions
        if character.revealed_to(viewer, Reveal.SHEET)
        if not (character.npc if viewer.is_gm else character.controlled_by(viewer))
    )
