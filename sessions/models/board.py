"""What a roll can draw on. Each part is read when first needed, in one query whatever the cast."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from django.db.models import Max, Min, Q

from campaigns.models import Event, Member
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.rules.catalogue import Catalogue
from characters.rules.harm import HarmType, Status, Track, track_name
from characters.rules.recovery import opposition
from characters.rules.reveals import Reveal
from dice.refusals import Refusal, Unknown
from sessions.models.resolutions import EFFECTS, SEATS, Favourite, Resolution, Roller, Stunt
from sessions.models.table import Table
from sessions.models.traits import TableTrait
from sessions.rules.resolution import picks
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.pool import ON_THE_TABLE, Trait, strongest
from sessions.rules.resolution.state import ACTION, Group, RollerKind
from sessions.rules.resolution.state import Status as ResolutionStatus
from sessions.rules.structure import SceneKind
from sessions.rules.traits import TraitKind

GROUPS = {
    TraitKind.ASSET: Group.ASSET,
    TraitKind.COMPLICATION: Group.HARM,
    TraitKind.DISTINCTION: Group.DISTINCTION,
}


def table_key(trait: TableTrait) -> str:
    return f"{ON_THE_TABLE}{trait.pk}"


class Board(Table):
    """The table, with its resolutions and all that a pool can draw on."""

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
        last = of_session.exclude(status=ResolutionStatus.OPEN).order_by("-pk").values("pk")[:1]
        shown = of_session.filter(Q(status=ResolutionStatus.OPEN) | Q(pk__in=last))
        return list(shown.select_related("panel").prefetch_related(SEATS, EFFECTS).order_by("pk"))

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
        newest = formed.values("character", "seat").annotate(newest=Max("pk")).values("newest")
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

    def usual(self, viewer: Member, character: Character, *, acting: bool) -> tuple[Trait, ...]:
        """Their last pool; failing that, their best free one."""
        last = self.last_roller(character, acting=acting)
        recalled = last and picks.recall(self.offered(viewer, character), last.picks)
        return recalled or strongest(picks.on_sheet(self.sheet(character)))

    def pool(
        self,
        viewer: Member,
        character: Character,
        named: Sequence[Pick],
        extra: str = "",
        *,
        usual: bool = False,
        favourite: Favourite | None = None,
        acting: bool = True,
        recovery: Track | None = None,
    ) -> list[Trait]:
        """The traits that a request asks for, after those that are always in."""
        offered = self.offered(viewer, character)
        if favourite and favourite.character_id != character.pk:
            raise Unknown("favourite of this character", field="favourite")
        if favourite:
            chosen = picks.recall(offered, favourite.picks)
        elif usual:
            chosen = self.usual(viewer, character, acting=acting)
        else:
            chosen = tuple(picks.find(offered, p) for p in named if p.group is not Group.TIER)
        given = picks.for_recovery(offered, recovery) if recovery else ()
        added = (trait for trait in chosen if trait not in given)
        return [picks.tier(character.tier), *given, *added, *picks.typed(extra)]

    def opposition(self, resolution: Resolution, roller: Roller) -> list[Trait]:
        """The dice of a roller that is no character."""
        if roller.kind is RollerKind.TRAUMA:
            sizes = list(opposition(resolution.trauma)) if resolution.trauma else []
        elif roller.kind is RollerKind.DOOM or roller.crisis_id:
            sizes = [die.size for die in self.doom(roller.crisis_id)]
        else:
            sizes = []
        return [Trait(Group.DOOM, "", size) for size in sizes]

    @cached_property
    def _recoveries_tried(self) -> set[tuple[int | None, Track | None]]:
        tried = Roller.objects.filter(
            seat=ACTION,
            resolution__panel__scene=self.scene,
            resolution__recovery__isnull=False,
            resolution__status__in=(ResolutionStatus.OPEN, ResolutionStatus.CLOSED),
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

    def offered(self, viewer: Member, character: Character) -> list[Trait]:
        """Everything that this viewer could put in that character's pool, apart from Tier."""
        sheet = self.sheet(character)
        others = [c for c in self.present if c != character and c.known_to(viewer)]
        return [
            *picks.on_sheet(sheet),
            *picks.unlisted(sheet),
            *self._on_table(viewer, character),
            *(harm for other in others for harm in _harm(viewer, other)),
            *(die for other in others for die in self._lent(viewer, other, character)),
        ]

    def _on_table(self, viewer: Member, character: Character) -> Iterator[Trait]:
        for trait in self.table_traits:
            theirs = trait.character_id == character.pk
            if trait.known_to(viewer) and not (theirs and trait.kind is TraitKind.COMPLICATION):
                holder = None if theirs else trait.character
                yield Trait(
                    GROUPS[trait.kind],
                    trait.label,
                    trait.die,
                    table_key(trait),
                    source=holder.name_for(viewer) if holder else "",
                    holder=holder.pk if holder else None,
                )

    def _lent(self, viewer: Member, ally: Character, character: Character) -> Iterator[Trait]:
        able = ally.npc == character.npc and ally.status is Status.ACTIVE
        if able and ally.revealed_to(viewer, Reveal.SHEET):
            for trait in picks.on_sheet(self.sheet(ally)):
                if trait.group in (Group.ABILITY, Group.VOCATION) and not trait.shut_down:
                    yield replace(
                        trait,
                        group=Group.LENT,
                        key=trait.key.replace(trait.group, Group.LENT),
                        source=ally.name,
                        holder=ally.pk,
                    )


def _harm(viewer: Member, bearer: Character) -> Iterator[Trait]:
    for harm in HarmType:
        for track in Track:
            if die := bearer.condition.die(harm, track):
                key = f"harm:{bearer.pk}:{harm}:{track}"
                name = bearer.name_for(viewer)
                yield Trait(Group.HARM, track_name(harm, track), die, key, name, holder=bearer.pk)
