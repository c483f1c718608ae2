from copy import copy
from typing import Any, ClassVar, NoReturn, Self

from django.db import models
from django.urls import reverse

from campaigns.models.fields import ValueField, WordField
from campaigns.models.row import Row
from campaigns.models.user import User
from campaigns.rules import HitchHabit, Phase, Role, SpendingWindow
from dice.rules.ladder import D6, Die


class Campaign(Row):
    """Every command locks this row, so a campaign's commands run one at a time."""

    campaign_column = "id"
    uncacheable_columns = ("seq", "written", "imported_at", "is_importing")

    name = models.CharField(max_length=120)
    starting_advances = models.PositiveSmallIntegerField(default=25)
    starting_doom: ValueField[tuple[Die, ...], tuple[Die, ...]] = ValueField(
        tuple[Die, ...], default=(D6, D6)
    )
    stunts_allowed = models.BooleanField(default=True)
    spending_window: WordField[SpendingWindow, SpendingWindow] = WordField(
        SpendingWindow, default=SpendingWindow.ANY_TIME
    )
    spending_open = models.BooleanField(default=False)
    automatic_rules = models.BooleanField(default=False)
    automatic_opposition = models.BooleanField(default=False)
    hitch_habit: WordField[HitchHabit, HitchHabit] = WordField(HitchHabit, default=HitchHabit.ASK)
    # Whether a GM has chosen the two automatic settings. Until then, the pages offer them.
    automation_chosen = models.BooleanField(default=False)
    phase: WordField[Phase, Phase] = WordField(Phase, default=Phase.BETWEEN_SESSIONS)
    # Counts changes to the settings above, so that a stale edit can be refused.
    version = models.PositiveIntegerField(default=1)
    # The newest event's number. Numbers are given out under the lock, so they have no gaps.
    seq = models.PositiveBigIntegerField(default=0)
    # For each table or column, the number of the last event that wrote to it. The redraw cache
    # compares these to find what to invalidate.
    written = models.JSONField(default=dict)
    is_demo = models.BooleanField(default=False)
    imported_at = models.DateTimeField(null=True, blank=True)
    # True until an import has written and checked every row. Nobody is a member until then.
    is_importing = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    def known_to(self, viewer: "Member") -> bool:
        """Every member knows of their own campaign."""
        return True

    @property
    def may_spend_advances(self) -> bool:
        return self.spending_window.is_open(self.phase, opened_by_gm=self.spending_open)


class CampaignRow(Row):
    campaign_column = "campaign_id"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")

    class Meta:
        abstract = True

    def known_to(self, viewer: "Member") -> bool:
        """Whether this member may know that the row exists. If not, asking for it is a 404."""
        return True


class LedgerRow(CampaignRow):
    """A ledger line, which is never changed or removed. Undo adds a line that cancels it."""

    # The columns that change sign in the opposite line.
    amounts: ClassVar[tuple[str, ...]] = ("change",)

    reverses = models.OneToOneField(
        "self", models.CASCADE, null=True, blank=True, related_name="reversed_by"
    )

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A ledger is append-only.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("A ledger is append-only.")

    def negated(self, by: "Member") -> Self:
        """The unsaved opposite line. A ledger that records who and when extends this."""
        line = copy(self)
        line.pk, line._state.adding, line.reverses = None, True, self
        for amount in self.amounts:
            setattr(line, amount, -getattr(self, amount))
        return line


class Member(CampaignRow):
    """A person's membership of a campaign. The row stays when they leave, for the log's names."""

    cacheable = False  # Joining writes the row before any command can run as that member.

    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="seats")
    name = models.CharField(max_length=120)
    role: WordField[Role, Role] = WordField(Role)
    # The `seq` of the event in which the GM last nudged this member, or 0.
    nudged_seq = models.PositiveBigIntegerField(default=0)
    # The `seq` of the last whisper to this member, and how far they have read the posts.
    whispered_seq = models.PositiveBigIntegerField(default=0)
    read_seq = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "user", name="one_seat_each")]

    @classmethod
    def onlooker(cls, campaign: Campaign) -> Self:
        """A spectator who is no member, who sees just what is public. It is never saved."""
        onlooker = cls.onlooker_at(campaign.pk)
        onlooker.campaign = campaign
        return onlooker

    @classmethod
    def onlooker_at(cls, campaign_id: int) -> Self:
        """`onlooker`, without the campaign's row."""
        return cls(pk=0, campaign_id=campaign_id, name="a spectator", role=Role.SPECTATOR)

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM
