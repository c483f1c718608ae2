from django.db import models

from campaigns.models import CampaignRow, Member, ValueField
from characters.models.characters import Character
from characters.rules.planning import rebased
from characters.rules.sheet import Sheet


class Plan(CampaignRow):
    """A what-if copy of a sheet. `base` is the real sheet at the time of the plan's last edit."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    base: ValueField[Sheet, Sheet] = ValueField(Sheet)
    sheet: ValueField[Sheet, Sheet] = ValueField(Sheet)

    def known_to(self, viewer: Member) -> bool:
        return self.character.controlled_by(viewer)


def planned_sheet(character: Character, real: Sheet) -> Sheet:
    """The current real sheet with the plan's changes applied, or unchanged if there is no plan."""
    plan = Plan.objects.filter(character=character).first()
    return rebased(plan.base, plan.sheet, real) if plan else real
