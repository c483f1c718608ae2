"""The table with its resolutions. Each part is read when first needed, whatever the cast."""

from campaigns.models.memory import part
from campaigns.models.prepared import by_id, linked
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.rules.catalogue import Catalogue
from characters.rules.harm import HarmType, Status, Track, track_name
from dice.refusals import Refusal
from sessions.models import reading
from sessions.models.last_rolls import LastRoll, last_rolls
from sessions.models.resolutions import Resolution, Roller
from sessions.models.table import Table
from sessions.models.tricks import Favourite, Stunt
from sessions.rules.resolution import picks
from sessions.rules.resolution.pool import Trait
from sessions.rules.resolution.state import ACTION, Progress
from sessions.rules.structure import SceneKind


def _lendable(table: Table, ally: Character) -> tuple[Trait, ...]:
    return tuple(picks.lendable(table.sheet(ally), ally.pk, ally.name))


class Board(Table):
    def lendable(self, ally: Character) -> tuple[Trait, ...]:
        return self.derived(_lendable, ally)

    def funds(self, resolution: Resolution, character: Character | None, seat: int | None) -> int:
        """The Plot Points at hand, counting doom dice that were spent to act as some."""
        credit = 0 if seat is None else resolution.state.rolls[seat].credit
        return credit + (self.purses[character.pk].spendable if character else 0)

    @part
    def undoable(self) -> dict[str, int]:
        """An event of each shown resolution that can still be undone, by its group."""
        groups = (resolution.undo_group for resolution in self.resolutions)
        events = reading.undoable_events(self.session.campaign_id, *groups)
        return {event.group: event.pk for event in sorted(events, key=lambda e: -e.pk)}

    @part
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.session.campaign_id)

    @part
    def resolutions(self) -> list[Resolution]:
        """Those that are open and the newest that is not, oldest first."""
        shown = reading.shown_resolutions(self.session.pk)
        rollers = linked(reading.rollers(*by_id(shown)), character=self.known)
        effects = reading.effects(*by_id(shown))
        linked(effects, resolution=by_id(shown), target=self.known, trait=by_id(self.table_traits))
        for resolution in shown:
            resolution.seats = [each for each in rollers if each.resolution_id == resolution.pk]
            resolution.aimed = [each for each in effects if each.resolution_id == resolution.pk]
        panels = reading.panels(*(each.panel_id for each in shown if each.panel_id))
        return linked(shown, panel=by_id(linked(panels, focus=self.known)))

    @part
    def stunts_allowed(self) -> bool:
        return reading.stunts_allowed(self.session.campaign_id) == [(True,)]

    @part
    def _stunts(self) -> list[Stunt]:
        return reading.stunts(self.session.pk)

    def stunts(self, resolution: Resolution, character: Character) -> list[Stunt]:
        return [
            stunt
            for stunt in self._stunts
            if stunt.character_id == character.pk and stunt.lasts_for(resolution)
        ]

    @part
    def favourites(self) -> list[Favourite]:
        return reading.favourites(self.session.campaign_id)

    def _last(self, character: Character, acting: bool) -> LastRoll | None:
        """Read with those of their side, who are likely to be asked about next."""
        side = self._sides[character.npc]
        if character.pk not in side:
            side = (*side, character.pk)
        return self.once(last_rolls, acting, *side).get(character.pk)

    @part
    def _sides(self) -> dict[bool, tuple[int, ...]]:
        return {npc: tuple(c.pk for c in self.present if c.npc == npc) for npc in (False, True)}

    def last_roll(self, character: Character, *, acting: bool) -> LastRoll | None:
        """Their latest public action, or reaction; failing that, the other."""
        return self._last(character, acting) or self._last(character, not acting)

    def last_targets(self, character: Character) -> frozenset[int | None]:
        """Whom they last acted against, if that was in this Scene."""
        last = self._last(character, acting=True)
        here = last and last.scene == (self.scene and self.scene.pk)
        return last.others if last and here else frozenset()

    @part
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
