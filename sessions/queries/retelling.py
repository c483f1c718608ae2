"""The Panels of a recap: what people typed in each, and its rolls put into words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Prefetch

from campaigns.models import Member
from characters.queries.characters import glance
from characters.rules.harm import Status
from dice.rules.ladder import D12
from sessions.events.wording import listed
from sessions.models.effects import Effect
from sessions.models.resolutions import Resolution, Roller
from sessions.models.sessions import Session
from sessions.queries.scenes import PanelView, get_panel
from sessions.rules.resolution.effects import EffectKind, Fate
from sessions.rules.resolution.state import ACTION, Progress

FALLEN = (Status.INCAPACITATED, Status.TAKEN_OUT, Status.REMOVED)


@dataclass(frozen=True)
class Clash:
    """A closed resolution, in words: who won, and what its effects did."""

    success: bool
    verdict: str
    effects: tuple[str, ...]


@dataclass(frozen=True)
class PanelFace:
    """The character in focus. `portrait` is empty if there is none that the table may see."""

    id: int
    name: str
    portrait: str


@dataclass(frozen=True)
class RetoldPanel(PanelView):
    """A Panel, with the resolutions in it that were not secret."""

    face: PanelFace | None
    clashes: tuple[Clash, ...]


def retold_panels(viewer: Member, session: Session) -> Iterator[RetoldPanel]:
    """The session's Panels, except those in which nothing was written or rolled."""
    clashes = defaultdict[int | None, list[Clash]](list)
    landed = Effect.objects.filter(fate=Fate.LANDED).select_related("target").order_by("pk")
    closed = session.resolutions.filter(status=Progress.CLOSED).prefetch_related(
        Prefetch("rollers", Roller.objects.select_related("character").order_by("seat")),
        Prefetch("effects", landed),
    )
    for resolution in closed.order_by("pk"):
        if resolution.known_to(viewer) and resolution.state.settled:
            clashes[resolution.panel_id].append(_clash(viewer, resolution))
    for panel in session.panels.select_related("focus").order_by("pk"):
        if panel.known_to(viewer) and (panel.intent or panel.outcome or clashes[panel.pk]):
            shown = get_panel(viewer, panel=panel)
            who = glance(viewer, panel.focus) if panel.focus else None
            face = PanelFace(who.id, who.name, who.portrait) if who else None
            yield RetoldPanel(**vars(shown), face=face, clashes=tuple(clashes[panel.pk]))


def _clash(viewer: Member, resolution: Resolution) -> Clash:
    state, (actor, *reactors) = resolution.state, resolution.rollers.all()
    beaten = state.beaten_by(ACTION)

    def scored(roller: Roller) -> str:
        roll = state.rolls[roller.seat]
        name = roller.character.name_for(viewer) if roller.character else roller.name
        return name if roll.unrolled else f"{name} ({roll.total})"

    effects = tuple(_effect(viewer, e) for e in resolution.effects.all() if e.known_to(viewer))
    if resolution.recovery and actor.character and not beaten:
        effects += (_failed_recovery(actor.character.name_for(viewer), resolution),)
    if state.action.unrolled:
        return Clash(True, f"{scored(actor)} goes unopposed.", effects)
    if beaten:
        verb = "routs" if max(beaten.values()) else "beats"
        opponents = [roller for roller in reactors if roller.seat in beaten]
    else:
        verb, opponents = "botches against" if state.action.botch else "loses to", reactors
    verdict = f"{scored(actor)} {verb} {listed([scored(each) for each in opponents])}."
    return Clash(bool(beaten), verdict, effects)


def _failed_recovery(name: str, resolution: Resolution) -> str:
    """The Trauma rolled dice of its own size, and any more Trauma at d12 removes a character."""
    if any(die.size is D12 for die in resolution.state.rolls[-1].dice[:1]):
        return f"{name} is {Status.REMOVED.phrase}."
    return f"{name}’s Trauma worsens."


def _effect(viewer: Member, effect: Effect) -> str:
    """`effect.outcome` is the text stored on landing, and the only record of what it did."""
    name, outcome = effect.target.name_for(viewer) if effect.target else "", effect.outcome
    fell = next((f", and is {s.phrase}" for s in FALLEN if outcome.endswith(s.phrase)), "")
    if outcome.endswith("no effect"):
        return f"The {effect.title} has no effect on {name}."
    match effect.kind:
        case EffectKind.STRESS | EffectKind.TRAUMA:
            return f"{name} takes {effect.hit}{fell}."
        case EffectKind.COMPLICATION | EffectKind.ASSET:
            return f"{name or 'The Scene'} gains “{effect.label}” {effect.die}{fell}."
        case EffectKind.RELIEF:
            return f"{name}’s {effect.lands_on.title()} Stress eases."
        case EffectKind.CRISIS:
            fate = "resolved" if outcome.endswith("resolved") else "worn down"
            return f"“{effect.label}” is {fate}."
        case EffectKind.OVERCOME:
            fate = "overcome" if outcome.endswith("removed") else "worn down"
            return f"“{effect.label}” is {fate}."
