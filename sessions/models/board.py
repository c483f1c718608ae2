"""The table with its resolutions. Each part is read when first needed, whatever the cast."""

from functools import cached_property

from django.db.models import Max, Min, Q

from campaigns.models import Event
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.rules.catalogue import Catalogue
from characters.rules.harm import HarmType, Status, Track, track_name
from dice.refusals import Refusal
from sessions.models.resolutions import Resolution, Roller
from sessions.models.table import Table
from sessions.models.tricks import Favourite, Stunt
from sessions.rules.resolution.state import ACTION, Progress
from sessions.rules.structure import SceneKind


class Board(Table):
    def funds(self, resolution: Resolution, character: Character | None, seat: int | None) -> int:
        """The Plot Points at hand, counting doom dice that were spent to act as some."""
        credit = 0 if seat is None else resolution.state.rolls[seat].credit
        return credit + (self.purses[character.pk].spendable if character else 0)

    @cached_property
    def undoable(self) -> dict[str, int]:
        """An event of each shown resolution that can still be undone, by its group."""
        events = Event.objects.filter(
            campaign=self.session.campaign_id,
            group__in=[resolution.undo_group for resolution in self.resolutions],
            journal__isnull=False,
        )
        return dict(events.values_list("group").annotate(Min("pk")))

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.session.campaign_id)

    @cached_property
    def resolutions(self) -> list[Resolution]:
        """Those that are open and the newest that is not, oldest first."""
        of_session = Resolution.objects.filter(session=self.session)
        last = of_session.exclude(status=Progress.OPEN).order_by("-pk").values("pk")[:1]
        shown = of_session.filter(Q(status=Progress.OPEN) | Q(pk__in=last))
        return list(
            shown.select_related("panel").prefetch_related("rollers", "effects").order_by("pk")
        )

    @cached_property
    def _stunts(self) -> list[Stunt]:
        stunts = Stunt.objects.filter(resolution__session=self.session)
        return list(stunts.select_related("resolution").order_by("pk"))

    def stunts(self, resolution: Resolution, character: Character) -> list[Stunt]:
        return [
            stunt
            for stunt in self._stunts
            if stunt.character_id == character.pk and stunt.lasts_for(resolution)
        ]

    @cached_property
    def favourites(self) -> list[Favourite]:
        return list(Favourite.objects.filter(campaign=self.session.campaign_id).order_by("pk"))

    @cached_property
    def _last_rollers(self) -> dict[tuple[int | None, bool], Roller]:
        formed = Roller.objects.filter(
            character__in=[*self.present, *self.guests],
            resolution__recovery=None,
            resolution__secret=False,
        ).exclude(picks=())
        newest = (
            formed.order_by()
            .values("character", "seat")
            .annotate(newest=Max("pk"))
            .values("newest")
        )
        rollers = Roller.objects.filter(pk__in=newest).select_related("resolution").order_by("pk")
        return {(roller.character_id, roller.seat == ACTION): roller for roller in rollers}

    def last_roller(self, character: Character, *, acting: bool) -> Roller | None:
        """Their latest public action, or reaction; failing that, the other."""
        last = self._last_rollers
        return last.get((character.pk, acting)) or last.get((character.pk, not acting))

    @cached_property
    def _last_targets(self) -> list[Roller]:
        actions = [r.resolution_id for r in self._last_rollers.values() if r.seat == ACTION]
        recent = Roller.objects.filter(resolution__in=actions, resolution__panel__scene=self.scene)
        return list(recent.exclude(seat=ACTION))

    def last_targets(self, character: Character) -> set[int | None]:
        """Whom they last acted against, if that was in this Scene."""
        last = self._last_rollers.get((character.pk, True))
        action = last and last.resolution_id
        return {r.character_id for r in self._last_targets if r.resolution_id == action}

    @cached_property
    def _recoveries_tried(self) -> set[tuple[int | None, Track | None]]:
        tried = Roller.objects.filter(
            seat=ACTION,
            resolution__panel__scene=self.scene,
            resolution__recovery__isnull=False,
            resolution__status__in=(Progress.OPEN, Progress.CLOSED),
        )
        return set(tried.values_list("character_id", "resolution__recovery"))

    def bar_to_recovery(self, patient: Character, track: Track) -> Refusal | None:
        if patient.condition.trauma.on(track) is None or patient.status is Status.REMOVED:
            trauma = track_name(HarmType.TRAUMA, track)
            return Refusal("no_trauma", f"{patient.name} has no {trauma} to recover from.")
        if self.scene is None or self.scene.kind is not SceneKind.TRANSITION:
            message = "A Recovery roll needs a Transition Scene."
            return Refusal("not_a_transition", message, overridable=True)
        if (patient.pk, track) in self._recoveries_tried:
            message = "Each track gets one Recovery roll in a Transition Scene."
            return Refusal("already_tried", message, overridable=True)
        return None
