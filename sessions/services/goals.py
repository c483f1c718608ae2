"""Claiming a Milestone Goal, and paying its Reward."""

from collections.abc import Iterable

from campaigns.commands.act import Act
from campaigns.commands.command import command
from campaigns.rules import Role
from characters.models import Entry
from characters.models.catalogue import catalogue_of
from characters.rules.entries import EntryKind
from characters.rules.growth import Source
from characters.rules.harm import Track
from characters.rules.reveals import Reveal
from characters.rules.rewards import Reward
from characters.services import advances, harm
from characters.services.sheets import require_control
from dice.refusals import Forbidden, Invalid, Refusal
from sessions.events.goals import GoalClaimed, GoalDeclined, GoalGranted
from sessions.models.goals import Claim, occasions
from sessions.models.scenes import running_scene
from sessions.models.sessions import live_session, present_at
from sessions.rules import goals as rules
from sessions.rules.goals import ClaimState, Occasion
from sessions.rules.plot_points import Reason
from sessions.rules.traits import Duration, TraitKind
from sessions.services import plot_points, traits
from sessions.services.attendance import require_session

LONGEST_LABEL = 120


@command(Role.PLAYER)
def claim_goal(act: Act, *, goal: Entry, track: Track | None = None, grant: bool = False) -> Claim:
    """Claim that a Goal was met in this session. A GM may `grant` the claim in the same call.

    `track` is the track that a healing Reward heals: by default, the more badly hurt.
    """
    if goal.kind is not EntryKind.GOAL:
        raise Invalid("That is not a Milestone Goal.", field="goal")
    character = goal.character
    require_control(act, character)
    if grant and not act.by.is_gm:
        raise Forbidden("Only a GM grants a Goal.")
    if not character.is_major:
        raise Refusal("not_major", "Only major characters pursue Goals.")
    session = require_session(act)
    attending = present_at(session).contains(character)
    act.insist(attending, "not_attending", "That character is not in this session.")
    claim = Claim(session=session, scene=running_scene(act.campaign.pk), character=character)
    claim.goal, claim.name, claim.reward, claim.track = goal, goal.name, goal.reward, track
    _check_due(act, goal, occasions(act.campaign.pk)[goal.pk], claim.occasion)
    act.add(claim)
    if grant:
        _grant(act, claim)
    else:
        act.record(GoalClaimed(character=character.pk, goal=goal.name))
    return claim


@command(Role.GM)
def grant_goal(act: Act, *, claim: Claim) -> Claim:
    """Agree to a claim, which applies its Reward."""
    _check_open(claim)
    if claim.goal:  # Checked again: the Goal may have been granted or retired since the claim.
        paid = Claim.objects.filter(goal=claim.goal, state=ClaimState.GRANTED)
        _check_due(act, claim.goal, (each.occasion for each in paid), claim.occasion)
    _grant(act, claim)
    return claim


@command(Role.PLAYER)
def decline_goal(act: Act, *, claim: Claim) -> Claim:
    """Decline a claim, or withdraw one's own. The Goal can then be claimed again."""
    require_control(act, claim.character)
    _check_open(claim)
    act.set(claim, state=ClaimState.DECLINED)
    act.record(GoalDeclined(character=claim.character_id, goal=claim.name))
    return claim


def _check_open(claim: Claim) -> None:
    if claim.state is not ClaimState.CLAIMED:
        raise Refusal("claim_closed", f"That claim was already {claim.state}.")


def _check_due(act: Act, goal: Entry, earlier: Iterable[Occasion], now: Occasion) -> None:
    assert goal.parent is not None, "A Goal is in a Milestone Set."
    assert goal.frequency is not None, "A Goal has a frequency."
    act.insist(not goal.parent.retired, "set_retired", "That Milestone Set is retired.")
    spent = rules.is_spent(goal.frequency, earlier, now)
    act.insist(not spent, "goal_spent", f"That Goal pays {goal.frequency.phrase}, and is taken.")


def _grant(act: Act, claim: Claim) -> None:
    act.set(claim, state=ClaimState.GRANTED)
    reward = catalogue_of(act.campaign.pk).reward(claim.reward)
    act.record(
        GoalGranted(
            character=claim.character_id,
            goal=claim.name,
            reward=rules.promise(claim.reward, reward),
            changes=_pay(act, claim, reward) if reward else (),
        )
    )


def _pay(act: Act, claim: Claim, reward: Reward) -> tuple[str, ...]:
    character = claim.character
    if reward.plot_points:
        session = live_session(act.campaign.pk)
        act.insist(session, "no_session", "That Reward pays Plot Points. Grant it in a session.")
        if session:
            plot_points.gain(act, session, character, reward.plot_points, Reason.GOAL)
    advances.grant(act, character, reward.advances, Source.MILESTONE, claim.name)
    if reward.asset:
        # Everyone sees an Asset's label, so the label must not quote a Goal from a secret sheet.
        label = claim.name[:LONGEST_LABEL] if character.reveal is Reveal.SHEET else "An edge"
        traits.place(
            act,
            kind=TraitKind.ASSET,
            label=label,
            die=reward.asset,
            character=character,
            duration=Duration.SESSION,
        )
    if reward.retires_set and claim.goal and claim.goal.parent:
        act.set(claim.goal.parent, retired=True)
    track = claim.track or rules.neediest_track(character.condition, reward)
    return harm.put(act, character, rules.healed(character.condition, reward, track))
