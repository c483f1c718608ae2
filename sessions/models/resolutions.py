"""A resolution: the state machine's value on one row, with a row for all that it refers to."""

from django.db import models
from django.utils.functional import cached_property

from campaigns.models import CampaignRow, Member, ValueField, WordField
from characters.models import Character
from characters.rules.harm import Condition, Status, Track
from characters.rules.recovery import after_recovery_roll, prognosis
from dice.refusals import Forbidden, Refusal, Unknown
from dice.rules.ladder import D4, Die
from sessions.models.doom import Crisis
from sessions.models.effects import Effect
from sessions.models.scenes import Panel
from sessions.models.sessions import Session
from sessions.rules.resolution import endings, moves
from sessions.rules.resolution.effects import Fate, next_die, strength
from sessions.rules.resolution.moves import Move, out_of_order
from sessions.rules.resolution.opportunities import first_refusal
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import ACTION, Progress, RollerKind, State


class Resolution(CampaignRow):
    """The ledger goes on naming it, so it is never removed: undo leaves it void."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="resolutions")
    panel = models.ForeignKey(
        Panel, models.SET_NULL, null=True, blank=True, related_name="resolutions"
    )
    status: WordField[Progress, Progress] = WordField(Progress, default=Progress.VOIDED)
    state: ValueField[State, State] = ValueField(State)
    secret = models.BooleanField(default=False)
    second_in_panel = models.BooleanField(default=False)
    # Set for a Recovery roll: the track whose Trauma is at stake.
    recovery: WordField[Track | None, Track | None] = WordField(Track, null=True, blank=True)

    class Meta:
        indexes = [models.Index("session", "status", name="resolutions_by_status")]

    def known_to(self, viewer: Member) -> bool:
        return viewer.is_gm or not self.secret

    @property
    def is_open(self) -> bool:
        return self.status is Progress.OPEN

    @property
    def undo_group(self) -> str:
        return f"resolution:{self.pk}"

    @cached_property
    def seats(self) -> list["Roller"]:
        return list(self.rollers.all())

    @cached_property
    def aimed(self) -> list[Effect]:
        """Its effects, landed or not."""
        return list(self.effects.all())

    @property
    def waiting(self) -> list[Effect]:
        return [effect for effect in self.aimed if effect.fate is Fate.AIMED]

    def roller(self, seat: int) -> "Roller":
        if seat >= len(self.seats):
            raise Unknown("seat in this resolution", field="seat")
        return self.seats[seat]

    def seat_of(self, character_id: int | None) -> int | None:
        seated = (r.seat for r in self.seats if character_id and r.character_id == character_id)
        return next(seated, None)

    def seats_of(self, viewer: Member) -> list[int]:
        return [roller.seat for roller in self.seats if roller.controlled_by(viewer)]

    def awaited(self, seat: int) -> Move | None:
        """A Recovery roll's effect is no one's to choose."""
        step = moves.awaited(self.state, seat) if self.is_open else None
        return None if self.is_recovery and step is Move.TAKE_EFFECT else step

    def bar_to_hitches(
        self, seat: int, claimant: Character | None, *, consenting: bool
    ) -> Refusal | None:
        """Why this character, or with none the GM, may not activate that seat's hitches now."""
        if claimant is None:
            held = [roller.seat for roller in self.seats if not roller.is_pc]
        else:
            held = [roller.seat for roller in self.seats if roller.character_id == claimant.pk]
        opposed = any((other == ACTION) != (seat == ACTION) for other in held)
        roller = self.roller(seat)
        allied = claimant is not None and not claimant.npc and roller.is_pc and not opposed
        if allied and not (consenting or roller.open_to_allies):
            return Refusal("needs_the_gm", "Ask the GM first: that hitch is an ally’s.")
        return first_refusal(self.state, seat, held)

    def bar_to_closing(self, viewer: Member) -> Refusal | None:
        if viewer.is_gm:
            return None
        if not (seats := self.seats_of(viewer)):
            return Forbidden("Only the GM and those who roll in a resolution can close it.")
        if not all(effect.answered_by(viewer) for effect in self.waiting):
            return out_of_order("An effect waits for someone else’s answer.")
        return endings.bar_to_closing(self.state, seats, recovery=self.is_recovery)

    @property
    def closing_removes(self) -> bool:
        fatal = (after := self.after_recovery) is not None and after.status is Status.REMOVED
        return fatal or any(effect.removes for effect in self.waiting)

    @property
    def is_recovery(self) -> bool:
        return self.recovery is not None

    @property
    def trauma(self) -> Die | None:
        """What a Recovery roll is up against."""
        patient = self.roller(ACTION).character
        return patient.condition.trauma.on(self.recovery) if patient and self.recovery else None

    @property
    def after_recovery(self) -> Condition | None:
        """The state that a settled Recovery roll leaves its patient in."""
        patient, state = self.roller(ACTION).character, self.state
        if not (patient and self.recovery and self.trauma and state.settled):
            return None
        won = state.has_won(ACTION)
        effect = strength(state, ACTION, next_die(state.action), None).die if won else D4
        outcome = prognosis(self.trauma, success=won, effect=effect)
        return after_recovery_roll(patient.condition, self.recovery, outcome)


class RollerManager(models.Manager["Roller"]):
    def get_queryset(self) -> models.QuerySet["Roller"]:
        return super().get_queryset().select_related("character").order_by("seat")


class Roller(CampaignRow):
    """Whoever or whatever rolls in one seat of a resolution."""

    resolution = models.ForeignKey(Resolution, models.CASCADE, related_name="rollers")
    seat = models.PositiveSmallIntegerField()
    kind: WordField[RollerKind, RollerKind] = WordField(RollerKind, default=RollerKind.CHARACTER)
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="rollers"
    )
    crisis = models.ForeignKey(Crisis, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=120, blank=True)  # Of anything but a character.
    picks: ValueField[tuple[Pick, ...], tuple[Pick, ...]] = ValueField(
        tuple[Pick, ...], default=(), blank=True
    )
    # What the GM has consented to.
    reacts_passively = models.BooleanField(default=False)
    open_to_allies = models.BooleanField(default=False)

    objects = RollerManager()

    class Meta:
        constraints = [models.UniqueConstraint("resolution", "seat", name="one_roller_a_seat")]

    @property
    def is_pc(self) -> bool:
        return self.character is not None and not self.character.npc

    @property
    def awaits_leave_to_react(self) -> bool:
        down = self.character is not None and self.character.status is Status.INCAPACITATED
        return down and self.seat != ACTION and not self.reacts_passively

    def controlled_by(self, viewer: Member) -> bool:
        return self.character.controlled_by(viewer) if self.character else viewer.is_gm


def by_proxy(viewer: Member, character: Character | None) -> bool:
    """The GM can act for any hunter, but the choice is first their player's."""
    return character is not None and not character.npc and character.owner_id != viewer.pk
