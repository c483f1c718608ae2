"""The demo's people and hunters, and helpers that play scripted rolls."""

from dataclasses import dataclass
from typing import Any

from campaigns.models import Campaign, Invitation, Member
from campaigns.rules import Role
from campaigns.services.invitations import invite, join_as_guest, make_guest, revoke_invitation
from characters.models import Character
from characters.rules.reveals import Reveal
from characters.services.recruits import summon_monster, take_hunter
from dice.rules.ladder import Die
from sessions.models.resolutions import Resolution
from sessions.models.sessions import Session
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import Group
from sessions.services import panels
from sessions.services.resolutions import rolls
from sessions.services.resolutions.closing import close_resolution
from sessions.services.resolutions.effects import aim_effect
from sessions.services.resolutions.opening import open_resolution
from sessions.services.resolutions.opportunities import grow_doom
from sessions.services.resolutions.pools import form_reaction

HUNTERS = ("marisol-vega", "dutch-halloran", "odile-thibodeaux", "noor-haddad", "felix-marchetti")
SEATS = ("Player one", "Player two", "Player three", "Player four", "Player five")


@dataclass(frozen=True)
class Company:
    campaign: Campaign
    gm: Member
    marisol: Character
    dutch: Character
    odile: Character
    noor: Character
    felix: Character

    def player_of(self, character: Character) -> Member:
        return character.owner or self.gm

    def summon(self, key: str, reveal: Reveal, count: int = 1) -> list[Character]:
        return summon_monster(self.gm, campaign=self.campaign, key=key, count=count, reveal=reveal)

    def show_faces(self, by: Member, resolution: Resolution, seat: int, *faces: int) -> Resolution:
        """Enter `faces` as real dice, so that the story comes out the same every time."""
        for die, face in zip(resolution.state.rolls[seat].dice, faces, strict=True):
            resolution = rolls.enter_face(by, resolution=resolution, die=die.id, face=face)
        return resolution

    def exchange(
        self,
        session: Session,
        actor: Character,
        target: Character | None,
        *,
        intent: str,
        totals: tuple[int, int],
        effect: Die,
        hitches: int = 0,
        outcome: str,
        **aim: Any,
    ) -> None:
        """A Panel in which each side calls out a total, and the GM spends hitches on doom."""
        gm, player = self.gm, self.player_of(actor)
        panel = panels.open_panel(player, session=session, focus=actor, intent=intent)
        targets = (target,) if target else ()
        clash = open_resolution(
            player, session=session, actor=actor, targets=targets, usual=True, roll=False
        )
        clash = rolls.call_out(
            player, resolution=clash, total=totals[0], effect=effect, hitches=hitches
        )
        form_reaction(gm, resolution=clash, usual=bool(target), roll=False)
        rolls.call_out(gm, resolution=clash, seat=1, total=totals[1])
        for hitch in clash.state.action.open_hitches:
            grow_doom(gm, resolution=clash, hitch=hitch.id)
        if aim:
            aim_effect(player, resolution=clash, **aim)
        close_resolution(gm, resolution=clash)
        panels.describe_panel(player, panel=panel, outcome=outcome)


def picks(*, hinder: bool = False, **names: str) -> tuple[Pick, ...]:
    """Choose a pool's traits by kind, as in `picks(aptitude="violence", ability="Melee")`."""
    return tuple(
        Pick(Group(group), name, hinder=hinder and group == Group.DISTINCTION)
        for group, name in names.items()
    )


def gather() -> Company:
    campaign = Campaign.objects.create(name="The Drowned Quarter", is_demo=True)
    guest = make_guest(campaign, "The GM")
    gm = Member.objects.create(campaign=campaign, user=guest, name=guest.name, role=Role.GM)
    invitation = invite(gm, campaign=campaign)
    players = [join_as_guest(code=invitation.code, name=name) for name in SEATS]
    revoke_invitation(gm, invitation=Invitation.named(invitation.id))
    hunters = [
        take_hunter(player, campaign=campaign, key=key)
        for player, key in zip(players, HUNTERS, strict=True)
    ]
    return Company(campaign, gm, *hunters)
