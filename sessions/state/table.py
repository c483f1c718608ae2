"""A session's current state. Each part is loaded on first use, in one query for the whole cast."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from campaigns.cache.prepared import by_id, first_or_none, linked
from campaigns.cache.results import Memoized, read_once
from campaigns.models import Member
from characters.models import Character
from characters.models.entries import sheet_of, sheets_from
from characters.rules.sheet import Sheet
from sessions.models.compels import Compel
from sessions.models.doom import Crisis, DoomDie
from sessions.models.goals import Claim
from sessions.models.plot_points import flow, purses
from sessions.models.rule_uses import Lasting, RuleUse
from sessions.models.scenes import CastMember, Panel, Scene, Zone
from sessions.models.sessions import Session
from sessions.models.traits import TableTrait
from sessions.rules.engine.figures import Hold, as_it_stands
from sessions.rules.order import Order
from sessions.rules.plot_points import Flow, Purse
from sessions.rules.resolution import picks
from sessions.rules.resolution.pool import Trait
from sessions.rules.structure import CrisisState, SceneKind, SceneState
from sessions.state import rule_statements, statements

Held = TypeVar("Held", CastMember, TableTrait)


class Table(Memoized):
    """The rows of one session. `guests` are loaded too, even if they have not entered it."""

    def __init__(self, session: Session, *guests: Character) -> None:
        super().__init__(session, *guests)
        self.session = session
        self.guests = guests

    @read_once
    def onlooker(self) -> Member:
        """Stands in for every viewer who sees only what is public."""
        return Member.onlooker_at(self.session.campaign_id)

    @read_once
    def _is_present(self) -> dict[Character, bool]:
        """Everyone who is present and every PC in play, each with whether they are present."""
        characters = statements.present_or_playing(self.session.campaign_id, self.session.pk)
        return {each: vars(each)["here"] for each in characters}

    @read_once
    def present(self) -> list[Character]:
        return [character for character, here in self._is_present.items() if here]

    @read_once
    def absent(self) -> list[Character]:
        return [character for character, here in self._is_present.items() if not here]

    @read_once
    def known(self) -> dict[int, Character]:
        """The guests and everyone present, by id."""
        return by_id([*self.guests, *self.present])

    def _without_absent_holders(self, rows: Iterable[Held]) -> list[Held]:
        """Keep the rows whose `character` is null or in `known`, and attach that character."""
        known = self.known
        held = [row for row in rows if row.character_id is None or row.character_id in known]
        return linked(held, character=known)

    @read_once
    def _sheets(self) -> dict[int, Sheet]:
        """Reads none of the columns that play changes, so that harm invalidates no sheet."""
        rows = statements.sheet_columns_of_present(self.session.pk)
        return sheets_from(*((row[0], row[1:]) for row in rows))

    def sheet(self, character: Character) -> Sheet:
        """A guest's sheet is loaded alone, since a command seldom needs everyone's."""
        if character not in self.guests and character.pk in self._sheets:
            return self._sheets[character.pk]
        return self.once(sheet_of, character)

    @read_once
    def lasting(self) -> list[Lasting]:
        """What special rules have made last, on anyone in the campaign."""
        return rule_statements.lasting(self.session.campaign_id)

    @read_once
    def lasting_uses(self) -> dict[int, RuleUse]:
        ids = sorted({row.use_id for row in self.lasting if row.use_id})
        return by_id(rule_statements.uses(*ids)) if ids else {}

    def holds_on(self, character: Character) -> tuple[Hold, ...]:
        return tuple(row.hold for row in self.lasting if row.character_id == character.pk)

    def own_traits(self, character: Character) -> list[Trait]:
        """The sheet's traits, as any rule has re-rated them or shut them down."""
        holds, traits = self.holds_on(character), picks.on_sheet(self.sheet(character))
        return [as_it_stands(trait, holds) for trait in traits] if holds else list(traits)

    @read_once
    def automatic_rules(self) -> bool:
        return rule_statements.automatic_rules(self.session.campaign_id) == [(True,)]

    @read_once
    def purses(self) -> defaultdict[int, Purse]:
        return purses(self.session.pk)

    @read_once
    def flow(self) -> Flow:
        return flow(self.session.pk)

    @read_once
    def compels(self) -> list[Compel]:
        """The campaign's open compels, from any session."""
        compels = statements.compels(self.session.campaign_id)
        return linked(compels, compeller=self.known, target=self.known)

    @read_once
    def claims(self) -> list[Claim]:
        """The campaign's open claims, from any session."""
        return linked(statements.claims(self.session.campaign_id), character=self.known)

    @read_once
    def _scenes(self) -> list[Scene]:
        return statements.scenes_under_way(self.session.campaign_id) if self.session.is_live else []

    @read_once
    def scene(self) -> Scene | None:
        return next((scene for scene in self._scenes if scene.state is SceneState.RUNNING), None)

    @property
    def parked(self) -> list[Scene]:
        return [scene for scene in self._scenes if scene.state is SceneState.PARKED]

    @read_once
    def cast(self) -> list[CastMember]:
        return self._without_absent_holders(statements.cast(self.scene.pk)) if self.scene else []

    @read_once
    def in_scene(self) -> list[Character]:
        """The characters of `cast`, for a result that passing the turn should not invalidate."""
        ids = statements.cast_ids(self.session.campaign_id) if self.session.is_live else []
        return [self.known[pk] for (pk,) in ids if pk in self.known]

    @read_once
    def onstage(self) -> list[Character]:
        """Every PC who is here, then the Scene's NPCs; between Scenes, the session's."""
        cast = {member.character_id for member in self.cast}
        return [each for each in self.present if not each.npc or not self.scene or each.pk in cast]

    def pack_of(self, character: Character) -> list[Character]:
        """The character, and those of its packmates who are on stage."""
        pack = [
            each for each in self.onstage if each.pack_key and each.pack_key == character.pack_key
        ]
        return sorted({character, *pack}, key=lambda each: each.pk)

    @read_once
    def order(self) -> Order | None:
        in_action = self.scene and self.scene.kind is SceneKind.ACTION
        return self.scene.order(self.cast) if self.scene and in_action else None

    @read_once
    def zones(self) -> list[Zone]:
        return statements.zones(self.scene.pk) if self.scene else []

    @read_once
    def panel(self) -> Panel | None:
        newest = first_or_none(linked(statements.newest_panel(self.session.pk), focus=self.known))
        return newest if newest and newest.scene_id == (self.scene and self.scene.pk) else None

    @read_once
    def table_traits(self) -> list[TableTrait]:
        in_play = self._without_absent_holders(statements.table_traits(self.session.campaign_id))
        return linked(in_play, scene=by_id(self._scenes)) if in_play else []

    @read_once
    def _crises(self) -> list[Crisis]:
        return statements.crises(self.session.campaign_id)

    @property
    def crises(self) -> list[Crisis]:
        return [crisis for crisis in self._crises if crisis.state is CrisisState.ACTIVE]

    @property
    def planned_crises(self) -> list[Crisis]:
        return [crisis for crisis in self._crises if crisis.state is CrisisState.PLANNED]

    @read_once
    def _doom_dice(self) -> list[DoomDie]:
        return statements.doom_dice(self.session.pk, *(crisis.pk for crisis in self.crises))

    def doom(self, crisis_id: int | None = None) -> list[DoomDie]:
        """The doom pool's dice, or a crisis pool's."""
        return [die for die in self._doom_dice if die.crisis_id == crisis_id]
