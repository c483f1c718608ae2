"""What the live table waits for. It reads only what the table's page has loaded anyway."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaigns.answers import path_to
from campaigns.cache.results import cached
from campaigns.models import Member
from characters.models import Character
from characters.rules.reveals import Reveal
from sessions.models.compels import Compel
from sessions.models.goals import Claim
from sessions.models.resolutions import Resolution, Roller
from sessions.queries.waiting.wait import WaitingItem, WaitKind, decides_for
from sessions.rules.compels import CompelState
from sessions.rules.engine.offers import Offer
from sessions.rules.resolution.effects import Fate
from sessions.rules.resolution.moves import Move
from sessions.rules.resolution.state import ACTION
from sessions.rules.structure import SessionState
from sessions.state import choices, rule_offers
from sessions.state.rolls import TableWithRolls


class PageWait(NamedTuple):
    """A wait within a page. `anchor` is the id of its control."""

    kind: WaitKind
    character: Character | None
    text: str
    anchor: str
    public: bool = True
    occasion: str = ""  # Tells apart the waits that come to the same control one after another.


@cached
def waits_at_table(viewer: Member, table: TableWithRolls) -> tuple[WaitingItem, ...]:
    """Most pressing first. Of a paused session, only its compels and claims wait."""
    steps: list[PageWait] = []
    if table.session.state is SessionState.RUNNING:
        steps += (*_cards(viewer, table), *_rules_at_rest(viewer, table), *_turn(viewer, table))
    steps += offers(viewer, table.compels, table.claims)
    return tuple(on_page("table", viewer, step) for step in steps)


def on_page(page: str, viewer: Member, step: PageWait) -> WaitingItem:
    who = step.character
    return WaitingItem(
        campaign=viewer.campaign_id,
        character=who.pk if who else None,
        text=step.text,
        url=f"{path_to(page, viewer.campaign_id)}#{step.anchor}",
        kind=step.kind,
        key=f"{viewer.campaign_id}:{step.kind}:{step.anchor}:{step.occasion}",
        public=step.public and not (who and who.hidden),
    )


def offers(
    viewer: Member, compels: Iterable[Compel], claims: Iterable[Claim]
) -> Iterator[PageWait]:
    for compel in compels:
        target = compel.target
        if compel.state is CompelState.OFFERED and decides_for(viewer, target):
            text, public = f"Answer a compel of {target.name}", target.reveal is Reveal.SHEET
            yield PageWait(WaitKind.COMPEL, target, text, f"compel-{compel.pk}", public)
    for claim in claims if viewer.is_gm else ():
        who = claim.character
        text, public = f"Judge {who.name}’s claim of a Goal", who.reveal is Reveal.SHEET
        yield PageWait(WaitKind.APPROVAL, who, text, f"claim-{claim.pk}", public)


def _turn(viewer: Member, table: TableWithRolls) -> Iterator[PageWait]:
    if not (table.scene and (order := table.order) and order.able):
        return
    acting = table.known.get(order.turn or 0)
    in_mid_roll = any(
        each.is_open and not each.rests and each.known_to(viewer)
        for each in table.resolutions
        if each.roller(ACTION).character == acting
    )
    if in_mid_roll or not decides_for(viewer, acting):
        return
    if acting is None:
        text, anchor = "Pick who acts", "turn"
    elif viewer.is_gm:
        text, anchor = f"{acting.name}’s turn", "turn"
    else:
        text, anchor = f"Your turn, {acting.name}", f"pool-{acting.pk}"
    occasion = f"{table.scene.pk}.{order.round}.{order.turn}"
    yield PageWait(WaitKind.TURN, acting, text, anchor, occasion=occasion)


def _cards(viewer: Member, table: TableWithRolls) -> Iterable[PageWait]:
    """The viewer's next step on each card. A volley's resolutions share one card."""
    steps: dict[int, PageWait] = {}
    for resolution in table.resolutions:
        if not (resolution.is_open and resolution.known_to(viewer)):
            continue
        if step := next(_steps_on(viewer, table, resolution), None):
            anchor = f"volley-{resolution.volley_id}" if resolution.volley_id else step.anchor
            step = step._replace(anchor=anchor, public=step.public and not resolution.secret)
            steps.setdefault(resolution.volley_id or resolution.pk, step)
    return steps.values()


def _steps_on(viewer: Member, table: TableWithRolls, resolution: Resolution) -> Iterator[PageWait]:
    card = f"card-{resolution.pk}"
    rules = rule_offers.awaited(table, resolution)
    yield from _rulings(table, resolution) if viewer.is_gm else ()
    yield from _rules(viewer, table, filter(_needs_an_answer, rules), f"{card}-rules")
    for roller in resolution.seats:
        if rules and choices.left_to_orders(table, resolution, roller.seat):
            continue  # It waits on the rule's owner, who is the one to call.
        if decides_for(viewer, roller.character) and not roller.awaits_leave_to_react:
            yield from _move(viewer, table, resolution, roller)
    for effect in resolution.waiting:
        who = effect.victim or resolution.roller(effect.seat).character
        seat = resolution.seat_of(who.pk) if who else None
        if rules and choices.left_to_orders(table, resolution, seat, effect):
            continue
        if decides_for(viewer, who):
            text = f"Apply {effect.title}" + (f" to {who.name}" if who and effect.victim else "")
            yield PageWait(WaitKind.HIT, who, text, f"effect-{effect.pk}-{effect.fate}")
    yield from _rules(viewer, table, rules, f"{card}-rules")
    if viewer.is_gm and resolution.state.settled:
        for roller in resolution.hunters_with_unanswered_hitches:
            if roller.character and not table.gm_has_rolled_since(resolution):
                text = f"Answer {roller.character.name}’s hitch"
                yield PageWait(
                    WaitKind.HITCH, roller.character, text, f"{card}-{roller.seat}-hitches"
                )
    actor = resolution.roller(ACTION).character
    is_done = not (resolution.waiting or resolution.awaited(ACTION))
    if resolution.state.settled and is_done and not resolution.auto and decides_for(viewer, actor):
        yield PageWait(WaitKind.ROLL, actor, "Close the roll", f"{card}-ending")


def _move(
    viewer: Member, table: TableWithRolls, resolution: Resolution, roller: Roller
) -> Iterator[PageWait]:
    name, move = _name(viewer, roller), resolution.awaited(roller.seat)
    if move in (Move.FORM, Move.ROLL) and roller.seat != ACTION:
        actor = _name(viewer, resolution.roller(ACTION))
        kind, text = WaitKind.REACTION, f"React to {actor}, as {name}"
    elif move in (Move.FORM, Move.ROLL):
        kind, text = WaitKind.ROLL, f"Roll for {name}"
    elif move is Move.LOCK:
        kind, text = WaitKind.TOTAL, f"Choose a total for {name}"
    elif move and not resolution.rests and choices.may_take_an_effect(table, resolution, roller):
        kind, text = WaitKind.EFFECT, f"Choose an effect for {name}"
    else:
        return
    yield PageWait(kind, roller.character, text, f"card-{resolution.pk}-{roller.seat}-step")


def _rulings(table: TableWithRolls, resolution: Resolution) -> Iterator[PageWait]:
    """What a roller cannot go on without the GM's word on."""
    for roller in resolution.seats:
        if (who := roller.character) is None:
            continue
        anchor = f"card-{resolution.pk}-{roller.seat}-step"
        if roller.awaits_leave_to_react and resolution.awaited(roller.seat) is Move.FORM:
            yield PageWait(WaitKind.APPROVAL, who, f"Say whether {who.name} may react", anchor)
        if not all(stunt.granted for stunt in table.stunts(resolution, who)):
            yield PageWait(
                WaitKind.APPROVAL, who, f"Answer {who.name}’s Stunt", anchor, public=False
            )


def _rules_at_rest(viewer: Member, table: TableWithRolls) -> Iterator[PageWait]:
    asking = table.derived(_asking_at_rest)
    own = (offer for offer in asking if table.known[offer.rule.key.owner].played_by(viewer))
    return _rules(viewer, table, own, "rule-prompts")


def _asking_at_rest(table: TableWithRolls) -> list[Offer]:
    due = rule_offers.due(table, {each.pk for each in table.present})
    return list(filter(_needs_an_answer, due))


def _needs_an_answer(offer: Offer) -> bool:
    """Any other offer lapses with its owner's next step."""
    return bool(offer.question) or offer.compulsory


def _rules(
    viewer: Member, table: TableWithRolls, rules: Iterable[Offer], region: str
) -> Iterator[PageWait]:
    for offer in rules:
        owner = table.known.get(offer.rule.key.owner)
        if owner and (viewer.is_gm if offer.is_the_gms else decides_for(viewer, owner)):
            text = f"{'Answer' if offer.question else 'Decide on'} {owner.name}’s {offer.rule.name}"
            public = owner.reveal is Reveal.SHEET
            hit = offer.moment.hit  # A rule about a hit is drawn with that hit.
            anchor = f"effect-{hit}-{Fate.AIMED}" if hit else f"{region}-{offer.key}"
            yield PageWait(WaitKind.RULE, owner, text, anchor, public, occasion=offer.key)


def _name(viewer: Member, roller: Roller) -> str:
    return roller.character.name_for(viewer) if roller.character else roller.name
