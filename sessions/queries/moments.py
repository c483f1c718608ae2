"""What deserves the whole TV for a few seconds. It is read from the log, and CSS fades it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from campaigns.events.log import Undone
from campaigns.models import Member
from campaigns.queries.log import LogEntry
from campaigns.queries.recent import RecentLog
from casebook.events.pages import PageShared
from characters.events.characters import CharacterCreated, CharacterRevealed
from characters.events.harm import ConditionSet, Harmed
from characters.events.roster import PackCreated
from characters.queries.characters import Glance, glance
from characters.rules import packs
from characters.rules.harm import Status
from sessions.events.doom import DoomRolled
from sessions.events.resolutions.effects import EffectLanded
from sessions.events.resolutions.rolls import ResolutionOpened
from sessions.events.scenes import CastChanged, NpcsRevealed, SceneOpened
from sessions.events.tv import BoardShown
from sessions.queries.packs import pack_face
from sessions.state.table import Table

# A moment outlasts this many later entries, so that the GM's next taps do not cut it short.
LOOKS_BACK = 6
MOST_FACES = 4


class MomentKind(StrEnum):
    SCENE = "scene"
    REVEAL = "reveal"
    HANDOUT = "handout"
    FALL = "fall"
    DOOM = "doom"
    BOARD = "board"


@dataclass(frozen=True, slots=True)
class Featured:
    """A character or pack whom a moment is about."""

    who: Glance
    title: str


@dataclass(frozen=True, slots=True)
class TvMoment:
    """`seq` is its event's. `after_a_roll` asks it to wait until the verdict has been read."""

    seq: int
    kind: MomentKind
    featured: tuple[Featured, ...] = ()
    dice: tuple[tuple[int, int], ...] = ()
    total: int | None = None
    after_a_roll: bool = False


def latest_moment(viewer: Member, table: Table, entries: Iterable[LogEntry]) -> TvMoment | None:
    """`entries` are the viewer's, newest first. A new roll or an undo ends any earlier moment."""
    for entry in islice((each for each in entries if not each.payload.minor), LOOKS_BACK):
        match entry.payload:
            case ResolutionOpened() | Undone() | BoardShown(shown=False):
                break
        if moment := _moment(viewer, table, entry):
            return moment
    return None


def board_is_on_the_tv(viewer: Member, table: Table) -> bool:
    onlooker = Member.onlooker(viewer.campaign)
    moment = latest_moment(onlooker, table, RecentLog(viewer.campaign_id).entries(onlooker))
    return moment is not None and moment.kind is MomentKind.BOARD


def _moment(viewer: Member, table: Table, entry: LogEntry) -> TvMoment | None:
    match event := entry.payload:
        case SceneOpened() if table.scene:
            return TvMoment(entry.seq, MomentKind.SCENE)
        case PageShared():
            return TvMoment(entry.seq, MomentKind.HANDOUT)
        case BoardShown():
            return TvMoment(entry.seq, MomentKind.BOARD)
        case DoomRolled():
            dice = tuple((die.size, die.face) for die in event.dice)
            return TvMoment(entry.seq, MomentKind.DOOM, dice=dice, total=event.total)
        case (
            NpcsRevealed()
            | CharacterRevealed()
            | CastChanged(entered=True)
            | CharacterCreated()
            | PackCreated()
        ):
            npcs = [who for who in _on_stage(viewer, table, event.named()) if who.npc]
            return TvMoment(entry.seq, MomentKind.REVEAL, _featured(npcs)) if npcs else None
        case Harmed() | ConditionSet() | EffectLanded():
            hurt = _on_stage(viewer, table, {event.about or 0})
            if fallen := [who for who in hurt if not who.npc and who.status is not Status.ACTIVE]:
                rolled = isinstance(event, EffectLanded)
                return TvMoment(entry.seq, MomentKind.FALL, _featured(fallen), after_a_roll=rolled)
    return None


def _on_stage(viewer: Member, table: Table, ids: set[int]) -> list[Glance]:
    return [glance(viewer, c) for c in table.onstage if c.pk in ids and c.known_to(viewer)]


def _featured(characters: list[Glance]) -> tuple[Featured, ...]:
    groups = islice(packs.grouped(characters, lambda who: who.pack_key), MOST_FACES)
    return tuple(map(_one_face, groups))


def _one_face(group: Sequence[Glance]) -> Featured:
    face = pack_face(group) if len(group) > 1 else group[0]
    return Featured(face, packs.title([who.name for who in group]))
