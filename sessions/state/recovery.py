"""Who may recover now. The GM's preview and the recovery itself both ask here."""

from collections.abc import Iterable

from characters.models import Character
from sessions.models.scenes import parked_in_action
from sessions.rules.recovery import bar_to_rest


def bars_to_rest(campaign_id: int, characters: Iterable[Character]) -> dict[int, str]:
    """By id, why each character does not recover, or an empty string for one who does."""
    parked = parked_in_action(campaign_id)
    return {
        each.pk: bar_to_rest(in_parked_action=each.pk in parked, just_rested=each.just_rested)
        for each in characters
    }
