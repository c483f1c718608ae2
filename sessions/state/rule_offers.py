"""What special rules offer now, to anyone. Queries decide who may see each offer."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from characters.models import Character
from characters.rules.clauses.words import Until, When
from sessions.models.resolutions import Resolution
from sessions.models.rule_uses import RuleUse
from sessions.rules.engine import aftermath, offers
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.snapshot import Moment
from sessions.rules.engine.uses import UseStatus
from sessions.rules.resolution.state import ACTION, RollerKind, Stage
from sessions.rules.standing_orders import StandingOrder
from sessions.state import listeners, rule_statements, snapshots
from sessions.state.rolls import TableWithRolls


class EarlyEnding(NamedTuple):
    """A lasting effect that its bearer can end on a card: with `hitch`, or by beating doom."""

    use: int
    bearer: Character
    words: str
    hitch: int | None


def on_card(table: TableWithRolls, resolution: Resolution) -> list[Offer]:
    if not (resolution.is_open and any(snapshots.contest_of(resolution).moments())):
        return []
    return table.derived(_on_card, resolution)


def _on_card(table: TableWithRolls, resolution: Resolution) -> list[Offer]:
    return offers.on_card(snapshots.on_card(table, resolution))


def owed(table: TableWithRolls, resolution: Resolution) -> Iterator[tuple[RuleUse, Offer]]:
    """What each rule that was used on the card will do as it closes, as the dice stand."""
    owing = [use for use in snapshots.uses_on(table, resolution) if use.owes_afterwards]
    snapshot = snapshots.on_card(table, resolution) if owing else None
    for use in owing:
        if snapshot and use.clause and use.character_id in snapshot.figures:
            rule, moment = snapshots.rule_of(snapshot, use), Moment(use.when, None, use.seat)
            if offer := aftermath.afterwards(snapshot, rule, use.clause, use.that, moment):
                yield use, offer


def closing_removes(table: TableWithRolls, resolution: Resolution) -> bool:
    """Whether a waiting hit, or what a rule does afterwards, would remove someone from play."""
    afterwards = (offer.options[0] for _, offer in owed(table, resolution))
    return resolution.closing_removes or any(option.removes for option in afterwards)


def awaited(table: TableWithRolls, resolution: Resolution) -> list[Offer]:
    """The offers and questions on a card that play must not pass over."""
    found = (o for o in on_card(table, resolution) if keeps_play_waiting(table, resolution, o))
    is_settled = resolution.state.settled
    choices = (o for _, o in owed(table, resolution) if is_settled and len(o.options) > 1)
    return [*found, *choices]


def endings(table: TableWithRolls, resolution: Resolution) -> Iterator[EarlyEnding]:
    """A shut-down entry that a hitch can restore is offered with the hitch's other uses."""
    state = resolution.state
    beat_doom = state.has_won(ACTION) and resolution.seats[-1].kind is RollerKind.DOOM
    for use in table.lasting_uses.values():
        rows = [row for row in table.lasting if row.use_id == use.pk and row.hold.words]
        bearer = table.known.get(rows[0].character_id) if rows else None
        if not (use.clause and bearer):
            continue
        if (seat := resolution.seat_of(bearer.pk)) is None or use.resolution_id == resolution.pk:
            continue
        ends, words = use.ends, ", ".join(row.hold.words for row in rows)
        if Until.DOOM_ROLL in ends and beat_doom and seat == ACTION:
            yield EarlyEnding(use.pk, bearer, words, None)
        opposed = state.rolls[ACTION + 1 :] if seat == ACTION else state.rolls[: ACTION + 1]
        hitch = next((die.id for roll in opposed for die in roll.open_hitches), None)
        can_pay = table.funds(resolution, bearer, seat) or not bearer.is_major
        if Until.OPPORTUNITY in ends and hitch and can_pay and not any(r.entry_id for r in rows):
            yield EarlyEnding(use.pk, bearer, words, hitch)


def at_any_time(table: TableWithRolls, owner: int) -> list[Offer]:
    return table.derived(_at_any_time, owner)


def _at_any_time(table: TableWithRolls, owner: int) -> list[Offer]:
    return offers.offers_at(snapshots.at_rest(table), Moment(When.ANY_TIME), {owner})


def at_rest(table: TableWithRolls, moment: Moment, owners: Collection[int] | None) -> list[Offer]:
    """The offers at a moment outside any resolution. None stands for everyone's."""
    listening = listeners.off_the_cards(table, moment)
    asked = listening if owners is None else listening.intersection(owners)
    return offers.offers_at(snapshots.at_rest(table), moment, asked) if asked else []


def due(table: TableWithRolls, owners: Collection[int] | None = None) -> list[Offer]:
    """The offers outside any card that wait for an answer: standing rules, and recent moments."""
    standing = table.derived(at_rest, Moment(When.STANDING), None)
    found = [offer for offer in standing if owners is None or offer.rule.key.owner in owners]
    for use in waiting(table):
        if owners is None or use.character_id in owners:
            there = at_rest(table, moment_of(table, use), {use.character_id})
            found += (offer for offer in there if offer.rule.key == use.rule_key)
    return found


def off_the_cards(table: TableWithRolls) -> list[RuleUse]:
    panel, scene = table.panel.pk if table.panel else 0, table.scene.pk if table.scene else 0
    return table.once(rule_statements.uses_off_the_cards, table.session.pk, panel, scene)


def waiting(table: TableWithRolls) -> list[RuleUse]:
    """The offered uses whose moment has not passed."""
    offered = (use for use in off_the_cards(table) if use.status is UseStatus.OFFERED)
    return [use for use in offered if is_current(table, use)]


def is_current(table: TableWithRolls, use: RuleUse) -> bool:
    """A spend's offer lasts for its Scene, a round's or a Scene's for the round, and any other
    for the Panel."""
    scene, panel = table.scene, table.panel
    if use.scene_id != (scene.pk if scene else None):
        return False
    if use.status is UseStatus.OFFERED and use.when is When.SPEND:
        return True
    if use.status is UseStatus.OFFERED and use.when in (When.ROUND, When.SCENE_START):
        return scene is not None and scene.round == use.round
    if use.when is When.PANEL and use.panel_id is None:  # Its Panel was undone.
        return False
    return use.panel_id == (panel.pk if panel else None)


def moment_of(table: TableWithRolls, use: RuleUse) -> Moment:
    if use.when is When.PANEL:
        return Moment(use.when, table.panel.focus_id if table.panel else None)
    return Moment(use.when, use.character_id if use.when is When.SPEND else None, ended=use.ended)


def keeps_play_waiting(table: TableWithRolls, resolution: Resolution, offer: Offer) -> bool:
    """Whether a step that would play itself must wait for this offer.

    An NPC that the GM does not hold lets its paid options go, but not a question or a hit.
    An order to spend nothing lets go whatever would not have applied unasked.
    """
    owner, moment = table.known.get(offer.rule.key.owner), offer.moment
    if offer.holds_back:
        return True
    if owner is None or (offer.is_the_gms and not owner.npc):
        return False
    if owner.npc:
        seat = resolution.seat_of(owner.pk)
        is_held = seat is not None and not resolution.roller(seat).plays_itself
        return is_held or (seat is not None and moment.when is When.HIT)
    is_acting = resolution.seat_of(owner.pk) == ACTION
    is_ordered = resolution.auto and not is_acting and table.follows_orders(owner)
    if is_ordered and not table.withholds(owner, StandingOrder.SPEND_NOTHING):
        return offer.unasked
    # An action that was called out stays open to its own rules while the opposition reacts.
    is_own_action = (moment.when, moment.subject, moment.seat) == (When.DICE_DOWN, owner.pk, ACTION)
    return not (is_own_action and resolution.state.action.stage is Stage.LOCKED)
