"""A campaign's additions and changes to the starter catalogue."""

from django.db import models

from campaigns.cache.prepared import prepared
from campaigns.models import CampaignRow, DieField, Member, ValueField, WordField
from characters.content import starter
from characters.rules.catalogue import Catalogue, CatalogueKind, Entry
from characters.rules.clauses.clause import Clause
from characters.rules.operations import Operation
from characters.rules.rewards import Difficulty, Reward
from characters.rules.sheet import Exploit
from dice.rules.ladder import Die


class CatalogueEntry(CampaignRow):
    """One of a campaign's own catalogue entries.

    A row with `declined` set is not offered: it records that the GM declined a custom Ability of
    that name, and `text` holds the reason.
    """

    kind: WordField[CatalogueKind, CatalogueKind] = WordField(CatalogueKind)
    name = models.CharField(max_length=120)
    text = models.TextField(blank=True)
    group = models.CharField(max_length=120, blank=True)
    cost = models.PositiveSmallIntegerField(default=0)
    operations: ValueField[tuple[Operation, ...], tuple[Operation, ...]] = ValueField(
        tuple[Operation, ...], default=(), blank=True
    )
    clauses: ValueField[tuple[Clause, ...], tuple[Clause, ...]] = ValueField(
        tuple[Clause, ...], verbose_name="rule", default=(), blank=True
    )
    exploits: ValueField[tuple[Exploit, ...], tuple[Exploit, ...]] = ValueField(
        tuple[Exploit, ...], verbose_name="list of Exploits", default=(), blank=True
    )
    declined = models.BooleanField(default=False)
    # The name of the starter entry that this one replaces, if the GM has renamed it.
    renamed_from = models.CharField(max_length=120, blank=True, default="")
    version = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "kind", "name", name="one_entry_a_name")]

    def known_to(self, viewer: Member) -> bool:
        return not self.declined

    @property
    def entry(self) -> Entry:
        return Entry(
            self.kind,
            self.name,
            self.text,
            self.group,
            self.cost,
            self.operations,
            self.clauses,
            self.exploits,
        )

    @property
    def original(self) -> Entry | None:
        """The starter entry that this one replaces, if any."""
        return starter.catalogue().find(self.kind, self.renamed_from or self.name)


class CampaignReward(CampaignRow):
    name = models.CharField(max_length=120)
    difficulty: WordField[Difficulty, Difficulty] = WordField(Difficulty)
    plot_points = models.PositiveSmallIntegerField("number of Plot Points", default=0)
    advances = models.PositiveSmallIntegerField("number of Advances", default=0)
    asset: DieField[Die | None, Die | None] = DieField("Asset", null=True, blank=True)
    clears_stress = models.BooleanField("effect on Stress", default=False)
    eases_trauma = models.BooleanField("effect on Trauma", default=False)
    retires_set = models.BooleanField("effect on its set", default=False)
    withdrawn = models.BooleanField("standing", default=False)

    class Meta:
        verbose_name = "Reward"
        constraints = [models.UniqueConstraint("campaign", "name", name="one_reward_a_name")]

    @property
    def reward(self) -> Reward:
        return Reward(
            self.name,
            self.difficulty,
            self.plot_points,
            self.advances,
            self.asset,
            self.clears_stress,
            self.eases_trauma,
            self.retires_set,
        )


def catalogue_of(campaign_id: int) -> Catalogue:
    return _extended(_entries(campaign_id), _rewards(campaign_id))


def catalogue_of_entries(campaign_id: int) -> Catalogue:
    """`catalogue_of`, less the campaign's own Rewards, which saves a query."""
    return _extended(_entries(campaign_id), [])


def _extended(entries: list[CatalogueEntry], rewards: list[CampaignReward]) -> Catalogue:
    if not (entries or rewards):
        return starter.catalogue()
    return starter.catalogue().extended(
        entries=[row.entry for row in entries if not row.declined],
        rewards=[row.reward for row in rewards if not row.withdrawn],
        withdrawn=[row.reward for row in rewards if row.withdrawn],
        refusals=[(row.name, row.text) for row in entries if row.declined],
        renamed=[(row.renamed_from, row.entry) for row in entries if row.renamed_from],
    )


@prepared
def _entries(campaign: int) -> models.QuerySet[CatalogueEntry]:
    return CatalogueEntry.objects.filter(campaign=campaign).order_by("pk")


@prepared
def _rewards(campaign: int) -> models.QuerySet[CampaignReward]:
    return CampaignReward.objects.filter(campaign=campaign).order_by("pk")
