"""A session's state, plus the resolutions on show and the traits that their pools can use."""

from typing import assert_never

from campaigns.cache.prepared import by_id, linked
from campaigns.cache.results import read_once
from characters.models import Character
from characters.models.catalogue import catalogue_of
from characters.rules.catalogue import Catalogue
from characters.rules.harm import Track
from dice.refusals import Refusal
from dice.rules.recovery import recovery_opposition
from sessions.models.effects import Effect
from sessions.models.resolutions import Resolution, Roller, load_rollers_and_effects
from sessions.models.tactics import NamedPool
from sessions.models.tricks import Favourite, Stunt
from sessions.rules.resolution import picks, recovery, tactics
from sessions.rules.resolution.pool import Trait
from sessions.rules.resolution.state import ACTION, Group, RollerKind
from sessions.rules.resolution.tactics import Tactic, TacticPool
from sessions.rules.standing_orders import StandingOrder
from sessions.rules.structure import SceneKind
from sessions.state import statements
from sessions.state.last_rolls import LastRoll, last_rolls
from sessions.state.table import Table


def _lendable(table: Table, ally: Character) -> tuple[Trait, ...]:
    return tuple(picks.lendable(table.sheet(ally), ally.pk, ally.name))


class TableWithRolls(Table):
    """What the cards and the pool forms need, on top of the rest of the table."""

    def lendable(self, ally: Character) -> tuple[Trait, ...]:
        return self.derived(_lendable, ally)

    def funds(self, resolution: Resolution, character: Character | None, seat: int | None) -> int:
        """The Plot Points that a roller can spend, counting doom dice spent to act as some."""
        credit = 0 if seat is None else resolution.state.rolls[seat].credit
        return credit + (self.purses[character.pk].spendable if character else 0)

    @read_once
    def undoable(self) -> dict[str, int]:
        """For each shown resolution that can be undone, an event's id, keyed by undo group."""
        groups = [resolution.undo_group for resolution in self.resolutions]
        events = statements.undoable_first_events(self.session.campaign_id, *groups)
        if len(events) < len(groups):  # As after an import, when only later steps can be undone.
            events = statements.undoable_events(self.session.campaign_id, *groups)
        return {group: pk for pk, group in sorted(events, reverse=True)}

    @read_once
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.session.campaign_id)

    @read_once
    def resolutions(self) -> list[Resolution]:
        """The open resolutions and the newest finished one, oldest first."""
        shown = statements.shown_resolutions(self.session.pk)
        load_rollers_and_effects(shown, self.known, self.table_traits)
        panels = statements.panels(*(each.panel_id for each in shown if each.panel_id))
        return linked(shown, panel=by_id(linked(panels, focus=self.known)))

    def gm_has_rolled_since(self, resolution: Resolution) -> bool:
        """Whether the GM has openly formed a pool on a later card, on show or not."""
        # Read from the oldest card on show, so that one query serves them all.
        oldest = min(each.pk for each in (resolution, *self.resolutions))
        rolls = self.once(statements.gm_rolls_after, self.session.pk, oldest)
        return any(pk > resolution.pk and state.rolls[seat].formed for pk, state, seat in rolls)

    @property
    def waiting_effects(self) -> list[Effect]:
        """The effects that have yet to land, on every open card."""
        return [effect for each in self.resolutions if each.is_open for effect in each.waiting]

    @read_once
    def stunts_allowed(self) -> bool:
        return statements.stunts_allowed(self.session.campaign_id) == [(True,)]

    @read_once
    def automatic_opposition(self) -> bool:
        """Whether a roll that is made on the pages asks for `auto`."""
        return statements.automatic_opposition(self.session.campaign_id) == [(True,)]

    @read_once
    def _holds(self) -> dict[int, bool | None]:
        return dict(statements.holds(self.session.pk))

    def holds_npc(self, npc: Character) -> bool:
        """Whether the NPC waits for the GM. A major does, until the GM says otherwise."""
        held = self._holds.get(npc.pk)
        return npc.is_major if held is None else held

    def follows_orders(self, hunter: Character) -> bool:
        """Whether the hunter has standing orders. They pause while a Limit gives the GM control."""
        return not (hunter.npc or hunter.run_by_gm) and self._holds.get(hunter.pk) is False

    @read_once
    def _withheld_orders(self) -> dict[int, tuple[StandingOrder, ...]]:
        return dict(statements.withheld_orders(self.session.pk))

    def withholds(self, character: Character | None, order: StandingOrder) -> bool:
        """Whether this is a hunter whose standing orders leave that one out."""
        if not (character and self.follows_orders(character)):
            return False
        return order in self._withheld_orders[character.pk]

    def chosen_orders(self, hunter: Character) -> tuple[StandingOrder, ...]:
        """Those that the player picked, whether or not they stand now. At first, all of them."""
        withheld = self._withheld_orders.get(hunter.pk, ())
        return tuple(order for order in StandingOrder if order not in withheld)

    def plays_itself(self, roller: Roller) -> bool:
        """Whether this roll would play itself, in an `auto` resolution."""
        if roller.character and roller.is_pc:
            return roller.seat != ACTION and self.follows_orders(roller.character)
        return not self.holds(roller)

    def holds(self, roller: Roller) -> bool:
        """Whether the GM holds this NPC or pool. A Trauma's dice are held along with doom."""
        if roller.character:
            return self.holds_npc(roller.character)
        if roller.kind is RollerKind.CRISIS:
            return any(crisis.held for crisis in self.crises if crisis.pk == roller.crisis_id)
        return self.session.doom_held

    @read_once
    def _named_pools(self) -> dict[tuple[int, Tactic], NamedPool]:
        pools = statements.named_pools(self.session.campaign_id)
        return {(pool.character_id, pool.tactic): pool for pool in pools}

    def tactic(self, character: Character, tactic: Tactic) -> TacticPool:
        """The attack or defence that the GM has set, less what is shut down; or else a guess."""
        sheet = self.sheet(character)
        on_sheet = self.own_traits(character)
        if not (saved := self._named_pools.get((character.pk, tactic))):
            guess = tactics.guess(tactic, on_sheet, self.catalogue)
            typed = guess.traits if character.is_major else picks.as_typed(guess.traits, sheet)
            return TacticPool(tactic, tactics.name_of(typed), typed, guess.track)
        traits = picks.recall([*on_sheet, *picks.unlisted(sheet)], saved.picks)
        return TacticPool(tactic, saved.name or tactics.name_of(traits), traits, saved.track)

    @read_once
    def _stunts(self) -> list[Stunt]:
        stunts = statements.stunts(self.session.pk)
        return linked(stunts, resolution=by_id(self.resolutions)) if stunts else []

    def stunts(self, resolution: Resolution, character: Character) -> list[Stunt]:
        return [
            stunt
            for stunt in self._stunts
            if stunt.character_id == character.pk and stunt.lasts_for(resolution)
        ]

    @read_once
    def favourites(self) -> list[Favourite]:
        return statements.favourites(self.session.campaign_id)

    def _last(self, character: Character, acting: bool) -> LastRoll | None:
        """Loads the whole side (the PCs or the NPCs) in one query, as the rest are needed next."""
        side = self._sides[character.npc]
        if character.pk not in side:
            side = (*side, character.pk)
        return self.once(last_rolls, acting, *side).get(character.pk)

    @read_once
    def _sides(self) -> dict[bool, tuple[int, ...]]:
        return {npc: tuple(c.pk for c in self.present if c.npc == npc) for npc in (False, True)}

    def last_roll(self, character: Character, *, acting: bool) -> LastRoll | None:
        """The character's latest public action (or reaction); if none, the other kind of roll."""
        return self._last(character, acting) or self._last(character, not acting)

    def last_targets(self, character: Character) -> frozenset[int | None]:
        """The targets of the character's last action, if that was in this Scene."""
        last = self._last(character, acting=True)
        here = last and last.scene == (self.scene and self.scene.pk)
        return last.others if last and here else frozenset()

    def opposing_dice(self, resolution: Resolution, roller: Roller) -> list[Trait]:
        """The dice that doom, a crisis or a Trauma rolls."""
        match roller.kind:
            case RollerKind.TRAUMA:
                sizes = list(recovery_opposition(resolution.trauma)) if resolution.trauma else []
            case RollerKind.DOOM:
                sizes = [die.size for die in self.doom()]
            case RollerKind.CRISIS:
                sizes = [d.size for d in self.doom(roller.crisis_id)] if roller.crisis_id else []
            case RollerKind.CHARACTER:
                sizes = []
            case _:
                assert_never(roller.kind)
        return [Trait(Group.DOOM, "", size) for size in sizes]

    @read_once
    def _recoveries_tried(self) -> set[tuple[int | None, Track | None]]:
        return set(statements.recoveries_tried(self.scene.pk) if self.scene else ())

    def bar_to_recovery(self, patient: Character, track: Track) -> Refusal | None:
        kind = self.scene.kind if self.scene else None
        tried = kind is SceneKind.TRANSITION and (patient.pk, track) in self._recoveries_tried
        return recovery.bar_to_recovery(patient.name, patient.condition, track, kind, tried=tried)
