"""Beginning Panels and storing the Action Order. Special rules are told of each Panel and round."""

from campaigns.cache.prepared import first_or_none
from campaigns.commands.act import Act
from characters.models import Character
from characters.rules.clauses.words import When
from dice.refusals import Refusal
from sessions.models.scenes import CastMember, Panel, Scene, cast_of, running_scene
from sessions.models.sessions import Session
from sessions.rules import order as rules
from sessions.rules.engine.signals import Happened
from sessions.rules.structure import SceneKind, SceneState
from sessions.services.attendance import require_session
from sessions.state import statements


def panel_for(act: Act, session: Session, character: Character) -> Panel:
    """The current Panel if it is this character's, and otherwise a new one."""
    scene = running_scene(act.campaign.pk)
    current = first_or_none(statements.newest_panel(session.pk))
    if current and (current.focus_id, current.scene_id) == (character.pk, scene and scene.pk):
        current.session, current.scene = session, scene
        return current
    return add_panel(act, session, scene, character)


def add_panel(
    act: Act, session: Session, scene: Scene | None, focus: Character | None, intent: str = ""
) -> Panel:
    round_ = scene.round if scene and scene.kind is SceneKind.ACTION else None
    if focus:
        act.signal(Happened(When.PANEL, focus.pk))
    return act.add(Panel(session=session, scene=scene, focus=focus, round=round_, intent=intent))


def require_order(scene: Scene, character: Character) -> list[CastMember]:
    if scene.state is not SceneState.RUNNING or scene.kind is not SceneKind.ACTION:
        raise Refusal("no_action_order", "Only a running Action Scene has turns.")
    cast = cast_of(scene)
    if all(member.character_id != character.pk for member in cast):
        raise Refusal("not_in_scene", "That character is not in the Scene.")
    return cast


def save_order(
    act: Act, scene: Scene, cast: list[CastMember], order: rules.Order, focus: Character
) -> None:
    """Store a new Action Order, and begin a Panel for whoever has the turn."""
    if order.round > scene.round:
        act.signal(Happened(When.ROUND, scene=scene.pk))
    act.set(scene, turn_id=order.turn, round=order.round, interrupted_id=order.interrupted)
    for member in cast:
        act.set(member, acted=member.character_id in order.acted)
    add_panel(act, require_session(act), scene, focus)


def packmates(cast: list[CastMember], character: Character) -> list[Character]:
    others = (member.character for member in cast if member.character_id != character.pk)
    return [other for other in others if other.pack_key and other.pack_key == character.pack_key]


def interrupt(act: Act, scene: Scene, by: Character, *, with_pack: bool = False) -> None:
    cast = require_order(scene, by)
    mates = frozenset(mate.pk for mate in packmates(cast, by) if with_pack)
    order = rules.together(rules.interrupt(scene.order(cast), by.pk), mates)
    save_order(act, scene, cast, order, by)
