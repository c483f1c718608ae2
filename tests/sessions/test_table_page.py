"""The table's page without a browser: what it costs, and what it keeps from whom."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.cache.results import RedrawCache
from campaigns.live.screens import Snapshot
from campaigns.queries.recent import LINES, RecentLog
from campaigns.rules import SpendingWindow
from campaigns.services.campaigns import change_settings
from characters.inputs import SheetDraft
from characters.rules.harm import HarmType, Track
from characters.services.characters import create_character
from characters.services.harm import deal_harm
from dice.rules.ladder import D4, D8, D12
from htbm.reference import TOPICS
from sessions.models.doom import Crisis
from sessions.models.traits import TableTrait
from sessions.services.attendance import set_attendance
from sessions.services.cast import remove_from_cast
from sessions.services.compels import offer_compel
from sessions.services.doom import add_doom
from sessions.services.panels import pass_turn
from sessions.services.plot_points import change_plot_points
from sessions.views.table import table_screen
from sessions.views.urls import SESSION_TRAYS
from tests.sessions.crowd import crowd


def queries_of(load):
    with CaptureQueriesContext(connection) as queries:
        load()
    return len(queries)


def test_the_query_count_does_not_grow_with_cast_or_log(
    client_of, gm, campaign, session, fight, ada
):
    client, path = client_of(gm), reverse("table", args=[campaign.pk])
    pass_turn(gm, scene=fight, character=ada)
    few = queries_of(lambda: client.get(path))
    crowd(gm, fight)
    assert queries_of(lambda: client.get(path)) == few


def test_more_viewers_cost_no_more_queries(gm, player, other_player, spectator, fight):
    snapshot, viewers = Snapshot(), (other_player, spectator)
    with RedrawCache().redrawing({}):
        table_screen(gm, snapshot), table_screen(player, snapshot)
        assert queries_of(lambda: [table_screen(viewer, snapshot) for viewer in viewers]) == 0


def test_a_plot_point_redraws_one_purse_and_the_log(gm, spectator, session, fight, ada):
    before = table_screen(spectator, Snapshot())
    change_plot_points(gm, session=session, character=ada, change=1)
    changes = table_screen(spectator, Snapshot()).changes_since(before)
    assert [swap.id for swap in changes] == [f"tile-{ada.pk}-vitals", "announcer", "entries"]


def test_a_foes_harm_redraws_a_pools_targets_and_not_its_traits(gm, player, fight, ada, ghoul):
    before = table_screen(player, Snapshot())
    deal_harm(gm, character=ghoul, type=HarmType.STRESS, track=Track.BODY, die=D4)
    changes = table_screen(player, Snapshot()).changes_since(before)
    form = f"pool-{ada.pk}-form"  # Its odds may count the foe's harm.
    redrawn = {swap.id for swap in changes if "pool" in swap.id}
    assert redrawn == {f"{form}-targets", f"{form}-odds", f"{form}-roll-at"}


def test_older_lines_of_the_log_take_the_places_of_secrets(gm, player, session, fight, ada):
    tallow = crowd(gm, fight)[3]
    for character in [ada] * LINES + [tallow] * 3:
        change_plot_points(gm, session=session, character=character, change=1)
    latest = RecentLog(session.campaign_id)
    assert [entry.payload.about for entry in latest.entries(player)] == [ada.pk] * LINES
    assert next(latest.entries(gm)).payload.about == tallow.pk


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_only_a_gm_sees_hidden_and_unnamed_npcs(request, client_of, gm, campaign, fight, role):
    tallow = crowd(gm, fight)[3]
    pass_turn(gm, scene=fight, character=tallow)
    path = reverse("table", args=[campaign.pk])
    public = client_of(request.getfixturevalue(role)).get(path).text
    whole = client_of(gm).get(path).text
    for secret in ("Mother Tallow", "The Sexton", f"tile-{tallow.pk}"):
        assert (secret in whole, secret in public) == (True, False)
    assert "The GM</bdi>’s turn" in public


def test_viewing_as_a_player_shows_their_very_screen(client_of, gm, player, campaign, fight):
    crowd(gm, fight)
    assert table_screen(gm, Snapshot(), seat=player.pk) == table_screen(player, Snapshot())
    posed = f"{reverse('table', args=[campaign.pk])}?seat={gm.pk}"
    assert client_of(player).get(posed).status_code == 403


def test_a_seat_at_another_table_cannot_be_borrowed(client_of, gm, outsider, campaign):
    posed = f"{reverse('table', args=[campaign.pk])}?seat={outsider.pk}"
    assert client_of(gm).get(posed).status_code == 404


def test_the_gms_trays_are_the_gms(client_of, gm, player, outsider, session, fight, ada):
    crowd(gm, fight)
    trays = [
        *(reverse(f"tray-{name}", args=[session.pk]) for name in (*SESSION_TRAYS, "next_scene")),
        reverse("tray-crisis", args=[Crisis.objects.get().pk]),
        reverse("tray-trait", args=[TableTrait.objects.last().pk]),
        reverse("tray-doom_die", args=[session.pk, 6]),
        reverse("tray-harm", args=[ada.pk, "body"]),
        reverse("tray-scene", args=[fight.pk]),
    ]
    for member, status in ((gm, 200), (player, 403), (outsider, 404)):
        client = client_of(member)
        assert {client.get(tray).status_code for tray in trays} == {status}
    shown = "".join(client_of(gm).get(tray).text for tray in trays)
    assert {"doom", "harm"} <= set(re.findall(r"/rules/#([\w-]*)", shown)) <= set(TOPICS)


def test_spending_opens_from_the_session_menu_if_it_is_the_gms_call(
    client_of, gm, campaign, session
):
    menu = reverse("tray-session", args=[session.pk])
    assert "the spending of Advances" not in client_of(gm).get(menu).text
    change_settings(gm, campaign=campaign, spending_window=SpendingWindow.GM_OPENS)
    assert "Open the spending of Advances" in client_of(gm).get(menu).text


def test_a_characters_tray_keeps_to_what_is_revealed(client_of, gm, player, fight):
    tallow, sexton = crowd(gm, fight)[3:5]
    hidden, aliased = (
        client_of(player).get(reverse("tray-character", args=[npc.pk])) for npc in (tallow, sexton)
    )
    assert hidden.status_code == 404
    assert ("A stranger" in aliased.text, "The Sexton" in aliased.text) == (True, False)


def test_a_large_doom_pool_is_counted(gm, spectator, session):
    for die in (D12, D12, D12, D8):
        add_doom(gm, session=session, die=die)
    assert re.findall(r"<b>×(\d)</b>", str(table_screen(spectator, Snapshot()))) == ["3", "2"]


def test_a_latecomer_waits_at_the_door(client_of, gm, player, campaign, session, ada):
    set_attendance(gm, session=session, character=ada, present=False)
    path = reverse("table", args=[campaign.pk])
    assert "Let in <bdi>Ada" in client_of(gm).get(path).text
    assert "is at the door" in client_of(player).get(path).text


def test_the_gm_picks_who_is_next_when_the_turns_holder_leaves(client_of, gm, fight, ada, bo):
    path = reverse("table", args=[fight.campaign_id])
    assert "GM picks first" in client_of(gm).get(path).text
    for character in (ada, bo):
        pass_turn(gm, scene=fight, character=character)
    remove_from_cast(gm, scene=fight, character=bo)
    assert "GM picks next" in client_of(gm).get(path).text


def test_a_players_own_compel_is_listed_first(client_of, gm, player, session, ada):
    sheet = SheetDraft(distinctions=("Stubborn",))
    other = create_character(gm, campaign=session.campaign, name="Cy", sheet=sheet)
    set_attendance(gm, session=session, character=other)
    first, second, own = (
        offer_compel(gm, session=session, target=target, distinction=target.distinctions[0])
        for target in (other, other, ada)
    )
    page = client_of(player).get(reverse("table", args=[session.campaign_id])).text
    assert re.findall(r'id="compel-(\d+)"', page) == [str(c.pk) for c in (own, first, second)]
