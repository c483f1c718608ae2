"""Milestone Goals as they stand in play, and the claims to them."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.answers import Page, presents
from campaigns.models import Campaign, Member
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.models.entries import sheet_of
from characters.rules.harm import Track
from characters.rules.milestones import Frequency
from characters.rules.reveals import Reveal
from characters.rules.rewards import Difficulty
from characters.rules.sheet import Sheet
from sessions.models.goals import Claim, claims_of, occasions, open_claims
from sessions.models.scenes import running_scene
from sessions.models.sessions import Session, live_session
from sessions.rules.goals import ClaimState, Occasion, is_spent, promise

NEXT_SESSION = Occasion(session=0)


@dataclass(frozen=True, slots=True)
class GoalStanding:
    """A Goal of a Milestone Set in use. It is `spent` while its frequency forbids a claim."""

    id: int | None
    name: str
    milestone_set: str
    difficulty: Difficulty
    frequency: Frequency
    reward: str
    needs_track: bool
    spent: bool


@dataclass(frozen=True, slots=True)
class ClaimView:
    """A claim to a Goal. `goal` is null if the Goal has since been removed from the sheet."""

    id: int
    session: int
    character: int
    character_name: str
    goal: int | None
    name: str
    reward: str
    track: Track | None
    state: ClaimState
    yours: bool


class GoalRecords:
    """A campaign's Rewards and when each Goal was met, loaded once and shared by all viewers."""

    def __init__(self, campaign_id: int) -> None:
        self._catalogue = catalogue_of(campaign_id)
        self._met = occasions(campaign_id)

    def goals(self, sheet: Sheet, now: Occasion) -> tuple[GoalStanding, ...]:
        return tuple(
            GoalStanding(
                id=goal.id,
                name=goal.name,
                milestone_set=milestone_set.name,
                difficulty=goal.difficulty,
                frequency=goal.frequency,
                reward=promise(goal.reward, reward),
                needs_track=reward is not None and reward.needs_track,
                spent=is_spent(goal.frequency, self._met[goal.id], now),
            )
            for milestone_set in sheet.milestone_sets
            if not milestone_set.retired
            for goal in milestone_set.goals
            for reward in [self._catalogue.reward(goal.reward)]
        )

    def claims(self, viewer: Member, claims: Iterable[Claim]) -> tuple[ClaimView, ...]:
        return tuple(
            ClaimView(
                id=claim.pk,
                session=claim.session_id,
                character=claim.character_id,
                character_name=claim.character.name_for(viewer),
                goal=claim.goal_id,
                name=claim.name,
                reward=promise(claim.reward, self._catalogue.reward(claim.reward)),
                track=claim.track,
                state=claim.state,
                yours=claim.character.controlled_by(viewer),
            )
            for claim in claims
            if claim.known_to(viewer)
        )


def occasion_now(campaign_id: int) -> Occasion:
    if session := live_session(campaign_id):
        scene = running_scene(campaign_id)
        return Occasion(session.pk, scene.pk if scene else None)
    return NEXT_SESSION


def list_goals(viewer: Member, *, character: Character) -> Page[GoalStanding]:
    """A character's Goals, and which of them can be claimed now. A secret sheet shows none."""
    if not character.revealed_to(viewer, Reveal.SHEET):
        return Page(())
    campaign = character.campaign_id
    return Page(GoalRecords(campaign).goals(sheet_of(character), occasion_now(campaign)))


@presents
def get_claim(viewer: Member, *, claim: Claim) -> ClaimView:
    """A claim to a Milestone Goal."""
    return GoalRecords(claim.campaign_id).claims(viewer, [claim])[0]


def list_claims(viewer: Member, *, session: Session) -> Page[ClaimView]:
    """The claims made in a session, oldest first."""
    claims = claims_of(session.campaign_id).filter(session=session)
    return Page(GoalRecords(session.campaign_id).claims(viewer, claims))


def list_open_claims(viewer: Member, *, campaign: Campaign) -> Page[ClaimView]:
    """The claims that await the GM, from any session."""
    return Page(GoalRecords(campaign.pk).claims(viewer, open_claims(campaign.pk)))
