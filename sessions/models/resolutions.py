"""A resolution: the state machine's value on one row, with a row for all that it refers to."""

from functools import cached_property

from django.db import models
from django.db.models import Prefetch, prefetch_related_objects

from campaigns.models import CampaignRow, DieField, Member, ValueField, WordField
from characters.models import Character
from characters.rules.catalogue import identity
from characters.rules.harm import Condition, HarmType, Hit, Track, suffer, track_name
from characters.rules.harm import Status as Health
from characters.rules.recovery import after_recovery_roll, prognosis
from characters.rules.sheet import Sfx
from dice.refusals import Forbidden, Refusal, Unknown
from dice.rules.ladder import D4, Die
from sessions.models.doom import Crisis
from sessions.models.scenes import Panel
from sessions.models.sessions import Session
from sessions.models.traits import TableTrait
from sessions.rules.resolution import endings
from sessions.rules.resolution.effects import HOSTILE, EffectKind, Fate, next_die, strength
from sessions.rules.resolution.moves import out_of_order
from sessions.rules.resolution.opportunities import first_refusal
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import ACTION, RollerKind, State, Status
from sessions.rules.traits import Duration, overcome


class Resolution(CampaignRow):
    """The ledger goes on naming it, so it is never removed: undo leaves it void."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="resolutions")
    panel = models.ForeignKey(
        Panel, models.SET_NULL, null=True, blank=True, related_name="resolutions"
    )
    status: WordField[Status, Status] = WordField(Status, default=Status.VOIDED)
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
        return self.status is Status.OPEN

    @property
    def undo_group(self) -> str:
        return f"resolution:{self.pk}"

    @cached_property
    def seats(self) -> list["Roller"]:
        prefetch_related_objects([self], SEATS)
        return list(self.rollers.all())

    @cached_property
    def aimed(self) -> list["Effect"]:
        """Its effects, landed or not."""
        prefetch_related_objects([self], EFFECTS)
        return list(self.effects.all())

    @property
    def waiting(self) -> list["Effect"]:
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
            return Refusal("needs_the_gm", "An ally’s hitch needs the GM’s consent.")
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
        fatal = (after := self.after_recovery) is not None and after.status is Health.REMOVED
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

    class Meta:
        constraints = [models.UniqueConstraint("resolution", "seat", name="one_roller_a_seat")]

    @property
    def is_pc(self) -> bool:
        return self.character is not None and not self.character.npc

    @property
    def awaits_leave_to_react(self) -> bool:
        down = self.character is not None and self.character.status is Health.INCAPACITATED
        return down and self.seat != ACTION and not self.reacts_passively

    def controlled_by(self, viewer: Member) -> bool:
        return self.character.controlled_by(viewer) if self.character else viewer.is_gm


class Effect(CampaignRow):
    """An effect die, and what it is aimed at."""

    resolution = models.ForeignKey(Resolution, models.CASCADE, related_name="effects")
    seat = models.PositiveSmallIntegerField()
    # Its id in the resolution's state; null for the d4 of a roll that had no die left.
    pool_die = models.PositiveIntegerField(null=True, blank=True)
    die = DieField()
    beyond = models.BooleanField(default=False)
    kind: WordField[EffectKind, EffectKind] = WordField(EffectKind)
    target = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    trait = models.ForeignKey(TableTrait, models.SET_NULL, null=True, blank=True, related_name="+")
    label = models.CharField(max_length=120, blank=True)
    duration: WordField[Duration, Duration] = WordField(Duration, default=Duration.SCENE)
    track: WordField[Track, Track] = WordField(Track, default=Track.BODY)
    switched = models.BooleanField("Stress type", default=False)
    fate: WordField[Fate, Fate] = WordField(Fate, default=Fate.AIMED)
    outcome = models.CharField(max_length=300, blank=True)

    def known_to(self, viewer: Member) -> bool:
        return self.resolution.known_to(viewer) and (
            self.target is None or self.target.known_to(viewer)
        )

    @property
    def lands_on(self) -> Track:
        return self.track.other if self.switched else self.track

    @property
    def hit(self) -> Hit | None:
        if self.kind not in (EffectKind.STRESS, EffectKind.TRAUMA):
            return None
        return Hit(HarmType(self.kind), self.lands_on, self.die, self.beyond)

    @property
    def victim(self) -> Character | None:
        return self.target if self.kind in HOSTILE else None

    @property
    def removes(self) -> bool:
        """Whether landing it would remove its target from play."""
        if not (self.target and self.hit) or self.target.out:
            return False
        return suffer(self.target.condition, self.hit).status is Health.REMOVED

    @property
    def can_switch(self) -> bool:
        major = self.target is not None and self.target.is_major
        return major and self.kind is EffectKind.STRESS and not self.switched

    @property
    def mark(self) -> tuple[object, ...]:
        """What it is aimed at. No two effects of one roll share this."""
        return self.kind, self.target_id, self.track, identity(self.label)

    @property
    def name(self) -> str:
        if hit := self.hit:
            return track_name(hit.type, hit.track)
        if self.kind is EffectKind.RELIEF:
            return f"relief of {self.track.title()} Stress"
        if self.kind in (EffectKind.CRISIS, EffectKind.OVERCOME):
            return f"against “{self.label}”"
        return f"{self.kind.title()} “{self.label}”"

    @property
    def title(self) -> str:
        return f"{self.die} {self.name}"

    def relieved(self, patient: Character) -> Condition:
        """Stress wears down as a Complication does."""
        held = patient.condition.stress.on(self.track)
        left = overcome(held, self.die) if held else None
        return patient.condition.with_die(HarmType.STRESS, self.track, left)

    def answered_by(self, viewer: Member) -> bool:
        """Harm is landed by whoever takes it, and anything else by whoever rolled it."""
        return (self.victim or self.resolution.roller(self.seat)).controlled_by(viewer)


SEATS = Prefetch("rollers", Roller.objects.select_related("character").order_by("seat"))
EFFECTS = Prefetch("effects", Effect.objects.select_related("target", "trait").order_by("pk"))


class Stunt(CampaignRow):
    """An SFX that a character borrows for the Panel of this resolution, if the GM agrees."""

    resolution = models.ForeignKey(Resolution, models.CASCADE, related_name="stunts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    sfx: ValueField[Sfx, Sfx] = ValueField(Sfx)
    granted = models.BooleanField(default=False)

    def known_to(self, viewer: Member) -> bool:
        return self.resolution.known_to(viewer) and self.character.controlled_by(viewer)

    def lasts_for(self, resolution: Resolution) -> bool:
        same_panel = resolution.panel_id and resolution.panel_id == self.resolution.panel_id
        if same_panel and self.resolution.status is not Status.CANCELLED:
            return True
        return resolution.pk == self.resolution_id


class Favourite(CampaignRow):
    """A pool saved under a name."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    name = models.CharField(max_length=120)
    picks: ValueField[tuple[Pick, ...], tuple[Pick, ...]] = ValueField(tuple[Pick, ...])

    class Meta:
        constraints = [models.UniqueConstraint("character", "name", name="one_favourite_a_name")]

    def known_to(self, viewer: Member) -> bool:
        return self.character.controlled_by(viewer)
