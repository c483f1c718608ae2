from collections.abc import Iterable

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.cache.prepared import first_or_none, linked, prepared
from campaigns.models import CampaignRow, Member, WordField
from campaigns.rules import Audience
from casebook.models.pages import has_a_link
from characters.models import Character
from sessions.models.sessions import Session, present_at
from sessions.rules.order import Order
from sessions.rules.structure import SceneKind, SceneState

MOST_CAST = 60


class Scene(CampaignRow):
    """A Scene. `session` is where it opened, though a parked Scene may resume in a later one."""

    session = models.ForeignKey(
        Session, models.CASCADE, null=True, blank=True, related_name="scenes"
    )
    number = models.PositiveIntegerField(null=True, blank=True)
    kind: WordField[SceneKind, SceneKind] = WordField(SceneKind)
    state: WordField[SceneState, SceneState] = WordField(SceneState, default=SceneState.DRAFT)
    title = models.CharField(max_length=120, blank=True)
    stakes = models.CharField(max_length=500, blank=True)
    opening_frame = models.TextField(blank=True)
    closing_frame = models.TextField(blank=True)
    notes = models.TextField(blank=True)  # For GMs only.
    round = models.PositiveIntegerField(default=1)
    turn = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="+")
    interrupted = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    version = models.PositiveIntegerField(default=1)

    class Meta:
        verbose_name = "Scene"
        indexes = [models.Index("campaign", "state", name="scenes_by_state")]
        constraints = [
            models.UniqueConstraint(
                "campaign", name="one_running_scene", condition=models.Q(state="running")
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("draft", args=[self.pk])

    def known_to(self, viewer: Member) -> bool:
        return viewer.is_gm or self.state is not SceneState.DRAFT

    @property
    def name(self) -> str:
        return self.title or (f"Scene {self.number}" if self.number else "Untitled Scene")

    @property
    def audience(self) -> Audience:
        return Audience.GM if self.state is SceneState.DRAFT else Audience.TABLE

    def order(self, cast: Iterable["CastMember"]) -> Order:
        cast = list(cast)
        return Order(
            able=frozenset(member.character_id for member in cast if member.takes_turns),
            acted=frozenset(member.character_id for member in cast if member.acted),
            turn=self.turn_id,
            round=self.round,
            interrupted=self.interrupted_id,
        )


def running_scene(campaign_id: int) -> Scene | None:
    return first_or_none(_running(campaign_id))


@prepared
def _running(campaign: int) -> models.QuerySet[Scene]:
    return Scene.objects.filter(campaign=campaign, state=SceneState.RUNNING)


class Continuation(CampaignRow):
    """A later session in which a parked Scene was resumed or ended."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="continuations")
    session = models.ForeignKey(Session, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint("scene", "session", name="one_continuation_each")]


class Zone(CampaignRow):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="zones")
    name = models.CharField(max_length=120)

    def known_to(self, viewer: Member) -> bool:
        return self.scene.known_to(viewer)


class CastMember(CampaignRow):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="cast")
    character = models.ForeignKey(Character, models.CASCADE, related_name="castings")
    zone = models.ForeignKey(Zone, models.SET_NULL, null=True, blank=True, related_name="+")
    acted = models.BooleanField("turn", default=False)

    class Meta:
        constraints = [models.UniqueConstraint("scene", "character", name="one_part_each")]

    @property
    def takes_turns(self) -> bool:
        """Hidden NPCs are left out, since players would notice a round that waited for one."""
        return self.character.can_act and not self.character.hidden


def cast_of(scene: Scene) -> list[CastMember]:
    return linked(_cast(scene.pk), scene={scene.pk: scene}, character={})


@prepared
def _cast(scene: int) -> models.QuerySet[CastMember]:
    return CastMember.objects.filter(scene=scene, character__deleted=False).order_by("pk")


def usual_cast(session: Session) -> list[Character]:
    """The PCs in play here; when the party has split, those who are not in a parked Scene."""
    hunters = present_at(session).filter(npc=False, retired=False, out=False)
    return list(hunters.exclude(castings__scene__state=SceneState.PARKED)) or list(hunters)


def parked_in_action(campaign_id: int) -> set[int]:
    """The ids of the characters in parked Action Scenes, who do not recover."""
    parked = CastMember.objects.filter(
        scene__campaign_id=campaign_id, scene__state=SceneState.PARKED, scene__kind=SceneKind.ACTION
    )
    return set(parked.values_list("character_id", flat=True))


# A query can use the index of Panels with links only if it filters by the very same condition.
PANEL_HAS_A_LINK = has_a_link("intent", "outcome")


class Panel(CampaignRow):
    """A moment of play, with at most one character in focus. The newest is the current Panel."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="panels")
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, blank=True, related_name="panels")
    focus = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="panels"
    )
    round = models.PositiveIntegerField(null=True, blank=True)
    intent = models.CharField(max_length=500, blank=True)
    outcome = models.CharField(max_length=500, blank=True)
    at = models.DateTimeField(default=timezone.now)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        verbose_name = "Panel"
        # Every casebook page looks for links to it, and few of a campaign's Panels hold one.
        indexes = [models.Index("campaign", name="panels_with_links", condition=PANEL_HAS_A_LINK)]

    def known_to(self, viewer: Member) -> bool:
        return self.focus is None or self.focus.known_to(viewer)

    @property
    def is_gms(self) -> bool:
        """Whether only a GM can write in it."""
        return self.focus is None or self.focus.owner_id is None

    def described_by(self, viewer: Member) -> bool:
        return self.focus.controlled_by(viewer) if self.focus else viewer.is_gm
