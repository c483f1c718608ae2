"""A campaign's list of characters, and the ready-made characters that can be added."""

from dataclasses import dataclass, replace

from campaigns.answers import Page
from campaigns.models import Campaign, Member
from characters.content import starter
from characters.models import Character
from characters.models.advances import advances_of
from characters.models.catalogue import catalogue_of
from characters.queries.characters import Glance, glance
from characters.rules.harm import Status
from characters.rules.ready_mades import ReadyMade


@dataclass(frozen=True)
class Hunter(Glance):
    player: str
    yours: bool
    unspent: int

    @property
    def in_party(self) -> bool:
        return not self.retired and self.status is not Status.REMOVED


@dataclass(frozen=True)
class Roster:
    """All of a campaign's characters, unfiltered. Loaded once, then filtered for each viewer."""

    characters: list[Character]
    unspent: dict[int, int]

    @classmethod
    def load(cls, campaign_id: int) -> "Roster":
        characters = list(Character.objects.of(campaign_id).select_related("owner"))
        advances = advances_of(each for each in characters if not each.npc)
        return cls(characters, {pk: held.unspent for pk, held in advances.items()})

    def hunters(self, viewer: Member) -> list[Hunter]:
        """The PCs that the viewer knows of, the viewer's own first."""
        known = [each for each in self.characters if not each.npc and each.known_to(viewer)]
        hunters = [
            Hunter(
                **vars(glance(viewer, each)),
                player=each.owner.name if each.owner and each.owner.user_id else "",
                yours=each.owner_id == viewer.pk,
                unspent=self.unspent[each.pk] if each.controlled_by(viewer) else 0,
            )
            for each in known
        ]
        return sorted(hunters, key=lambda hunter: not hunter.yours)

    def bestiary(self, viewer: Member) -> list[Glance]:
        return [glance(viewer, c) for c in self.characters if c.npc and c.known_to(viewer)]


def list_ready_mades(viewer: Member, *, campaign: Campaign) -> Page[ReadyMade]:
    """The ready-made hunters and, for a GM, the monsters."""
    offered = catalogue_of(campaign.pk)
    shown = (ready for ready in starter.ready_mades().values() if viewer.is_gm or not ready.npc)
    return Page(tuple(replace(ready, sheet=ready.sheet_in(offered)) for ready in shown))
