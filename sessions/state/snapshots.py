"""The table as the rule engine reads it."""

from collections.abc import Collection
from dataclasses import replace

from campaigns.cache.results import cached
from characters.models import Character
from characters.models.catalogue import catalogue_of_entries
from characters.models.entries import Head, heads_of, sheets_from
from characters.rules.catalogue import Catalogue
from characters.rules.clauses.words import Fact, Mark, When
from characters.rules.harm import Condition, Track
from characters.rules.reveals import Reveal
from characters.rules.sheet import Exploit, Sheet
from sessions.models.effects import Effect
from sessions.models.resolutions import Resolution
from sessions.models.rule_uses import RuleUse
from sessions.rules.engine.facts import ABOUT_USES
from sessions.rules.engine.figures import Figure, Rule, RuleKey
from sessions.rules.engine.snapshot import Answer, Contest, IncomingHit, Snapshot, TraitInPlay, Use
from sessions.rules.engine.uses import UseStatus
from sessions.rules.resolution.effects import EffectKind
from sessions.rules.resolution.state import ACTION, RollerKind
from sessions.state import rule_statements
from sessions.state.rolls import TableWithRolls


def at_rest(table: TableWithRolls) -> Snapshot:
    """The table outside any resolution."""
    return table.derived(_at_rest)


def on_card(table: TableWithRolls, resolution: Resolution) -> Snapshot:
    snapshot = at_rest(table)
    figures = dict(snapshot.figures)
    for character in filter(None, (roller.character for roller in resolution.seats)):
        if character.pk not in figures:  # They have left the session.
            figures |= _figures(table, [character])
        figure = figures[character.pk]
        stunts = tuple(each.sfx for each in table.stunts(resolution, character) if each.granted)
        if stunts or not figure.in_scene:
            figure = replace(figure, stunts=stunts, in_scene=True)
        figures[character.pk] = figure
    uses = uses_on(table, resolution)
    answers = snapshot.answers | {use.answer for use in uses}
    used = frozenset(use.rule_key for use in uses if use.status is UseStatus.USED)
    contest = replace(contest_of(resolution), used=used)
    if (actor := contest.rollers[ACTION]) and Fact.FIRST_ATTACK in figures[actor].facts:
        contest = replace(contest, attacked_before=attacked_by(table, actor, resolution.pk))
    return replace(snapshot, figures=figures, contest=contest, answers=answers)


def uses_on(table: TableWithRolls, resolution: Resolution) -> list[RuleUse]:
    if not resolution.is_open:
        return table.once(rule_statements.uses_in, resolution.pk)
    on_any_card = table.once(rule_statements.uses_on_open_cards, table.session.pk)
    return [use for use in on_any_card if use.resolution_id == resolution.pk]


def attacked_by(table: TableWithRolls, actor: int, before: int) -> frozenset[int]:
    rows = rule_statements.attacked(table.scene.pk, actor, before) if table.scene else ()
    return frozenset(target for (target,) in rows if target)


def purpose_of(track: Track | None) -> Mark | None:
    return Mark(f"{track}_stress") if track else None


def rule_of(snapshot: Snapshot, use: RuleUse) -> Rule:
    """The rule that was used, even if it has since been shut down or left the sheet."""
    figure = snapshot.figures[use.character_id]
    if working := next((rule for rule in figure.rules if rule.key == use.rule_key), None):
        return working
    set_id = next((p.set_id for p in figure.parts if p.entry and p.entry == use.entry_id), None)
    return Rule(use.rule_key, use.kind, use.name, (), set_id=set_id)


@cached
def _at_rest(table: TableWithRolls) -> Snapshot:
    figures = _figures(table, table.known.values())
    standing = (use for use in table.lasting_uses.values() if use.when is When.STANDING)
    snapshot = Snapshot(
        figures=figures,
        doom=tuple(die.size for die in table.doom()),
        traits=tuple(
            TraitInPlay(trait.pk, trait.kind, trait.label, trait.die, trait.character_id)
            for trait in table.table_traits
        ),
        scene=table.scene.kind if table.scene else None,
        turn=table.scene.turn_id if table.scene else None,
        answers=frozenset(Answer(use.rule_key, When.STANDING, None, None) for use in standing),
    )
    is_asked = any(figure.facts.intersection(ABOUT_USES) for figure in figures.values())
    return _with_uses(table, snapshot) if is_asked else snapshot


def _with_uses(table: TableWithRolls, snapshot: Snapshot) -> Snapshot:
    scene = table.scene.pk if table.scene else None
    panels = rule_statements.panels_of(scene) if scene else []
    last_panel = {focus: pk for pk, focus in panels[:-1]}
    in_scene, in_session, in_last_panel = set(), set(), set()
    for owner, entry, part, when, session, its_scene, panel in rule_statements.used_rules(
        table.session.pk, scene or 0
    ):
        key = Use(RuleKey(owner, entry, part), When(when))
        if its_scene == scene:
            in_scene.add(key)
        if session == table.session.pk:
            in_session.add(key)
        if panel and panel == last_panel.get(owner):
            in_last_panel.add(key)
    return replace(
        snapshot,
        used_in_scene=frozenset(in_scene),
        used_in_session=frozenset(in_session),
        used_last_panel=frozenset(in_last_panel),
    )


def _figures(table: TableWithRolls, characters: Collection[Character]) -> dict[int, Figure]:
    unhurt = _from_sheets(table.session.campaign_id, *heads_of(characters))
    cast = {member.character_id: member for member in table.cast}
    scene, purses = table.scene, table.purses
    figures = {}
    for character in characters:
        member, base = cast.get(character.pk), unhurt[character.pk]
        figure = figures[character.pk] = Figure(
            id=character.pk,
            sheet=base.sheet,
            condition=character.condition,
            npc=character.npc,
            plot_points=purses[character.pk].spendable,
            holds=base.holds,
            exploits=base.exploits,
            secret=character.reveal is not Reveal.SHEET,
            hidden=character.hidden,
            in_scene=member is not None or scene is None,
            zone=member.zone_id if member else None,
            has_acted=bool(member and scene and (member.acted or scene.round > 1)),
        )
        figure.reuse_caches_of(base)
    return figures


@cached
def _from_sheets(campaign: int, *heads: Head) -> dict[int, Figure]:
    """Figures with their rules worked out, which stay cached as harm and Plot Points change."""
    lasting, catalogue = rule_statements.lasting(campaign), catalogue_of_entries(campaign)
    return {
        pk: Figure(
            id=pk,
            sheet=sheet,
            condition=Condition(),
            holds=tuple(row.hold for row in lasting if row.character_id == pk),
            exploits=exploits_of(sheet, catalogue),
        ).with_rules_indexed()
        for pk, sheet in sheets_from(*heads).items()
    }


def exploits_of(sheet: Sheet, catalogue: Catalogue) -> tuple[tuple[int | None, Exploit], ...]:
    """The Exploits that come with the sheet's Vocations, each with its Vocation's id."""
    return tuple(
        (vocation.id, exploit)
        for vocation in sheet.vocations
        for exploit in catalogue.exploits_of(vocation.name)
    )


def contest_of(resolution: Resolution) -> Contest:
    return Contest(
        state=resolution.state,
        rollers=tuple(roller.character_id for roller in resolution.seats),
        hits=tuple(_incoming(effect) for effect in resolution.waiting if effect.victim),
        purpose=purpose_of(resolution.track),
        against_doom=any(roller.kind is RollerKind.DOOM for roller in resolution.seats),
        recovery=resolution.is_recovery,
        secret=resolution.secret,
        is_open=resolution.is_open,
    )


def _incoming(effect: Effect) -> IncomingHit:
    """A hit meets its target's rules as it was aimed, before any change of Stress type."""
    assert effect.target_id, "Only an effect with a victim is a hit."
    is_complication = effect.kind is EffectKind.COMPLICATION
    mark = Mark.COMPLICATION if is_complication else Mark(f"{effect.track}_{effect.kind}")
    return IncomingHit(
        effect.pk, effect.seat, effect.target_id, mark, effect.die, effect.beyond, effect.by_rule
    )
