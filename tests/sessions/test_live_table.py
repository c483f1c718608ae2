"""Whatever is played, a table that has been kept up to date equals one just loaded."""

import random
from contextlib import suppress
from itertools import cycle

import pytest
from playwright.sync_api import expect

from campaigns.cache.results import RedrawCache
from campaigns.live.screens import Snapshot, current_members
from campaigns.models import Event, Member
from campaigns.rules import Role
from campaigns.services.campaigns import change_settings
from campaigns.services.members import change_role, rename_member
from campaigns.services.undo import undo
from characters.models import Entry
from characters.rules.catalogue import CatalogueKind
from characters.rules.harm import HarmType, Track
from characters.rules.reveals import Reveal
from characters.rules.sheet import Aptitude
from characters.services.catalogue import add_catalogue_entry
from characters.services.characters import describe_character, reveal_character
from characters.services.edits import set_aptitude
from characters.services.harm import deal_harm
from characters.services.recruits import take_hunter
from dice.refusals import Refusal
from dice.rules.ladder import LADDER
from dice.rules.rolling import SYSTEM
from sessions.models.compels import open_compels
from sessions.models.goals import open_claims
from sessions.models.scenes import running_scene
from sessions.queries.resolutions.cards import get_resolution
from sessions.rules.doom import Use
from sessions.rules.structure import SceneKind
from sessions.rules.traits import TraitKind
from sessions.services import cast, compels, crises, doom, goals, panels, scenes, traits
from sessions.services.attendance import set_attendance
from sessions.services.doom_spends import spend_doom
from sessions.services.plot_points import change_plot_points, set_plot_points
from sessions.services.resolutions.closing import close_resolution
from sessions.services.resolutions.effects import aim_effect, land_effect
from sessions.services.resolutions.opening import open_resolution
from sessions.services.resolutions.pools import form_reaction, save_favourite
from sessions.services.resolutions.rolls import lock_total
from sessions.services.resolutions.tools import set_shut_down
from sessions.services.sessions import label_session
from sessions.views.table import table_screen
from tests.browser import ready
from tests.sessions.resolution.play import fresh, picks
from tests.sessions.resolution.test_any_play import offered

ONWARD = (form_reaction, lock_total, aim_effect, land_effect)
# The order of attributes, and htmx's own, depend on how an element came to be. A pool's
# odds are fetched apart from the stream.
MARKUP = """(root) => [root, ...root.querySelectorAll(":not([hx-morph-skip] *)")].map((element) => [
    element.tagName,
    ...[...element.attributes].filter(({ name }) => !name.startsWith("data-htmx"))
        .map(({ name, value }) => `${name}=${value.trim().split(/\\s+/)}`).sort(),
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)
        .map((node) => node.data.trim()).filter(Boolean),
].join(" "))"""


def table_moves(chance, session, characters):
    campaign, who, die = session.campaign, chance.choice(characters), chance.choice(LADDER)
    scene, kind = running_scene(campaign.pk), chance.choice(list(SceneKind))
    hit = {"type": HarmType.STRESS, "track": chance.choice(list(Track)), "die": die}
    trait = {"kind": chance.choice(list(TraitKind)), "label": f"Trait {die}", "die": die}
    return [
        (change_plot_points, {"session": session, "character": who, "change": 1}),
        (set_plot_points, {"session": session, "character": who, "spendable": 2}),
        (deal_harm, {"character": who, **hit}),
        (doom.add_doom, {"session": session, "die": die}),
        (spend_doom, {"session": session, "die": die, "use": Use.OTHER}),
        (crises.form_crisis, {"session": session, "name": "Fire", "dice": (die,)}),
        (traits.place_trait, {"campaign": campaign, **trait}),
        (traits.place_trait, {"campaign": campaign, "character": who, **trait}),
        (scenes.open_scene, {"session": session, "kind": kind, "characters": characters}),
        (panels.pass_turn, {"scene": scene, "character": who}),
        (cast.remove_from_cast, {"scene": scene, "character": who}),
        (undo, {"event": Event.objects.latest("seq")}),
    ]


def reveals(chance, session, characters):
    npc = chance.choice([character for character in characters if character.npc])
    return [
        (reveal_character, {"character": npc, "reveal": chance.choice(list(Reveal))}),
        (cast.reveal_npcs, {"session": session, "characters": characters}),
    ]


def compelling(chance, session, characters):
    target = chance.choice([character for character in characters if character.distinctions])
    offer = {"session": session, "target": target, "distinction": target.distinctions[0]}
    answers = (compels.accept_compel, compels.reject_compel, compels.play_out_compel)
    waiting = open_compels(session.campaign_id)
    return [(compels.offer_compel, offer), *((a, {"compel": c}) for c in waiting for a in answers)]


def claims(chance, session, characters):
    grants = [(goals.grant_goal, {"claim": claim}) for claim in open_claims(session.campaign_id)]
    every_goal = Entry.objects.filter(kind="goal").order_by("pk")
    return grants or [(goals.claim_goal, {"goal": goal}) for goal in every_goal]


def rolls(chance, session, characters):
    if not (resolution := session.resolutions.filter(status="open").first()):
        actor, target = chance.sample(characters, 2)
        attack = {"actor": actor, "targets": (target,), "extra": "d4 d10 d12"}
        return [(open_resolution, {"session": session, **attack})]
    gm = Member.objects.earliest("pk")
    taps = list(offered(get_resolution(gm, resolution=resolution), resolution))
    onward = [(tap, rest) for tap, rest in taps if tap in ONWARD] * 4  # Or few would get far.
    chosen = taps + onward or [(close_resolution, {})]
    return [(tap, {"resolution": resolution, **rest}) for tap, rest in chosen]


def upkeep(chance, session, characters):
    """What changes between the dice: settings, seats, sheets and the lie of the land."""
    campaign, who, word = session.campaign, chance.choice(characters), f"{chance.random():.3f}"
    scene, coin = running_scene(campaign.pk), chance.choice([True, False])
    stunts = fresh(campaign).stunts_allowed
    member = chance.choice(Member.objects.order_by("pk")[1:])
    entry = chance.choice(Entry.objects.filter(kind__in=["ability", "sfx"]).order_by("pk"))
    favourite = {"actor": who, "name": word, "traits": picks("Violence")}
    return [
        (change_settings, {"campaign": campaign, "stunts_allowed": not stunts}),
        (change_role, {"member": member, "role": chance.choice(list(Role))}),
        (rename_member, {"member": member, "name": word}),
        (describe_character, {"character": who, "name": word, "alias": f"Alias {word}"}),
        (set_aptitude, {"character": who, "aptitude": Aptitude.SMARTS, "die": LADDER[coin]}),
        (set_shut_down, {"entry": entry, "shut_down": not entry.shut_down}),
        (save_favourite, {"session": session, **favourite}),
        (add_catalogue_entry, {"campaign": campaign, "kind": CatalogueKind.SFX, "name": word}),
        (set_attendance, {"session": session, "character": who, "present": coin}),
        (label_session, {"session": session, "title": word}),
        (cast.add_zone, {"scene": scene, "name": word}),
        (cast.add_to_cast, {"scene": scene, "character": who}),
    ]


ROUND = [table_moves, rolls, compelling, table_moves, rolls, reveals, rolls, claims]


def attempt(gm, command, arguments):
    if arguments.get("scene", True):
        with suppress(Refusal):
            command(gm, **arguments)


@pytest.mark.parametrize("seed", range(3))
def test_a_redraw_remembers_nothing_out_of_date(
    seed, gm, player, other_player, spectator, session, fight, ada, ghoul, villain, monkeypatch
):
    chance, campaign, memory = random.Random(seed), session.campaign, RedrawCache()
    monkeypatch.setattr(SYSTEM, "randint", chance.randint)
    dutch = take_hunter(other_player, campaign=campaign, key="dutch-halloran")
    cast.add_to_cast(gm, scene=fight, character=dutch)

    def screens(viewers):
        snapshot = Snapshot()
        return [table_screen(viewer, snapshot) for viewer in viewers.values()]

    for moves in [move for pair in zip(ROUND, cycle([upkeep, rolls])) for move in pair] * 4:
        command, arguments = chance.choice(moves(chance, session, (ada, dutch, ghoul, villain)))
        attempt(gm, command, arguments)
        viewers = current_members(campaign.pk)
        with memory.redrawing(viewers[gm.pk].campaign.written):
            redrawn = screens(viewers)
        assert redrawn == screens(viewers), command.name


def test_an_open_page_equals_a_fresh_one(
    open_page, gm, player, other_player, spectator, session, fight, ada, ghoul, villain, monkeypatch
):
    chance, campaign = random.Random(1), session.campaign
    monkeypatch.setattr(SYSTEM, "randint", chance.randint)
    dutch = take_hunter(other_player, campaign=campaign, key="dutch-halloran")
    cast.add_to_cast(gm, scene=fight, character=dutch)
    viewers = (gm, player, spectator)
    pages = [open_page(viewer, f"/campaigns/{campaign.pk}/table/") for viewer in viewers]

    for last_word in ("Midnight", "Dawn"):
        for moves in ROUND * 5:
            attempt(gm, *chance.choice(moves(chance, session, (ada, dutch, ghoul, villain))))
        panels.open_panel(gm, session=session, intent=last_word)
        for page in pages:
            expect(page.locator("#recent")).to_contain_text(last_word)
            kept_up = page.locator("#table").evaluate(MARKUP)
            page.reload()
            ready(page)
            assert kept_up == page.locator("#table").evaluate(MARKUP)

    played = set(Event.objects.values_list("kind", flat=True))
    rarest = {"resolution.effect_landed", "compel.accepted", "goal.granted", "character.revealed"}
    assert played >= rarest
