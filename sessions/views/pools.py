"""The pool form, on the table page and in a tray."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns import access
from campaigns.cache.results import cached
from campaigns.commands.signature import Signature
from campaigns.live.regions import Region, region
from campaigns.models import Member
from campaigns.rules import Role
from campaigns.views.pages import visit
from characters.models import Character
from characters.rules import packs
from characters.rules.harm import Track
from dice.refusals import Refusal
from dice.rules.ladder import Die
from sessions.models.sessions import Session
from sessions.queries.resolutions.pools import (
    FormInputs,
    Opponent,
    PoolForm,
    action_inputs,
    pool_form_from,
    pool_form_of,
    require_own,
)
from sessions.queries.resolutions.previews import preview_pool
from sessions.queries.resolutions.tactics import tactics_editor
from sessions.rules.resolution.tactics import Tactic
from sessions.state.rolls import TableWithRolls

PREVIEW = Signature(preview_pool)
POOL_FORM = "sessions/resolutions/pool_form.html"


class LastTargets(NamedTuple):
    """The targets of a hunter's last action, at whom one tap repeats it."""

    ids: tuple[int, ...]
    names: tuple[str, ...]
    harm: Die | None


class TargetGroup(NamedTuple):
    """One target, or a `pack` of that name, whose members each come with their number."""

    pack: str
    members: tuple[tuple[str, Opponent], ...]


def pool_region(viewer: Member, table: TableWithRolls, character: Character) -> Region:
    """A character's pool form and special rules. The form is folded while they are on a card."""
    id_, template = f"pool-{character.pk}", "sessions/resolutions/pool.html"
    own = table.purses[character.pk], table.holds_on(character)
    recoveries = (
        pool_form_of(viewer, table, character, recovery=track)
        for track in Track
        if not table.bar_to_recovery(character, track)
    )
    is_engaged = any(
        resolution.is_open
        and not resolution.rests
        and resolution.known_to(viewer)
        and resolution.seat_of(character.pk) is not None
        for resolution in table.resolutions
    )
    hindrance = _hindrance(viewer, character)
    return region(
        id_,
        template,
        name=character.name,
        # Beside the form, not around it, so that folding does not send the form again.
        fold=region(
            f"{id_}-fold",
            f"{template}#fold",
            form=f"{id_}-form",
            folded=bool(hindrance) if viewer.is_gm else is_engaged,
            hindered=bool(hindrance),
        ),
        pool_form=_action_form(id_, viewer, table, character, action_inputs(table, character), own),
        recoveries=tuple(
            (pool_form, pool_form_region(f"{id_}-{pool_form.recovery}", pool_form, own))
            for pool_form in recoveries
        ),
        session=table.session.pk,
        character=character.pk,
        hindrance=hindrance,
        gm=viewer.is_gm,
    )


def _hindrance(viewer: Member, character: Character) -> str:
    if not character.played_by(viewer):
        return "run by the GM for now"
    return "" if character.can_act else f"{character.status.phrase}, and cannot act"


@cached
def _action_form(
    parent: str,
    viewer: Member,
    table: TableWithRolls,
    character: Character,
    inputs: FormInputs,
    own_odds_inputs: object,
) -> Region:
    pools = (None, *(crisis.pk for crisis in table.crises))
    odds_inputs = own_odds_inputs, [[die.size for die in table.doom(pool)] for pool in pools]
    pool_form = pool_form_from(viewer, table, character, inputs, None, Tactic.ATTACK, None)
    if inputs.last and not inputs.last.acted:  # A new serial empties the form. A reaction must not.
        pool_form = replace(pool_form, serial=0)
    return pool_form_region(parent, pool_form, odds_inputs)


def pool_form_region(
    parent: str, pool_form: PoolForm, odds_inputs: object, **more: Hashable
) -> Region:
    """The form. What changes with every roll or hit is in nested regions, to be sent alone."""
    id_, without_targets = f"{parent}-form", replace(pool_form, targets=(), crises=())
    favourites = tuple(each for each in pool_form.ready if each.favourite)
    lasting = replace(without_targets, ready=favourites, usual=(), rolls_here=True, serial=0)
    basis = odds_inputs, pool_form.dice_on_offer, pool_form.serial
    targets = region(
        f"{id_}-targets",
        f"{POOL_FORM}#targets",
        groups=_grouped(pool_form.targets),
        crises=pool_form.crises,
    )
    return region(
        id_,
        POOL_FORM,
        parent=parent,
        pool_form=lasting,
        ready_pools=region(
            f"{id_}-ready",
            f"{POOL_FORM}#ready",
            pool_form=without_targets,
            foes=tuple(target for target in pool_form.targets if pool_form.npc and not target.ally),
            last_targets=_last_targets(pool_form),
            **more,
        ),
        targets=targets if pool_form.targets or pool_form.crises else None,
        throw=region(
            f"{id_}-throw",
            f"{POOL_FORM}#throw",
            form=id_,
            roll_at=None if pool_form.npc else _roll_at(id_, pool_form),
            odds=region(
                f"{id_}-odds",
                f"{POOL_FORM}#odds",
                form=id_,
                pool_form=lasting,
                basis=crc32(repr(basis).encode()),
            ),
        ),
        **more,
    )


def _grouped(targets: tuple[Opponent, ...]) -> tuple[TargetGroup, ...]:
    def group(members: tuple[Opponent, ...]) -> TargetGroup:
        if len(members) == 1:
            return TargetGroup("", (("", members[0]),))
        shared = packs.shared_name([each.name for each in members])
        ordered = sorted(members, key=lambda each: each.id)
        return TargetGroup(shared, tuple((packs.mark(each.name, shared), each) for each in ordered))

    return tuple(map(group, packs.grouped(targets, lambda target: target.pack)))


def _last_targets(pool_form: PoolForm) -> LastTargets | None:
    last = [target for target in pool_form.targets if target.last_time]
    if not last:
        return None
    harm = max((target.harm for target in last if target.harm), default=None)
    return LastTargets(tuple(t.id for t in last), tuple(t.name for t in last), harm)


def _roll_at(form: str, pool_form: PoolForm) -> Region | None:
    """A Roll button for each likely target, so that picking one takes no tap of its own."""
    foes = tuple(target for target in pool_form.targets if target.likely)
    if not (foes or pool_form.crises):
        return None
    template = f"{POOL_FORM}#roll-at"
    return region(
        f"{form}-roll-at", template, foes=foes, crises=pool_form.crises, roll=pool_form.rolls_here
    )


@login_required
def pool_tray(request: HttpRequest, session: int, character: int) -> HttpResponse:
    """A character's pool form in the tray, for the GM and for a player's other characters."""
    viewer, night = visit(request, Session, session, Role.PLAYER)
    actor = access.find(viewer, Character, character)
    require_own(viewer, actor)
    table = TableWithRolls(night, actor)
    context = {
        "name": actor.name,
        "pool": pool_region(viewer, table, actor),
        "editor": tactics_editor(table, actor) if actor.npc and viewer.is_gm else None,
    }
    return render(request, "sessions/trays/pool.html", context)


@login_required
def pool_preview(request: HttpRequest, session: int, character: int) -> HttpResponse:
    viewer, _ = visit(request, Session, session, Role.PLAYER)
    # `form` is the id of the pool form, into which the preview's special rules are swapped.
    context: dict[str, object] = {"form": request.GET.get("form", ""), "character": character}
    try:
        asked = PREVIEW.from_form(request.GET, session=session, actor=character)
        context["preview"] = preview_pool(viewer, **access.find_all(viewer, asked))
    except Refusal as refusal:
        context["fault"] = refusal.message
    return render(request, "sessions/resolutions/preview.html", context)
