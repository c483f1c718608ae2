"""The uses that a viewer can make of a roll's open hitches."""

from dataclasses import dataclass

from campaigns.models import Member
from campaigns.rules import Role
from characters.models import Character
from characters.rules import entries
from characters.rules.harm import Status
from dice.rules.ladder import D12, Die
from sessions.models.resolutions import Resolution, Roller
from sessions.rules.resolution import opportunities
from sessions.rules.resolution.opportunities import Opening
from sessions.rules.resolution.state import ACTION, Roll
from sessions.rules.traits import TraitKind
from sessions.state.rolls import TableWithRolls


@dataclass(frozen=True)
class Restorable:
    """Something shut down, which an opportunity can bring back."""

    entry: int
    name: str


@dataclass(frozen=True)
class Claimant:
    """Someone who can pay for these hitches. `by` is null for the GM's Reserve."""

    by: int | None
    name: str
    restorable: tuple[Restorable, ...]


@dataclass(frozen=True)
class Worsening:
    """A Complication that the roller bears, and the `die` that these hitches would make it."""

    label: str
    die: Die
    past_d12: bool


@dataclass(frozen=True)
class Growth:
    """A hitch that can grow doom or a `crisis`: by adding `die`, or stepping up one of `steps`."""

    hitch: int
    die: Die
    crisis: int | None
    steps: tuple[Die, ...]


@dataclass(frozen=True)
class HitchOffers:
    """What the caller can do with a roll's open hitches.

    `hitches` can become a new Complication of the size `complication`, or step up one of `borne`.
    `botch` is the size of a botch's free Complication. `may_reroll` warns that the roller could
    still reroll them. `first` is the claimant who pays by default. `may_pass` tells a GM that the
    players are waiting for them to take or decline these hitches.
    """

    hitches: tuple[int, ...]
    complication: Die
    borne: tuple[Worsening, ...]
    claimants: tuple[Claimant, ...]
    growths: tuple[Growth, ...]
    botch: Die | None
    allow_allies: bool
    may_reroll: bool
    first: Claimant | None
    may_pass: bool

    @property
    def distinct_growths(self) -> tuple[Growth, ...]:
        """Hitches of one size grow a pool alike, so the page needs one button for them all."""
        distinct: dict[tuple[Die, int | None], Growth] = {}
        for growth in self.growths:
            distinct.setdefault((growth.die, growth.crisis), growth)
        return tuple(distinct.values())

    @property
    def for_viewer(self) -> bool:
        """Whether the viewer can take these hitches for themselves, not only for a player."""
        return self.first is not None or self.botch is not None


def hitch_offers(
    viewer: Member, table: TableWithRolls, resolution: Resolution, roller: Roller
) -> HitchOffers | None:
    roll, seat = resolution.state.rolls[roller.seat], roller.seat
    if not (resolution.is_open and roll.open_hitches and viewer.role.covers(Role.PLAYER)):
        return None
    gm_may = viewer.is_gm and not resolution.bar_to_hitches(seat, None, consenting=True)
    claimants = [Claimant(None, "the Reserve", ())] * (gm_may and roller.is_pc)
    claimants += [
        _claimant(table, character)
        for character in table.present
        if _may_claim(viewer, table, resolution, roller, character)
    ]
    if not (claimants or gm_may):
        return None
    hitches = opportunities.pick(resolution.state, seat, Opening.COMPLICATE)
    borne = (
        Worsening(
            trait.label, opportunities.complication_die(len(hitches), trait.die), trait.die is D12
        )
        for trait in table.table_traits
        if trait.kind is TraitKind.COMPLICATION and trait.character_id == roller.character_id
        if trait.known_to(viewer)
    )
    botched = gm_may and roll.botch
    return HitchOffers(
        hitches=tuple(die.id for die in hitches),
        complication=opportunities.complication_die(len(hitches)),
        borne=tuple(borne),
        claimants=tuple(claimants),
        growths=_growths(table, resolution, roll, seat) if gm_may and roller.is_pc else (),
        botch=opportunities.complication_die(len(roll.open_hitches)) if botched else None,
        allow_allies=viewer.is_gm and roller.is_pc and not roller.open_to_allies,
        first=next((c for c in claimants if c.by is None or not viewer.is_gm), None),
        may_pass=gm_may and roller in resolution.hunters_with_unanswered_hitches,
        may_reroll=roll.total is None and table.funds(resolution, roller.character, seat) > 0,
    )


def _may_claim(
    viewer: Member,
    table: TableWithRolls,
    resolution: Resolution,
    roller: Roller,
    claimant: Character,
) -> bool:
    """The GM is offered the NPCs' claims on a PC's hitches, and the PCs' on anyone else's."""
    if claimant.pk == roller.character_id or not claimant.controlled_by(viewer):
        return False
    if viewer.is_gm and claimant.npc != roller.is_pc:
        return False
    able = claimant.status is Status.ACTIVE and table.purses[claimant.pk].spendable
    return bool(able) and not resolution.bar_to_hitches(roller.seat, claimant, consenting=False)


def _claimant(table: TableWithRolls, character: Character) -> Claimant:
    down = (e for e in entries.walk(table.sheet(character)) if getattr(e, "shut_down", False))
    return Claimant(
        character.pk, character.name, tuple(Restorable(e.id or 0, e.name) for e in down)
    )


def _growths(
    table: TableWithRolls, resolution: Resolution, roll: Roll, seat: int
) -> tuple[Growth, ...]:
    active = {crisis.pk for crisis in table.crises} if seat == ACTION else set()
    pools = [None, *(roller.crisis_id for roller in resolution.seats if roller.crisis_id in active)]
    return tuple(
        Growth(
            hitch.id,
            hitch.size,
            crisis,
            steps=tuple(sorted({d.size for d in table.doom(crisis) if hitch.size <= d.size < D12})),
        )
        for hitch in roll.open_hitches
        for crisis in pools
    )
