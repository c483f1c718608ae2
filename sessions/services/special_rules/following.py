"""Lets special rules answer whatever a command has done, within that command's transaction."""

from collections.abc import Callable

from campaigns.cache.prepared import linked
from campaigns.commands.act import Act
from campaigns.models import Row
from characters.models import Character
from characters.models.entries import Entry
from characters.rules.clauses.words import Until, When
from sessions.models.plot_points import PlotPointEntry
from sessions.models.resolutions import Resolution, resolutions_logged_by
from sessions.models.rule_uses import Lasting, RuleUse
from sessions.models.scenes import CastMember, Scene, parked_in_action
from sessions.models.sessions import Attendance, Session, live_session
from sessions.models.traits import TableTrait
from sessions.rules.engine import aftermath, offers
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.signals import Closed, Happened, PoolWaits
from sessions.rules.engine.snapshot import Answer, Moment
from sessions.rules.engine.uses import UseStatus
from sessions.rules.resolution.state import ACTION, Stage
from sessions.rules.structure import SceneKind
from sessions.services.resolutions import rolls
from sessions.services.resolutions.participant import Participant
from sessions.services.special_rules import cards, lasting, uses
from sessions.state import listeners, rule_offers, rule_statements, snapshots, statements
from sessions.state.rolls import TableWithRolls

# What the `if` of a standing rule can read, apart from characters and their Plot Points.
STANDING_READS: tuple[type[Row], ...] = (Lasting, TableTrait, Scene, CastMember, Attendance)


class RuleFollower:
    """Each rule that applies is a step with its own log entry, undone together with its cause."""

    def __init__(self, act: Act) -> None:
        self._act = act
        self._seen: set[Act] = set()
        # A rule answers each kind of moment once in a command, so every chain of rules ends.
        self._answered: set[tuple[Answer, int | None]] = set()

    def catch_up(self) -> None:
        """Answer the command and each of its steps that has not been answered yet."""
        while news := [each for each in self._act.with_steps() if each not in self._seen]:
            self._seen.update(news)
            signals = [(cause, signal) for cause in news for signal in cause.signals]
            changed_cards = resolutions_logged_by(each.event for each in news if each.event)
            changing = [each for each in news if _changes_the_table(each)]
            on_cards = changed_cards and self._act.campaign.automatic_rules
            if not (signals or on_cards or changing):
                return
            if not (session := live_session(self._act.campaign.pk)):
                return
            for cause, signal in signals:
                self._answer(session, cause, signal)
            for resolution in _fresh(session, *changed_cards) if on_cards else ():
                cards.apply_automatic(self._act, resolution)
            if changing:
                self._update_standing(session, changing)

    def _answer(self, session: Session, cause: Act, signal: object) -> None:
        match signal:
            case PoolWaits():
                self._finish_forming(session, signal)
            case Closed(resolution_id):
                [resolution] = _fresh(session, resolution_id)
                self._end(session, cause, lambda table, use: _ended_by_roll(resolution, use))
                cards.settle_afterwards(self._act, resolution)
            case Happened():
                self._end(session, cause, lambda table, use: _ended_by(signal, table, use))
                self._meet(session, cause, signal)
            case _:
                raise TypeError(f"Give the signal {signal!r} a case in RuleFollower._answer.")

    def _finish_forming(self, session: Session, signal: PoolWaits) -> None:
        """A roll that plays itself waits for an open question. One made by hand answers no."""
        act, seat = self._act, signal.seat
        [resolution] = _fresh(session, signal.resolution)
        cards.take_chosen(act, resolution, seat, signal.chosen)
        cards.apply_automatic(act, resolution, cards.forming(seat))
        if not signal.roll or resolution.state.rolls[seat].stage is not Stage.ROLLING:
            return
        roller = resolution.roller(seat)
        if seat != ACTION and roller.plays_itself:
            open_offers = rule_offers.on_card(TableWithRolls(resolution.session), resolution)
            if any(each.holds_back and each.moment.seat == seat for each in open_offers):
                return
        with act.step() as step:
            rolls.throw(Participant(step, resolution, seat))

    def _meet(self, session: Session, cause: Act, signal: Happened) -> None:
        """Apply the automatic rules of a moment outside any card, and leave the rest on offer."""
        moment, owners = Moment(signal.when, signal.subject, ended=signal.ended), _cast_of(signal)
        table, left = self._apply_automatic(session, cause, moment, owners)
        if not left:
            return
        waiting = {(use.rule_key, use.when, use.ended) for use in rule_offers.waiting(table)}
        by_rule = {offer.rule.key: offer for offer in left}
        # Any other offer lapses by itself, once its Panel, round or Scene is over or undone.
        spend = cause.event if moment.when is When.SPEND else None
        for key, offer in by_rule.items():
            if (key, moment.when, moment.ended) not in waiting:
                # Nothing has happened yet, so the log says nothing.
                use = uses.new_use(table, offer, UseStatus.OFFERED, None)
                self._act.add_unlogged(use, undone_with=spend)

    def _apply_automatic(
        self, session: Session, cause: Act, moment: Moment, owners: set[int] | None
    ) -> tuple[TableWithRolls, list[Offer]]:
        """Returns the table afterwards, and the offers that are left."""
        while True:
            table = TableWithRolls(session)
            found = rule_offers.at_rest(table, moment, owners)
            found = [each for each in found if self._key(each) not in self._answered]
            offer = offers.next_to_apply(found) if self._act.campaign.automatic_rules else None
            if offer is None:
                return table, found
            self._answered.add(self._key(offer))
            group = self._act.undo_group_of(cause)
            with self._act.step() as step:
                uses.apply(step, table, offer, offer.options[0], None, automatic=True, group=group)

    @staticmethod
    def _key(offer: Offer) -> tuple[Answer, int | None]:
        return offer.answer._replace(question=""), offer.moment.subject

    def _update_standing(self, session: Session, causes: list[Act]) -> None:
        cause, table = causes[-1], TableWithRolls(session)
        self._end(session, cause, _has_lapsed)
        if self._act.campaign.automatic_rules and any(
            _may_start_a_standing_rule(each, table) for each in causes
        ):
            self._apply_automatic(session, cause, Moment(When.STANDING), None)

    def _end(
        self, session: Session, cause: Act, is_over: Callable[[TableWithRolls, RuleUse], bool]
    ) -> None:
        table = TableWithRolls(session)
        for use in [use for use in table.lasting_uses.values() if is_over(table, use)]:
            group = self._act.undo_group_of(cause)
            with self._act.step() as step:
                uses.record(step, lasting.end(step, use), None, group=group)


def _fresh(session: Session, *ids: int) -> list[Resolution]:
    return linked(statements.resolutions(*ids), session={session.pk: session})


def _wrote(act: Act, *models: type[Row]) -> bool:
    return any(act.rows_written(model) for model in models)


def _changes_the_table(act: Act) -> bool:
    """No rule answers an undo, or one that was undone could come straight back."""
    is_undo = act.event is not None and act.event.undoes_id is not None
    return not is_undo and _wrote(act, *STANDING_READS, Character, Entry, PlotPointEntry)


def _may_start_a_standing_rule(act: Act, table: TableWithRolls) -> bool:
    """No rule reads a character outside the session, and few ask about Plot Points."""
    if _wrote(act, *STANDING_READS):
        return True
    changed = {character.pk for character in act.rows_written(Character)}
    changed |= {entry.character_id for entry in act.rows_written(Entry)}
    if changed and any(pk in changed for (pk,) in rule_statements.entered(table.session.pk)):
        return True
    return _wrote(act, PlotPointEntry) and listeners.any_watch_plot_points(table)


def _cast_of(signal: Happened) -> set[int] | None:
    """Who meets the moment, if that is not simply everyone who is here now."""
    if signal.when is not When.SCENE_END:
        return None
    return set(CastMember.objects.filter(scene=signal.scene).values_list("character", flat=True))


def _ended_by(signal: Happened, table: TableWithRolls, use: RuleUse) -> bool:
    ends, in_that_scene = use.ends, use.scene_id in (None, signal.scene)
    if signal.when is When.SCENE_END:
        return in_that_scene and not ends.isdisjoint(aftermath.WITH_THE_SCENE)
    if signal.when is When.ROUND:
        return in_that_scene and Until.NEXT_ROUND in ends
    if signal.when is When.PANEL:
        began_earlier = use.panel_id != (table.panel.pk if table.panel else None)
        return signal.subject == use.character_id and began_earlier and Until.NEXT_PANEL in ends
    is_transition = table.scene is not None and table.scene.kind is SceneKind.TRANSITION
    if signal.when is When.SCENE_START and is_transition and Until.TRANSITION in ends:
        return use.character_id not in parked_in_action(use.campaign_id)
    return False


def _ended_by_roll(resolution: Resolution, use: RuleUse) -> bool:
    seat = resolution.seat_of(use.character_id)
    if seat is None or use.clause is None or use.resolution_id == resolution.pk:
        return False
    state, recovery = resolution.state, resolution.is_recovery
    return aftermath.ends_with_roll(use.clause, state, seat, recovery=recovery)


def _has_lapsed(table: TableWithRolls, use: RuleUse) -> bool:
    if not (use.clause and use.character_id in table.known and use.ends & aftermath.BY_STATE):
        return False
    snapshot = snapshots.at_rest(table)
    holds = [(row.character_id, row.hold) for row in table.lasting if row.use_id == use.pk]
    rule = snapshots.rule_of(snapshot, use)
    return aftermath.has_lapsed(snapshot, rule, use.clause, holds) is not None
