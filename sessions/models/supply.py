"""The traits that a pool can draw on: the sheet, the table, allies and the opposition's harm."""

from collections.abc import Iterator, Sequence
from itertools import product

from campaigns.models import Member
from characters.models import Character
from characters.rules.harm import HarmType, Status, Track, track_name
from characters.rules.reveals import Reveal
from dice.refusals import Unknown
from dice.rules.recovery import recovery_opposition
from sessions.models.board import Board
from sessions.models.last_rolls import LastRoll
from sessions.models.resolutions import Resolution, Roller
from sessions.models.traits import TableTrait
from sessions.models.tricks import Favourite
from sessions.rules.resolution import picks
from sessions.rules.resolution.picks import Pick
from sessions.rules.resolution.pool import ON_THE_TABLE, Trait, strongest
from sessions.rules.resolution.state import ACTION, Group, RollerKind
from sessions.rules.traits import TraitKind

GROUPS = {
    TraitKind.ASSET: Group.ASSET,
    TraitKind.COMPLICATION: Group.HARM,
    TraitKind.DISTINCTION: Group.DISTINCTION,
}
EVERY_HARM = tuple(product(HarmType, Track))


def table_key(trait: TableTrait) -> str:
    return f"{ON_THE_TABLE}{trait.pk}"


def offered(
    board: Board, viewer: Member, character: Character, *, borrowing: bool = True
) -> list[Trait]:
    """Everything that this viewer could put in that character's pool, apart from Tier.

    Without `borrowing`, no ally's sheet is read.
    """
    sheet = board.sheet(character)
    others = [c for c in board.present if c != character and c.known_to(viewer)]
    return [
        *picks.on_sheet(sheet),
        *picks.unlisted(sheet),
        *_on_table(board, viewer, character),
        *(harm for other in others for harm in _harm(viewer, other)),
        *(die for other in others if borrowing for die in _lent(board, viewer, other, character)),
    ]


def _on_table(board: Board, viewer: Member, character: Character) -> Iterator[Trait]:
    for trait in board.table_traits:
        theirs = trait.character_id == character.pk
        if trait.known_to(viewer) and not (theirs and trait.kind is TraitKind.COMPLICATION):
            holder = None if theirs else trait.character
            yield Trait(
                GROUPS[trait.kind],
                trait.label,
                trait.die,
                table_key(trait),
                source=holder.name_for(viewer) if holder else "",
                holder=holder.pk if holder else None,
            )


def _lent(board: Board, viewer: Member, ally: Character, character: Character) -> Sequence[Trait]:
    able = ally.npc == character.npc and ally.status is Status.ACTIVE
    return board.lendable(ally) if able and ally.revealed_to(viewer, Reveal.SHEET) else ()


def usual_pool(
    board: Board, character: Character, on_offer: Sequence[Trait], last: LastRoll | None
) -> tuple[Trait, ...]:
    """Their last pool; failing that, their best free one."""
    recalled = last and picks.recall(on_offer, last.picks)
    return recalled or strongest(picks.on_sheet(board.sheet(character)))


def asked_for(
    board: Board,
    viewer: Member,
    character: Character,
    named: Sequence[Pick],
    extra: str = "",
    *,
    usual: bool = False,
    favourite: Favourite | None = None,
    acting: bool = True,
    recovery: Track | None = None,
) -> list[Trait]:
    """The traits that a request asks for, after those that are always in."""
    on_offer = offered(board, viewer, character, borrowing=any(pick.borrows for pick in named))
    if favourite and favourite.character_id != character.pk:
        raise Unknown("favourite of this character", field="favourite")
    if favourite:
        chosen = picks.recall(on_offer, favourite.picks)
    elif usual:
        chosen = usual_pool(board, character, on_offer, board.last_roll(character, acting=acting))
    else:
        chosen = tuple(picks.find(on_offer, p) for p in named if p.group is not Group.TIER)
    given = picks.for_recovery(on_offer, recovery) if recovery else ()
    added = (trait for trait in chosen if trait not in given)
    return [picks.tier(character.tier), *given, *added, *picks.typed(extra)]


def of_opposition(board: Board, resolution: Resolution, roller: Roller) -> list[Trait]:
    """The dice of a roller that is no character."""
    if roller.kind is RollerKind.TRAUMA:
        sizes = list(recovery_opposition(resolution.trauma)) if resolution.trauma else []
    elif roller.kind is RollerKind.DOOM or roller.crisis_id:
        sizes = [die.size for die in board.doom(roller.crisis_id)]
    else:
        sizes = []
    return [Trait(Group.DOOM, "", size) for size in sizes]


def troubles(board: Board, viewer: Member, resolution: Resolution) -> list[Trait]:
    """The actor's harm and Complications, and the Scene's, for doom or a crisis to react with."""
    actor = resolution.roller(ACTION).character
    if resolution.is_recovery or actor is None or actor.hidden:
        return []  # A pool's dice are labelled for all to see.
    complications = (
        Trait(Group.HARM, trait.label, trait.die, table_key(trait))
        for trait in board.table_traits
        if trait.kind is TraitKind.COMPLICATION and trait.character_id in (None, actor.pk)
    )
    return [*_harm(viewer, actor), *complications]


def _harm(viewer: Member, bearer: Character) -> Iterator[Trait]:
    condition = bearer.condition
    for harm, track in EVERY_HARM:
        if die := condition.die(harm, track):
            key, name = f"harm:{bearer.pk}:{harm}:{track}", bearer.name_for(viewer)
            yield Trait(Group.HARM, track_name(harm, track), die, key, name, holder=bearer.pk)
