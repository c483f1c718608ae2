"""Who may make accounts and campaigns, and deleting either."""

import pytest
from django.core.management import call_command
from django.test import Client
from playwright.sync_api import expect

from campaigns.models import Campaign, Event, Member, Token, User
from campaigns.rules import Role
from campaigns.services.campaigns import change_settings, found_campaign
from campaigns.services.deletion import delete_account
from campaigns.services.invitations import make_guest
from htbm.hosting.obstacles import Obstacle
from tests.browser import PHONE, assert_accessible
from tests.campaigns.factories import PASSWORD, MemberFactory

pytestmark = pytest.mark.django_db


def account(*arguments):
    return call_command("account", *arguments).splitlines()[-1]


def fill_in(path, username, client=None):
    form = {"name": "Robin", "username": username, "password": PASSWORD}
    return (client or Client()).post(path, form).status_code


@pytest.fixture
def guest(campaign):
    return MemberFactory(campaign=campaign, user=make_guest(campaign, "Robin"))


def test_each_of_the_hosts_invitations_makes_one_gm_until_it_is_revoked(transactional_db):
    first, second, third = account("invite"), account("invite"), account("invite")
    assert [fill_in(first, "a"), fill_in(first, "b"), fill_in(second, "c")] == [302, 404, 302]
    assert account("uninvite") == "Links revoked: 1."
    assert fill_in(third, "d") == 404
    assert call_command("account", "show") == "a  (may make campaigns)\nc  (may make campaigns)"


def test_the_host_decides_who_makes_campaigns(transactional_db, player, refused):
    account("forbid", player.user.username.upper())
    with refused("forbidden"):
        found_campaign(User.objects.get(), name="Mine")
    account("allow", player.user.username)
    assert found_campaign(User.objects.get(), name="Mine").is_gm
    with pytest.raises(Obstacle, match="no account called nobody"):
        account("allow", "nobody")


def test_a_reset_password_signs_everyone_out_and_lifts_the_lockout(
    transactional_db, player, client_of
):
    def sign_in(password):
        form = {"username": player.user.username, "password": password}
        return Client().post("/sign-in/", form).status_code

    elsewhere = client_of(player)
    assert [sign_in("forgot") for _ in range(8)][-1] == 429
    password = account("reset", player.user.username)
    assert [sign_in(PASSWORD), sign_in(password)] == [200, 302]
    assert elsewhere.get("/account/").status_code == 302


@pytest.mark.parametrize(
    ("who", "stranger", "from_guest"),
    [("nobody", 403, 403), ("guests", 403, 302), ("anyone", 302, 302)],
)
@pytest.mark.parametrize("gms", ["chosen", "anyone"])
def test_who_may_sign_up(settings, guest, client_of, who, stranger, from_guest, gms):
    settings.WHO_SIGNS_UP, settings.WHO_RUNS_CAMPAIGNS = who, gms
    assert ("/sign-up/" in Client().get("/sign-in/").text) == (stranger == 302)
    assert ("Save the password" in client_of(guest).get("/account/").text) == (from_guest == 302)
    assert fill_in("/sign-up/", "stranger") == stranger
    assert fill_in("/account/", "robin", client_of(guest)) == from_guest
    made = [user.may_run_campaigns for user in User.objects.filter(guest_of=None)]
    assert made == [gms == "anyone"] * [stranger, from_guest].count(302)


def test_signing_up_is_limited_for_each_address(settings):
    settings.WHO_SIGNS_UP = "anyone"
    assert [fill_in("/sign-up/", f"bot{n}") for n in range(11)] == [302] * 10 + [429]
    assert fill_in("/sign-up/", "robin", Client(REMOTE_ADDR="127.0.0.2")) == 302


def test_a_campaigns_only_gm_keeps_their_account_and_every_seat(gm, outsider, refused):
    MemberFactory(campaign=gm.campaign, user=outsider.user)
    with refused("last_gm") as raised:
        delete_account(outsider.user)
    assert "only GM of “Low Tide”" in raised.value.message
    assert outsider.user.seats.count() == 2


def test_only_a_gm_deletes_a_campaign_and_only_that_one(gm, player, guest, outsider, api):
    change_settings(gm, campaign=gm.campaign, name="Gwen’s Tide")
    path = f"campaigns/{gm.campaign_id}/"
    assert [api(who).delete(path).status_code for who in (player, outsider)] == [403, 404]
    assert api(gm).delete(path, {"name": "High Tide"}).json()["field"] == "name"
    assert api(gm).delete(path, {"name": "gwen's tide"}).status_code == 204
    assert list(Campaign.objects.all()) == [outsider.campaign]
    assert set(User.objects.all()) == {gm.user, player.user, outsider.user}
    assert not Event.objects.exists()


def test_a_player_deletes_their_account_and_a_guest_gm_the_campaign(
    open_page, gm, player, guest, api
):
    api(player)
    page = open_page(player, "/account/", PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    for password in "not it", PASSWORD:
        page.get_by_label("Your password, to be sure").fill(password)
        page.get_by_role("button", name="Delete my account").click()
        if password != PASSWORD:
            expect(page.get_by_role("alert")).to_contain_text("not your password")
            assert_accessible(page)
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert Member.objects.get(pk=player.pk).user is None
    assert not Token.objects.exists()
    assert not User.objects.filter(pk=player.user_id).exists()

    Member.objects.filter(pk=guest.pk).update(role=Role.GM)
    watching = open_page(gm, f"/campaigns/{gm.campaign_id}/people/")
    page = open_page(guest, f"/campaigns/{gm.campaign_id}/settings/")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Type its name").fill("low tide")
    page.get_by_role("button", name="Delete the campaign").click()
    expect(watching.get_by_role("heading", name="Nothing lurks here")).to_be_visible()
    assert not Campaign.objects.exists()
