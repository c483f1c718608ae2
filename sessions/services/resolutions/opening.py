"""Beginning a resolution: an action, a Recovery roll, or an effect that needs no roll."""

from collections.abc import Sequence

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import DiceText, Line
from campaigns.rules import Role
from characters.models import Character
from characters.rules.harm import Track
from characters.services.sheets import require_control
from dice.refusals import Forbidden, Invalid, Refusal
from sessions.events.resolutions.rolls import PoolFormed, ResolutionOpened, RollSkipped
from sessions.inputs import Deals, Picks, RuleOptions, Targets, Zones
from sessions.models.doom import Crisis
from sessions.models.resolutions import Resolution, Roller
from sessions.models.sessions import Session
from sessions.models.tricks import Favourite
from sessions.queries import available_traits
from sessions.rules.resolution import picks, pool
from sessions.rules.resolution.state import ACTION, MOST_OPEN, Progress, RollerKind, begin
from sessions.rules.resolution.tactics import Tactic
from sessions.rules.standing_orders import StandingOrder
from sessions.rules.structure import CrisisState, SceneKind
from sessions.services.attendance import enter, require_live
from sessions.services.resolutions import one_use
from sessions.services.resolutions.lapsing import move_on
from sessions.services.resolutions.participant import Participant, logged_as
from sessions.services.resolutions.pools import form_pool
from sessions.services.turns import panel_for
from sessions.state import statements
from sessions.state.rolls import TableWithRolls


@command(Role.PLAYER)
def open_resolution(
    act: Act,
    *,
    session: Session,
    actor: Character,
    traits: Picks = (),
    targets: Targets = (),
    crisis: Crisis | None = None,
    extra: DiceText = "",
    usual: bool = False,
    favourite: Favourite | None = None,
    add_traits: bool = False,
    roll: bool = True,
    secret: bool = False,
    auto: bool = False,
    tactic: Tactic | None = None,
    deals: Deals | None = None,
    intent: Line = "",
    zones: Zones = 0,
    rules: RuleOptions = (),
    add_harm: bool = False,
) -> Resolution:
    """Form an action's pool, with Tier, and roll it. With no targets or crisis, doom opposes.

    `extra` is more dice, typed as in "d6 Torch, 2d8". `usual` repeats the actor's last pool, and
    `favourite` a saved one, in place of `traits`. With `add_traits`, `traits` join that pool
    instead, each replacing any that would make it cost a Plot Point. `roll: false` leaves the pool
    unrolled, for real dice or an SFX. Only the GM sees a `secret` resolution.

    With `auto`, the opposition answers by itself unless the GM holds it. `tactic` rolls the
    actor's named attack in place of `traits`. `deals` makes the action an attack on that track,
    or on the one that its traits suggest; with `auto`, an attack aims its own effect. `intent`
    goes on the Panel. `zones` of range cost 1 Plot Point each. `rules` are the keys of options
    that the pool's preview offers. `add_harm` adds the targets'
    largest Stress, Trauma or Complication, unless that is a d4.
    """
    _check_actor(act, session, actor)
    opposition = [Roller(character=target) for target in _each_once(actor, targets)]
    if crisis:
        if crisis.state is not CrisisState.ACTIVE:
            raise Refusal("crisis_resolved", "That crisis has no dice.", field="crisis")
        opposition.append(Roller(kind=RollerKind.CRISIS, name=crisis.name))
    doom = Roller(kind=RollerKind.DOOM, name="the doom pool")
    participant = _create(act, session, actor, opposition or [doom], secret=secret, auto=auto)
    resolution = participant.resolution
    if crisis:
        # This write is undoable, so that undo clears the link and the crisis can be undone too.
        act.set(resolution.seats[-1], crisis=crisis)
        with act.not_undoable():
            act.set(resolution.seats[-1], plays_itself=auto and not crisis.held)
    table = TableWithRolls(session, actor)
    chosen = available_traits.asked_for(
        table,
        act.by,
        actor,
        traits,
        extra,
        usual=usual,
        favourite=favourite,
        tactic=tactic,
        add_traits=add_traits,
        harm_of=targets if add_harm else (),
    )
    if deals and targets:
        named = None if favourite else tactic
        track = available_traits.track_of(
            table, actor, chosen, deals, tactic=named, usual=usual and not favourite
        )
        act.set(resolution, track=track)
    if intent and resolution.panel:
        act.set(resolution.panel, intent=intent)
        act.bump(resolution.panel)
    formed = form_pool(participant, table, chosen, roll=roll, zones=zones, rules=rules)
    return _record_opening(participant, formed)


@command(Role.PLAYER)
def act_unopposed(
    act: Act,
    *,
    session: Session,
    actor: Character,
    traits: Picks,
    secret: bool = False,
    auto: bool = False,
) -> Resolution:
    """Take one trait's die as an effect, with no roll."""
    _check_actor(act, session, actor)
    if len(traits) != 1:
        raise Invalid("Tap the one trait whose die is the effect.", field="traits")
    table = TableWithRolls(session, actor)
    trait = picks.find(available_traits.offered(table, act.by, actor), traits[0])
    act.insist(not trait.shut_down, "shut_down", f"{trait.name} is shut down.", field="traits")
    participant = _create(act, session, actor, [], secret=secret, auto=auto)
    participant.save(pool.skip_the_roll(participant.state, trait))
    used_up = one_use.use_up(participant, table, [trait])
    return participant.record(RollSkipped(by=participant.by, die=trait.size, used_up=used_up))


@command(Role.PLAYER)
def attempt_recovery(
    act: Act,
    *,
    session: Session,
    actor: Character,
    track: Track,
    traits: Picks = (),
    extra: DiceText = "",
    roll: bool = True,
    auto: bool = False,
    rules: RuleOptions = (),
) -> Resolution:
    """Make a Recovery roll against four dice of the Trauma's size.

    Tier, Psyche, and Stamina or Willpower are in the pool already; `traits` adds to them. The
    result is applied when the resolution closes.
    """
    require_control(act, actor)
    require_live(session)
    with act.not_undoable():
        enter(act, session, actor)  # First, since a latecomer's rest may ease the Trauma.
    table = TableWithRolls(session, actor)
    if refusal := table.bar_to_recovery(actor, track):
        if not refusal.overridable:
            raise refusal
        act.refuse_unless_overridden(refusal)
    trauma = Roller(kind=RollerKind.TRAUMA, name=f"the {track.title()} Trauma")
    participant = _create(act, session, actor, [trauma], recovery=track, auto=auto)
    chosen = available_traits.asked_for(table, act.by, actor, traits, extra, recovery=track)
    return _record_opening(
        participant, form_pool(participant, table, chosen, roll=roll, rules=rules)
    )


def _check_actor(act: Act, session: Session, actor: Character) -> None:
    require_control(act, actor)
    if not actor.played_by(act.by):
        raise Forbidden(f"The GM is running {actor.name} for now.")
    require_live(session)
    message = f"{actor.name} is {actor.status.phrase}, and cannot act."
    act.insist(actor.can_act, "cannot_act", message, field="actor")


def check_room(act: Act, session: Session) -> None:
    """A player's count leaves out secret resolutions, which a refusal would give away."""
    if sum(each.known_to(act.by) for each in statements.open_resolutions(session.pk)) >= MOST_OPEN:
        message = f"At most {MOST_OPEN} rolls can be open at once. Close or cancel one first."
        raise Refusal("too_many", message)


def _each_once(actor: Character, targets: Sequence[Character]) -> list[Character]:
    if actor in targets:
        raise Invalid("Nobody reacts to their own action.", field="targets")
    return list(dict.fromkeys(targets))


def _create(
    act: Act,
    session: Session,
    actor: Character,
    opposition: list[Roller],
    *,
    secret: bool = False,
    recovery: Track | None = None,
    auto: bool = False,
) -> Participant:
    """Create the resolution and its rollers. Returns the actor's participant."""
    if secret and not act.by.is_gm:
        raise Forbidden("Only a GM rolls in secret.")
    if not (secret or actor.hidden):
        move_on(act, session, actor)
    check_room(act, session)
    rollers = [Roller(character=actor), *opposition]
    characters = [roller.character for roller in rollers if roller.character]
    secret = secret or all(character.hidden for character in characters)
    resolution = Resolution(session=session, state=begin(len(opposition)), recovery=recovery)
    resolution.secret, resolution.auto = secret, auto
    table = TableWithRolls(session)
    # Undo keeps these rows, because ledger lines and later rolls will refer to them.
    with act.not_undoable():
        act.add(resolution)
        for seat, roller in enumerate(rollers):
            roller.resolution, roller.seat = resolution, seat
            roller.plays_itself = auto and table.plays_itself(roller)
            if roller.plays_itself:
                roller.keeps_spends = table.withholds(roller.character, StandingOrder.SPEND_NOTHING)
            act.add(roller)
        for character in characters:
            enter(act, session, character)
        panel = None if secret else panel_for(act, session, actor)
    act.set(resolution, status=Progress.OPEN)
    if panel:
        earlier = statements.resolutions_in_panel(panel.pk)
        in_action = panel.scene is not None and panel.scene.kind is SceneKind.ACTION
        is_second = in_action and any(not each.is_dealt_harm for each in earlier)
        act.set(resolution, panel=panel, second_in_panel=is_second)
    resolution.seats = rollers
    return Participant(act, resolution, ACTION)


def _record_opening(participant: Participant, formed: PoolFormed) -> Resolution:
    against = tuple(logged_as(roller) for roller in participant.resolution.seats[1:])
    opened = ResolutionOpened(
        **dict(formed), against=against, recovery=participant.resolution.recovery
    )
    return participant.record(opened, rolled=participant.roll.rolled)
