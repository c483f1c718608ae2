"""Plays resolutions through the real commands, each by the player whose character it is."""

from campaigns.models import Event
from campaigns.services.undo import undo
from characters.rules.harm import HarmType, Track
from characters.services.harm import set_harm
from sessions.queries.resolutions.cards import get_resolution
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.state import Group
from sessions.services.resolutions import effects, opening, pools, rolls

GROUPS = {
    Group.APTITUDE: {"violence", "finesse", "smarts", "psyche", "awareness"},
    Group.VOCATION: {"Occultist", "Driver"},
    Group.DISTINCTION: {"Owes the Wrong People", "Never Sleeps", "Too Old for This"},
}


def picks(*names):
    """A trait by its name alone. "-Never Sleeps" hinders."""

    def pick(name):
        bare = name.removeprefix("-")
        group = next((group for group, known in GROUPS.items() if bare in known), Group.ABILITY)
        return Pick(group, bare, hinder=bare != name)

    return tuple(pick(name) if isinstance(name, str) else name for name in names)


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def entry(character, name):
    return character.entries.get(name=name)


class Play:
    def __init__(self, gm, session, faces):
        self.gm, self.session, self.faces = gm, session, faces

    def seat_of(self, character):
        return (character and character.owner) or self.gm

    def act(self, actor, *traits, rolls_as=(), at=(), lock=False, **options):
        """Tier rolls first. With no faces, the pool is left unrolled."""
        self.faces(*rolls_as)
        self.resolution = opening.open_resolution(
            self.seat_of(actor),
            session=self.session,
            actor=actor,
            traits=picks(*traits),
            targets=tuple(at),
            roll=bool(rolls_as),
            **options,
        )
        if lock:
            self.do(rolls.lock_total, actor)
        return self.resolution

    def react(self, character, *traits, rolls_as, seat=1, lock=True):
        """`character` is None for a pool."""
        self.faces(*rolls_as)
        self.do(pools.form_reaction, character, seat=seat, traits=picks(*traits))
        if lock:
            self.do(rolls.lock_total, character, seat=seat)

    def hit(self, actor, target):
        """A plain success with d8 and d6 dice to spare, and no heroic step."""
        self.act(actor, extra="2d12 d8 d6", rolls_as=(2, 4, 4, 2, 2), at=[target], lock=True)
        self.do(pools.stand_aside, target)

    def do(self, command, character=None, **arguments):
        return command(self.seat_of(character), resolution=self.resolution, **arguments)

    def aim(self, character, kind, **arguments):
        self.do(effects.aim_effect, character, kind=effects.EffectKind(kind), **arguments)
        return self.resolution.effects.latest("pk")

    def card(self, viewer=None):
        return get_resolution(viewer or self.gm, resolution=fresh(self.resolution))

    def die(self, place, seat=0):
        return fresh(self.resolution).state.rolls[seat].dice[place].id

    def dice(self, seat=0):
        live = fresh(self.resolution).state.rolls[seat].live
        return " ".join(f"{d.size}={d.face}" if d.face else str(d.size) for d in live)

    def wound(self, character, stress=None, trauma=None):
        for harm, die in ((HarmType.STRESS, stress), (HarmType.TRAUMA, trauma)):
            if die:
                set_harm(self.gm, character=character, type=harm, track=Track.BODY, die=die)

    def undo(self, resolution=None):
        group = (resolution or self.resolution).undo_group
        undo(self.gm, event=Event.objects.filter(group=group).latest("seq"))
