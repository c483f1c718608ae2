import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.cache.results import RedrawCache
from campaigns.models import Campaign, Event
from characters.models import Character
from characters.rules.reveals import Reveal
from sessions.rules.structure import SceneKind
from sessions.services.plot_points import change_plot_points
from sessions.services.resolutions import rolls
from sessions.services.resolutions.closing import close_resolution
from sessions.services.resolutions.rolls import enter_face
from sessions.services.scenes import open_scene
from sessions.state.rolls import TableWithRolls
from tests.sessions.crowd import crowd


def table(client, campaign):
    return client.get(f"/campaigns/{campaign.pk}/table/").text


def test_more_cards_and_a_larger_cast_take_no_more_queries(client_of, play, gm, fight, ada, ghoul):
    clients = client_of(gm), client_of(ada.owner)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert all("Incoming" in table(client, gm.campaign) for client in clients)
        return len(captured)

    def exchange(npc):
        play.hit(npc, ada)
        play.aim(npc, "stress", target=ada)
        play.act(ada, "violence", rolls_as=(1, 5), at=[npc], lock=True)

    exchange(ghoul)
    few = queries()
    for npc in crowd(gm, fight)[-3:]:
        exchange(npc)
    assert queries() == few


def test_a_player_sees_neither_a_secret_card_nor_a_veiled_trait(client_of, play, gm, ada, ghoul):
    Character.objects.filter(pk=ghoul.pk).update(reveal=Reveal.ALIAS, alias="A shape")
    play.act(ghoul, "Filthy Claws", rolls_as=(3, 4), at=[ada], lock=True)
    play.act(ada, extra="d6 Marker", rolls_as=(2, 2))
    play.session.resolutions.filter(pk=play.resolution.pk).update(secret=True)
    secrets = ("Ghoul", "Filthy Claws", "Marker")
    assert all(secret in table(client_of(gm), gm.campaign) for secret in secrets)
    page = table(client_of(ada.owner), gm.campaign)
    assert "A shape" in page
    assert not any(secret in page for secret in secrets)


def test_the_former_and_its_preview_are_for_whoever_plays_the_character(client_of, play, ada, bo):
    path = f"/sessions/{play.session.pk}/pools/{ada.pk}/"
    assert "Never Sleeps" in client_of(ada.owner).get(path).text
    assert client_of(bo.owner).get(path).status_code == 403
    assert "someone else’s sheet" in client_of(bo.owner).get(path + "preview/").text


def test_the_preview_says_what_it_could_not_read(client_of, play, ada):
    path = f"/sessions/{play.session.pk}/pools/{ada.pk}/preview/"
    assert "d20" in client_of(ada.owner).get(path, {"extra": "d6 Torch d20"}).text


def test_a_closed_card_leaves_with_its_scene(client_of, play, gm, fight, ada):
    card = f'id="card-{play.act(ada, "violence").pk}"'
    play.do(close_resolution)
    assert card in table(client_of(gm), gm.campaign)
    open_scene(gm, session=play.session, kind=SceneKind.TRANSITION)
    assert card not in table(client_of(gm), gm.campaign)


def test_real_dice_take_one_line_of_the_log(client_of, play, gm, ada):
    play.act(ada, "violence")
    for place, face in enumerate((2, 7)):
        play.do(enter_face, ada, die=play.die(place), face=face)
    page = table(client_of(gm), gm.campaign)
    assert "Ada’s real dice show 2 on a d6 and 7 on a d8." in page
    assert "reports" not in page


def test_a_total_shows_its_chance_against_doom_but_not_against_a_sheet(client_of, play, ada, ghoul):
    play.act(ada, "violence", rolls_as=(3, 4), at=[ghoul])
    assert "Holds" not in table(client_of(ada.owner), ada.campaign)
    play.act(ada, "violence", rolls_as=(3, 4))
    # Of 2d6's 36 rolls, 11 have a hitch and so reach 6 at most, and 10 more make 7 or less.
    assert "Holds 58%" in table(client_of(ada.owner), ada.campaign)


def test_a_card_gains_its_undo_with_the_first_step_that_can_be_undone(play, gm, ada):
    def undoable():
        with cache.redrawing(Campaign.objects.get(pk=gm.campaign_id).written):
            return list(TableWithRolls(play.session).undoable.values())

    cache = RedrawCache()
    play.act(ada, "violence", rolls_as=(2, 3))
    Event.objects.update(journal=None)  # As after an import.
    assert undoable() == []
    play.do(rolls.lock_total, ada)
    assert undoable() == [Event.objects.filter(journal__isnull=False).earliest("seq").pk]


def test_undo_last_does_not_reach_past_a_players_roll(client_of, play, ada):
    def undo_button():
        page = client_of(ada.owner).get(f"/campaigns/{ada.campaign_id}/table/").text
        return re.search(r'<button id="undo-last"[^>]*>', page)[0]

    change_plot_points(ada.owner, session=play.session, character=ada, change=-1)
    assert "disabled" not in undo_button()
    play.act(ada, "violence", rolls_as=(2, 3))
    assert "disabled" in undo_button()
    play.undo()
    assert "disabled" not in undo_button()
