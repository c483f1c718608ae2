"""The pool form: the traits, targets and ready-made pools that a character can pick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from campaigns.answers import released_as
from campaigns.cache.results import cached
from campaigns.models import Member
from characters.models import Character
from characters.rules import packs
from characters.rules.harm import Status, Track
from dice.refusals import Forbidden
from dice.rules.ladder import Die
from sessions.models.resolutions import Resolution
from sessions.models.sessions import Session
from sessions.queries import available_traits
from sessions.rules.resolution import available, picks
from sessions.rules.resolution.pool import PRICED, Trait, price
from sessions.rules.resolution.state import ACTION, Group
from sessions.rules.resolution.tactics import Tactic
from sessions.state.last_rolls import LastRoll
from sessions.state.rolls import TableWithRolls

GROUPS = tuple(Group)
HEADINGS = {
    Group.DISTINCTION: "Distinction",
    Group.APTITUDE: "Aptitude",
    Group.VOCATION: "Vocation",
    Group.ASSET: "Assets",
    Group.HARM: "Complications",
}


@dataclass(frozen=True, slots=True)
class Chip:
    """A trait on offer. A request picks it as `{"key": ...}`."""

    key: str
    group: Group
    name: str
    die: Die


_chip = lru_cache(maxsize=512)(Chip)  # Allies are offered equal chips, so they share the objects.


@dataclass(frozen=True, slots=True)
class Family:
    """Traits that belong together. If they are `priced`, each after the first costs 1."""

    title: str
    priced: bool
    chips: tuple[Chip, ...]


@dataclass(frozen=True, slots=True)
class Opponent:
    """A character or crisis to roll against.

    `troubles` are its Stress, Trauma and Complications, which can join the pool. `last_time` marks
    a target of the hunter's last action in this Scene. `harm` is the die that `add_harm` would
    add. `likely` marks a foe who is up, and the first such of their pack. `pack` is the same for
    minions who are shown as one: the id of the first of them.
    """

    id: int
    name: str
    ally: bool = False
    last_time: bool = False
    troubles: tuple[Chip, ...] = ()
    harm: Die | None = None
    likely: bool = False
    pack: int | None = None


@dataclass(frozen=True, slots=True)
class ReadyPool:
    """The usual pool, or a `favourite`. `title` says which roll a hunter's last pool was."""

    favourite: int | None
    name: str
    dice: tuple[Die, ...]
    price: int
    title: str = ""
    traits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TacticView:
    """An NPC's named attack or defence. `dice` include Tier, and only an attack has a `track`."""

    tactic: Tactic
    name: str
    traits: tuple[Chip, ...]
    dice: tuple[Die, ...]
    price: int
    track: Track | None

    @property
    def given_name(self) -> str:
        """The name, unless it is only that of a trait, and so should follow the traits."""
        return "" if any(chip.name == self.name for chip in self.traits) else self.name

    @property
    def keys(self) -> list[str]:
        return [chip.key for chip in self.traits]


@released_as("Former")
@dataclass(frozen=True, slots=True)
class PoolForm:
    """All that a character's pool can be made of. `given` dice are in it already.

    `usual` is the keys of an NPC's usual pool. `rolls_here` is false if their last roll was of
    real dice. `serial` changes with each roll. `auto` is what the pages send as `auto`.
    `tactics` are an NPC's named pools, and `tactic` is the one that suits this roll.
    """

    session: int
    character: int
    name: str
    npc: bool
    secret_allowed: bool
    reacting: bool
    recovery: Track | None
    given: tuple[Chip, ...]
    families: tuple[Family, ...]
    innate: tuple[Chip, ...]
    lenders: tuple[Family, ...]
    targets: tuple[Opponent, ...]
    crises: tuple[Opponent, ...]
    ready: tuple[ReadyPool, ...]
    usual: tuple[str, ...]
    has_sfx: bool
    rolls_here: bool
    serial: int
    auto: bool = False
    major: bool = False
    tactics: tuple[TacticView, ...] = ()
    tactic: Tactic | None = None

    @property
    def named(self) -> TacticView | None:
        return next((each for each in self.tactics if each.tactic is self.tactic), None)

    @property
    def ticked(self) -> list[str]:
        """The keys of the traits that start ticked."""
        return self.named.keys if self.named else []

    @property
    def dice_on_offer(self) -> list[tuple[str, int]]:
        """The key and size of every trait that can be ticked. The odds depend on them."""
        families = (family.chips for family in (*self.families, *self.lenders))
        groups = (self.given, self.innate, *families, *(each.troubles for each in self.targets))
        return [(chip.key, chip.die.value) for group in groups for chip in group]

    @property
    def command(self) -> str:
        if self.recovery:
            return "attempt_recovery"
        return "form_reaction" if self.reacting else "open_resolution"


class FormInputs(NamedTuple):
    """What a form needs of the things that every tap rereads.

    A cached function takes these as an argument, so that other people's rolls do not invalidate it.
    """

    last: LastRoll | None
    last_targets: frozenset[int | None] = frozenset()
    auto: bool = False


def action_inputs(table: TableWithRolls, character: Character) -> FormInputs:
    last = table.last_roll(character, acting=True)
    return FormInputs(last, table.last_targets(character), table.automatic_opposition)


def pool_form_of(
    viewer: Member,
    table: TableWithRolls,
    character: Character,
    *,
    reacting_in: Resolution | None = None,
    recovery: Track | None = None,
) -> PoolForm:
    if reacting_in is None:
        own = action_inputs(table, character)
        return pool_form_from(viewer, table, character, own, recovery, Tactic.ATTACK, None)
    inputs = FormInputs(table.last_roll(character, acting=False))
    tactic, actor = Tactic.against(reacting_in.track), reacting_in.roller(ACTION).character_id
    return pool_form_from(viewer, table, character, inputs, None, tactic, actor)


@cached
def pool_form_from(
    viewer: Member,
    table: TableWithRolls,
    character: Character,
    inputs: FormInputs,
    recovery: Track | None,
    tactic: Tactic,
    actor: int | None,
) -> PoolForm:
    """A defence as `tactic` makes this the form of a reaction, against `actor`."""
    last, last_targets, auto = inputs
    reacting, has_tactics = tactic is not Tactic.ATTACK, character.npc and not recovery
    offered = available_traits.offered(table, viewer, character)
    given = available.always_in(character.tier, offered, recovery)
    spare = [trait for trait in offered if trait not in given] if recovery else offered
    free = [trait for trait in spare if not (trait.shut_down or trait.innate)]
    own = [t for t in free if t.holder is None or t.group is Group.ASSET]
    if actor:
        own += [t for t in free if t.holder == actor and t.group is Group.HARM]
    lent = [t for t in free if t.group is Group.LENT]
    acting = not (reacting or recovery)
    has_usual = (character.npc or last) and not recovery
    last_picks = last.picks if last else ()
    usual = available.usual_pool(table.sheet(character), offered, last_picks) if has_usual else ()
    return PoolForm(
        session=table.session.pk,
        character=character.pk,
        name=character.name,
        npc=character.npc,
        secret_allowed=viewer.is_gm and acting,
        reacting=reacting,
        recovery=recovery,
        given=chips(given),
        families=_families(own),
        innate=chips(trait for trait in spare if trait.innate),
        lenders=tuple(
            Family(name, False, chips(traits))
            for (_, name), traits in groupby(lent, lambda trait: (trait.holder, trait.source))
        ),
        targets=_targets(viewer, table, character, free, last_targets) if acting else (),
        crises=tuple(Opponent(crisis.pk, crisis.name) for crisis in table.crises if acting),
        ready=() if recovery else _ready(table, character, offered, usual, last),
        usual=tuple(trait.key for trait in usual if character.npc and not trait.hinders),
        has_sfx=any(held.sfx for held in table.sheet(character).ability_sets),
        rolls_here=not (last and last.by_hand),
        serial=last.serial if last else 0,
        auto=auto,
        major=character.is_major,
        tactics=tactic_views(table, character) if has_tactics else (),
        tactic=tactic if has_tactics else None,
    )


def tactic_views(table: TableWithRolls, npc: Character) -> tuple[TacticView, ...]:
    return tuple(
        TacticView(
            tactic=pool.tactic,
            name=pool.name,
            traits=chips(pool.traits),
            dice=(npc.tier, *(trait.size for trait in pool.traits)),
            price=price(pool.traits),
            track=pool.track,
        )
        for pool in (table.tactic(npc, tactic) for tactic in Tactic)
    )


def chips(traits: Iterable[Trait]) -> tuple[Chip, ...]:
    return tuple(_chip(trait.key, trait.group, trait.label, trait.die) for trait in traits)


def _families(traits: Sequence[Trait]) -> tuple[Family, ...]:
    ordered = sorted(traits, key=lambda trait: GROUPS.index(trait.group))
    families = []
    for (group, _), members in groupby(ordered, lambda trait: trait.family):
        alike = list(members)
        title = HEADINGS.get(group, alike[0].source)
        families.append(Family(title, group in PRICED, chips(alike)))
    return tuple(families)


def _targets(
    viewer: Member,
    table: TableWithRolls,
    actor: Character,
    offered: Sequence[Trait],
    last: frozenset[int | None],
) -> tuple[Opponent, ...]:
    """Whoever is in the Scene, and can still be harmed. Last time's come first, allies last."""
    in_scene = table.in_scene or table.present
    standing = (Status.ACTIVE, Status.INCAPACITATED)
    others = [c for c in in_scene if c != actor and c.known_to(viewer) and c.status in standing]
    foes = (c for c in others if c.npc != actor.npc and c.status is Status.ACTIVE)
    by_pack = packs.grouped(sorted(foes, key=lambda c: c.pk not in last), lambda c: c.pack_key)
    likely = {pack[0] for pack in by_pack}
    first_of = {c.pack_key: c.pk for c in reversed(others) if c.pack_key}
    troubles = [trait for trait in offered if trait.group is Group.HARM]
    targets = (
        Opponent(
            id=other.pk,
            name=other.name_for(viewer),
            ally=other.npc == actor.npc,
            last_time=other.pk in last and not actor.npc,
            troubles=chips(trait for trait in troubles if trait.holder == other.pk),
            harm=harm.die if (harm := available.worst_harm(troubles, [other.pk])) else None,
            likely=other in likely,
            pack=first_of[other.pack_key] if other.pack_key else None,
        )
        for other in others
    )
    return tuple(sorted(targets, key=lambda target: (not target.last_time, target.ally)))


def _ready(
    table: TableWithRolls,
    character: Character,
    offered: Sequence[Trait],
    usual: Sequence[Trait],
    last: LastRoll | None,
) -> tuple[ReadyPool, ...]:
    def ready(favourite: int | None, name: str, title: str, traits: Sequence[Trait]) -> ReadyPool:
        dice = (character.tier, *(trait.size for trait in traits))
        return ReadyPool(favourite, name, dice, price(traits), title, tuple(t.name for t in traits))

    saved = (f for f in table.favourites if f.character_id == character.pk)
    pools = [ready(f.pk, f.name, f.name, picks.recall(offered, f.picks)) for f in saved]
    if character.npc:
        pools.insert(0, ready(None, "Usual pool", "Usual pool", usual))
    elif usual and last:
        title = "Last action" if last.acted else "Last reaction"
        pools.insert(0, ready(None, "Last pool", title, usual))
    return tuple(pools)


def require_own(viewer: Member, character: Character) -> None:
    if not character.controlled_by(viewer):
        raise Forbidden("That is someone else’s sheet.")


def get_former(viewer: Member, *, session: Session, actor: Character) -> PoolForm:
    """Everything that one of the caller's characters can put in a pool, and roll against."""
    require_own(viewer, actor)
    return pool_form_of(viewer, TableWithRolls(session, actor), actor)
