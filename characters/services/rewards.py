"""The campaign's list of Milestone Rewards."""

from typing import Annotated

from pydantic import Field

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.inputs import Name
from campaigns.models import Campaign
from campaigns.rules import Role
from characters.events.catalogue import RewardSet, RewardWithdrawn
from characters.models.catalogue import CampaignReward, catalogue_of
from characters.rules.rewards import Difficulty, Reward
from characters.services.catalogue import name_taken
from dice.refusals import Refusal, Unknown
from dice.rules.ladder import Die

MOST_REWARDS = 100
Amount = Annotated[int, Field(ge=0, le=9)]


@command(Role.GM)
def set_reward(
    act: Act,
    *,
    campaign: Campaign,
    name: Name,
    difficulty: Difficulty,
    plot_points: Amount = 0,
    advances: Amount = 0,
    asset: Die | None = None,
    clears_stress: bool = False,
    eases_trauma: bool = False,
    retires_set: bool = False,
    overwrite: bool = True,
) -> Reward:
    """Offer a Reward. It replaces any of the same name, even for Goals that already name it.

    If `overwrite` is false, the name of a Reward that is on offer is refused instead.
    """
    offered = catalogue_of(campaign.pk)
    if known := offered.reward(name):
        if not overwrite and known in offered.rewards:
            raise name_taken(known.name)
        name = known.name
    reward = Reward(
        name, difficulty, plot_points, advances, asset, clears_stress, eases_trauma, retires_set
    )
    _store(act, reward, withdrawn=False)
    if act.changed:
        act.record(RewardSet(name=name, pays=reward.phrase))
    return reward


@command(Role.GM)
def withdraw_reward(act: Act, *, campaign: Campaign, name: Name) -> None:
    """Take a Reward off the list. Goals that already name it are still paid."""
    if not (reward := catalogue_of(campaign.pk).reward(name)):
        raise Unknown("Reward", field="name")
    _store(act, reward, withdrawn=True)
    if act.changed:
        act.record(RewardWithdrawn(name=reward.name))


def _store(act: Act, reward: Reward, *, withdrawn: bool) -> None:
    rows = CampaignReward.objects.filter(campaign=act.campaign)
    if row := rows.filter(name=reward.name).first():
        act.set(row, **vars(reward), withdrawn=withdrawn)
    elif rows.count() < MOST_REWARDS:
        act.add(CampaignReward(**vars(reward), withdrawn=withdrawn))
    else:
        raise Refusal("rewards_full", f"A campaign has at most {MOST_REWARDS} Rewards of its own.")
