from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar, Self

from django.db import models
from django.urls import reverse

from campaigns.cache.prepared import by_id, prepared
from campaigns.cache.results import cached, uncached
from campaigns.models import CampaignRow, DieField, Member, ValueField, WordField
from campaigns.rules import Audience, Role
from characters.models.packs import Pack
from characters.rules.aliases import Alias, tell_apart
from characters.rules.harm import Condition, Status, Tracks
from characters.rules.recovery import WithheldPart
from characters.rules.reveals import UNNAMED, Reveal
from characters.rules.sheet import Aptitudes
from characters.rules.tiers import Kind
from dice.rules.ladder import D4, Die

TrackDice = tuple[Die | None, Die | None]
IDENTITY_COLUMNS = ("name", "alias", "numbered_alias", "reveal", "owner_id")
IS_PLAYING = models.Q(npc=False, retired=False, out=False, deleted=False)


class CharacterQuerySet(models.QuerySet["Character"]):
    def of(self, campaign_id: int) -> Self:
        """A campaign's characters, secret ones too, in the order in which they were made."""
        return self.filter(campaign_id=campaign_id, deleted=False).order_by("pk")

    def playing(self) -> Self:
        """The PCs who can attend a session."""
        return self.filter(IS_PLAYING)


class Character(CampaignRow):
    # The ledger and the log still refer to a deleted character, so the row is only flagged.
    voided_as: ClassVar[dict[str, object]] = {"deleted": True}

    name = models.CharField(max_length=120)
    kind: WordField[Kind, Kind] = WordField(Kind, default=Kind.MAJOR)
    npc = models.BooleanField(default=False)
    owner = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    reveal: WordField[Reveal, Reveal] = WordField(Reveal, default=Reveal.SHEET)
    alias = models.CharField(max_length=120, blank=True)
    # "A stranger 2", if the table has met others under this alias. `derived_changes` sets it.
    numbered_alias = models.CharField("alias number", max_length=130, blank=True)
    pack = models.ForeignKey(Pack, models.SET_NULL, null=True, blank=True, related_name="minions")
    description = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    portrait = models.CharField(max_length=16, blank=True)  # The picture's digest.
    has_played = models.BooleanField("record of play", default=False)
    retired = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)

    # While `earns_tier`, derived from the sheet's price and updated whenever the sheet is.
    tier = DieField(default=D4)
    # True for a major NPC whose Tier the GM has set.
    tier_given = models.BooleanField("source of Tier", default=False)
    # False for a major whose budget the GM has waived, and for minors and minions.
    budgeted = models.BooleanField(default=True)
    distinctions: ValueField[tuple[str, ...], tuple[str, ...]] = ValueField(
        tuple[str, ...], default=()
    )
    starting_plot_points = models.PositiveSmallIntegerField(default=1)
    aptitudes: ValueField[Aptitudes, Aptitudes] = ValueField(Aptitudes, default=Aptitudes())
    # The `seq` of the event that last changed the sheet. A price depends on the whole sheet, so
    # sheet changes must be undone newest first. Every change writes this column, and undo refuses
    # to revert a column that was written again later, which enforces that order.
    revision = models.PositiveBigIntegerField("sheet", default=0)

    body_stress: DieField[Die | None, Die | None] = DieField("Body Stress", null=True, blank=True)
    ego_stress: DieField[Die | None, Die | None] = DieField("Ego Stress", null=True, blank=True)
    body_trauma: DieField[Die | None, Die | None] = DieField("Body Trauma", null=True, blank=True)
    ego_trauma: DieField[Die | None, Die | None] = DieField("Ego Trauma", null=True, blank=True)
    out = models.BooleanField("status", default=False)
    # What a special rule has made last. The `sessions` app sets these.
    run_by_gm = models.BooleanField("control", default=False)
    keeps_acting = models.BooleanField("ability to act", default=False)
    # Healed by the time between sessions, with no Scene run since. The `sessions` app sets this.
    just_rested = models.BooleanField("rest", default=False)
    # What the GM withheld from a hunter who was absent as the session started. Set by `sessions`.
    rest_withheld: ValueField[tuple[WithheldPart, ...], tuple[WithheldPart, ...]] = ValueField(
        tuple[WithheldPart, ...], verbose_name="withheld rest", default=(), blank=True
    )

    objects = CharacterQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="only_majors_are_played_or_budgeted",
                condition=models.Q(kind="major") | models.Q(npc=True, budgeted=False),
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.pk])

    @classmethod
    def derived_changes(cls, rows: Sequence[Self]) -> Iterator[tuple[Self, dict[str, object]]]:
        """Number the aliases that these characters share with others whom the table has met."""
        written = {row.pk: row for row in rows if row.reveal is Reveal.ALIAS}
        if not written:
            return
        aliased = Character.objects.of(rows[0].campaign_id).filter(reveal=Reveal.ALIAS)
        aliases = {
            pk: Alias(alias or UNNAMED, numbered)
            for pk, alias, numbered in aliased.values_list("pk", "alias", "numbered_alias")
        }
        for pk, numbered in tell_apart(aliases, written).items():
            if numbered != aliases[pk].numbered:
                yield written[pk], {"numbered_alias": numbered}

    @property
    def known_as(self) -> str:
        """The name that players read while they know only the alias."""
        return self.numbered_alias or self.alias or UNNAMED

    @property
    def is_major(self) -> bool:
        return self.kind is Kind.MAJOR

    @property
    def earns_tier(self) -> bool:
        """Whether the Tier follows from applied Advances."""
        return self.is_major and not self.tier_given

    @property
    def hidden(self) -> bool:
        return self.reveal is Reveal.HIDDEN

    @property
    def pack_key(self) -> tuple[int, Reveal] | None:
        """Equal for minions who are shown as one.

        The API can reveal part of a pack. That part is then shown apart, so it betrays no others.
        """
        return (self.pack_id, self.reveal) if self.pack_id else None

    def packmates(self) -> list["Character"]:
        """The other minions with the same `pack_key`."""
        if self.pack_id is None:
            return []
        alike = Character.objects.of(self.campaign_id).filter(pack=self.pack_id, reveal=self.reveal)
        return list(alike.exclude(pk=self.pk))

    @property
    def condition(self) -> Condition:
        stress, trauma = (self.body_stress, self.ego_stress), (self.body_trauma, self.ego_trauma)
        return _condition(self.kind, self.tier, stress, trauma, self.out)

    @property
    def status(self) -> Status:
        return self.condition.status

    @property
    def can_act(self) -> bool:
        status = self.status
        return status is Status.ACTIVE or (status is Status.INCAPACITATED and self.keeps_acting)

    def played_by(self, viewer: Member) -> bool:
        """Whether the viewer rolls for this character, which a Limit can leave to the GM alone."""
        return viewer.is_gm or (self.controlled_by(viewer) and not self.run_by_gm)

    def controlled_by(self, viewer: Member) -> bool:
        return viewer.is_gm or (viewer.role is Role.PLAYER and self.owner_id == viewer.pk)

    def revealed_to(self, viewer: Member, stage: Reveal) -> bool:
        """Whether the viewer may know what `stage` reveals. All secrecy checks call this."""
        return self.reveal.reaches(stage) or self.controlled_by(viewer)

    def known_to(self, viewer: Member) -> bool:
        return not self.deleted and self.revealed_to(viewer, Reveal.ALIAS)

    def name_for(self, viewer: Member) -> str:
        if self.revealed_to(viewer, Reveal.NAME):
            return self.name
        return "Someone" if self.hidden else self.known_as

    def shows(self, viewer: Member, audience: Audience) -> bool:
        """Whether the viewer may read a log entry about this character that has this audience."""
        if audience is Audience.OWNER:
            return self.controlled_by(viewer)
        if audience is Audience.GM:
            return viewer.is_gm
        if audience is Audience.AUTHOR:
            return False
        return self.revealed_to(
            viewer, Reveal.SHEET if audience is Audience.SHEET else Reveal.ALIAS
        )


@lru_cache(maxsize=1024)  # One redraw reads each character's condition dozens of times.
def _condition(kind: Kind, tier: Die, stress: TrackDice, trauma: TrackDice, out: bool) -> Condition:
    return Condition(kind, tier, Tracks(*stress), Tracks(*trauma), out)


def identities(ids: Collection[int]) -> Mapping[int, Character]:
    """The characters by id, with only the columns that the log needs to name them."""
    return _identities(*sorted(ids))


@cached
@uncached()
def _identities(*ids: int) -> Mapping[int, Character]:
    return by_id(_named(*ids))


def identities_of_campaign(campaign_id: int) -> dict[int, Character]:
    """`identities` for all of a campaign's characters, deleted ones too."""
    return by_id(_all_named(campaign_id))


@prepared
def _named(*ids: int) -> models.QuerySet[Character]:
    return Character.objects.filter(pk__in=ids).only(*IDENTITY_COLUMNS)


@prepared
def _all_named(campaign: int) -> models.QuerySet[Character]:
    return Character.objects.filter(campaign=campaign).only(*IDENTITY_COLUMNS)
