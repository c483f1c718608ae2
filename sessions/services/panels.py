"""Panels, and passing the turn in the Action Order. Each turn begins a Panel."""

from campaigns.cache.prepared import by_id, linked
from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Line, Version
from campaigns.rules import Role
from casebook.queries.directory import gms_text_for_the_log
from characters.events.packs import Packmate
from characters.models import Character
from characters.services.sheets import require_control
from dice.refusals import Forbidden, Refusal
from sessions.events.scenes import PanelDescribed, PanelOpened, TurnPassed
from sessions.models.scenes import Panel, Scene, running_scene
from sessions.models.sessions import Session
from sessions.rules import order as rules
from sessions.services import turns
from sessions.services.attendance import require_live, require_session
from sessions.services.resolutions.lapsing import move_on


@command(Role.PLAYER)
def pass_turn(act: Act, *, scene: Scene, character: Character, with_pack: bool = False) -> Scene:
    """Name who acts next. The GM may at any time, and a player on their character's turn.

    With `with_pack`, the rest of a minion's pack shares the turn.
    """
    if not act.by.is_gm and (scene.turn is None or scene.turn.owner_id != act.by.pk):
        raise Forbidden("Whoever has the turn names who is next.")
    cast = turns.require_order(scene, character)
    # Saves a query for `scene.turn` below.
    linked([scene], turn=by_id(member.character for member in cast))
    order = scene.order(cast)
    try:
        if not character.hidden:  # A hidden NPC is outside the order, and may act at any time.
            rules.check_hand_off(order, character.pk)
    except Refusal as refusal:
        act.refuse_unless_overridden(refusal)
    mates = turns.packmates(cast, character) if with_pack else []
    after = rules.together(rules.hand_off(order, character.pk), frozenset(m.pk for m in mates))
    if not character.hidden:  # A card that closed now would show that something unseen moved.
        move_on(act, require_session(act), scene.turn)
    turns.save_order(act, scene, cast, after, character)
    passed = TurnPassed(
        character=character.pk,
        packmates=Packmate.all(mate.pk for mate in mates if not mate.out),
        round=after.round,
        new_round=after.round > order.round,
    )
    act.record(passed)
    return scene


@command(Role.PLAYER)
def open_panel(
    act: Act, *, session: Session, focus: Character | None = None, intent: Line = ""
) -> Panel:
    """Begin a Panel without changing the Action Order. Only a GM may leave out `focus`."""
    _require_control_of_focus(act, focus)
    require_live(session)
    panel = turns.add_panel(act, session, running_scene(act.campaign.pk), focus, intent)
    act.record(PanelOpened(focus=panel.focus_id, intent=_quoted(panel, intent)))
    return panel


@command(Role.PLAYER)
def describe_panel(
    act: Act,
    *,
    panel: Panel,
    intent: Line | None = None,
    outcome: Line | None = None,
    version: Version | None = None,
) -> Panel:
    """Write down a Panel's intent and outcome."""
    _require_control_of_focus(act, panel.focus)
    act.expect(panel, version)
    words = {"intent": intent, "outcome": outcome}
    act.set(panel, **{name: text for name, text in words.items() if text is not None})
    if act.changed:
        act.bump(panel)
        intent, outcome = _quoted(panel, panel.intent), _quoted(panel, panel.outcome)
        act.record(PanelDescribed(focus=panel.focus_id, intent=intent, outcome=outcome))
    return panel


def _quoted(panel: Panel, text: str) -> str:
    return gms_text_for_the_log(panel.campaign_id, text) if panel.is_gms else text


def _require_control_of_focus(act: Act, focus: Character | None) -> None:
    if focus:
        require_control(act, focus)
    elif not act.by.is_gm:
        raise Forbidden("A Panel with nobody in focus is the GM’s.")
