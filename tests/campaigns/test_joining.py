"""Links on the GM's screen, double taps on the pages that they open, and what then goes stale."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import pytest
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from campaigns.models import Admission, Invitation, Member, User
from campaigns.rules import Role
from campaigns.services import members
from campaigns.services.campaigns import change_settings
from campaigns.services.invitations import invite, join_as_guest, revoke_invitation
from campaigns.services.links import issue_link
from tests.browser import assert_accessible
from tests.campaigns.factories import PASSWORD

ACCOUNT = {"name": "Robin", "username": "robin", "password": PASSWORD}


@pytest.fixture
def invitation(campaign, gm):
    return invite(gm, campaign=campaign)


@pytest.fixture
def guest(invitation):
    return join_as_guest(code=invitation.code, name="Zoë")


@pytest.fixture(params=["join", "enter", "welcome"])
def link(request, gm, guest, invitation):
    """Each kind of link that signs a browser in."""
    return {
        "join": lambda: invitation.url,
        "enter": lambda: members.issue_way_back(gm, member=guest).url,
        "welcome": lambda: f"/welcome/{issue_link(None, lasts=timedelta(days=1))}/",
    }[request.param]()


class Browser(Client):
    """A client that checks CSRF tokens, with a link's form open and filled in."""

    def __init__(self, link):
        super().__init__(enforce_csrf_checks=True)
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(link).text)[1]
        self.link, self.form = link, ACCOUNT | {"csrfmiddlewaretoken": token}
        self.secret = self.cookies["csrftoken"].value

    def tap(self):
        return self.post(self.link, self.form)

    def lose_the_answer(self):
        self.cookies.clear()
        self.cookies["csrftoken"] = self.secret

    @property
    def user_id(self):
        return self.session.get("_auth_user_id")


class TestADoubleTap:
    @pytest.mark.parametrize("answered", [False, True])
    def test_signs_one_person_in(self, link, answered):
        browser = Browser(link)
        first = browser.tap()
        user_id, users = browser.user_id, User.objects.count()
        if not answered:
            browser.lose_the_answer()
        assert browser.tap().url == first.url
        assert (browser.user_id, User.objects.count()) == (user_id, users)
        assert user_id is not None

    def test_signs_one_person_in_when_both_taps_arrive_at_once(self, site, link):
        browser = Browser(link)

        def tap(_):
            cookies = {"csrftoken": browser.secret}
            with httpx.Client(base_url=site, cookies=cookies, timeout=30) as http:
                return http.post(link, data=browser.form).status_code, "sessionid" in http.cookies

        with ThreadPoolExecutor(2) as threads:
            assert list(threads.map(tap, range(2))) == [(302, True)] * 2
        assert User.objects.filter(name="Robin").count() == (0 if "enter" in link else 1)

    def test_sends_a_password_form_once(self, open_page, gm):
        page, held = open_page(None, "/sign-in/"), []
        page.get_by_label("Username").fill(gm.user.username)
        page.get_by_label("Password").fill(PASSWORD)
        page.route("**/sign-in/", lambda route: held.append(route))
        with page.expect_console_message(lambda message: message.text == "tapped twice"):
            page.evaluate("""() => {
                const tap = () => document.querySelector("main [type=submit]").click();
                setTimeout(tap);
                setTimeout(tap, 200);
                setTimeout(() => console.log("tapped twice"), 400);
            }""")
        [request] = held
        request.continue_()
        expect(page.get_by_role("heading", name="Your campaigns")).to_be_visible()

    def test_a_post_from_another_site_is_still_refused(self, link):
        assert Browser(link).post(link, ACCOUNT).status_code == 403

    @pytest.mark.parametrize("since", ["time passed", "signed out by the GM"])
    def test_cannot_be_replayed_later(self, gm, guest, since):
        browser = Browser(members.issue_way_back(gm, member=guest).url)
        browser.tap()
        browser.lose_the_answer()
        if since == "time passed":
            Admission.objects.update(expires_at=timezone.now())
        else:
            members.issue_way_back(gm, member=guest, sign_out=True)
        assert (browser.tap().status_code, browser.user_id) == (404, None)


class TestAReturningPlayer:
    @pytest.mark.parametrize(
        ("typed", "advice"), [("ZOE", "ask your GM for a link back in"), ("gwen", "sign in, so")]
    )
    def test_is_told_the_way_back_in(self, client, guest, invitation, typed, advice):
        page = client.post(invitation.url, {"name": typed}).text
        assert advice in page
        assert f'value="{typed}"' in page
        assert Member.objects.count() == 2
        assert client.post(invitation.url, {"name": f"{typed} B"}).status_code == 302

    def test_the_name_of_someone_who_left_is_free(self, client, guest, invitation):
        members.remove_member(guest, member=guest)
        assert client.post(invitation.url, {"name": "Zoë"}).status_code == 302


class TestALinkOnScreen:
    @pytest.mark.parametrize(
        ("host", "lan", "warns"),
        [
            ("127.0.0.1:8000", "", True),
            ("localhost:8000", "", True),
            ("127.0.0.1:8000", "http://table.test:8000", False),
            ("table.test", "", False),
        ],
    )
    @pytest.mark.parametrize("path", ["/issue/invitation/", "/issue/tv-link/"])
    def test_warns_if_no_phone_can_open_it(self, settings, client_of, gm, path, host, lan, warns):
        settings.LAN_URL = lan
        page = client_of(gm).post(path, {"campaign": gm.campaign_id}, HTTP_HOST=host).text
        assert "Anyone who has this link" in page
        assert ("works only on the computer that runs the site" in page) == warns

    def test_says_whom_it_admits_and_goes_when_revoked(self, open_page, campaign, gm, player):
        page = open_page(gm, f"/campaigns/{campaign.pk}/people/")
        page.get_by_label("Invite as").select_option(label="Another GM")
        page.get_by_role("button", name="Make an invitation").click()
        members.rename_member(gm, member=player, name="Patricia")
        expect(page.get_by_text("Patricia")).to_be_visible()
        expect(page.locator("#issued")).to_contain_text("joins as a GM, and sees every secret")
        expect(page.get_by_label("Invite as")).to_have_value("gm")
        assert_accessible(page)
        revoke_invitation(gm, invitation=Invitation.objects.get())
        expect(page.locator("svg.qr")).to_have_count(0)

        page.goto(f"/campaigns/{campaign.pk}/tv/")
        expect(page.locator("#stream[data-state=live]")).to_be_attached()
        page.get_by_role("button", name="Make a TV link").click()
        expect(page.locator("svg.qr")).to_be_visible()
        page.get_by_role("button", name="Revoke").click()
        expect(page.locator("svg.qr")).to_have_count(0)

    def test_the_api_lists_the_links_back_in(self, api, gm, guest):
        issued = members.issue_way_back(gm, member=guest)
        [listed] = api(gm).get(f"campaigns/{gm.campaign_id}/links/").json()["results"]
        assert (listed["id"], listed["member"], listed["name"]) == (issued.id, guest.pk, "Zoë")


def test_an_open_page_follows_the_role_the_name_and_a_guests_password(
    open_page, client_of, campaign, gm, player, guest
):
    page = open_page(player, f"/campaigns/{campaign.pk}/people/")
    bar = page.get_by_role("banner")
    members.change_role(gm, member=player, role=Role.GM)
    expect(bar.get_by_role("link", name="Prep")).to_be_visible()
    expect(bar.get_by_role("link", name="People")).to_have_attribute("aria-current", "page")
    expect(page.get_by_role("button", name="Make an invitation")).to_be_visible()
    change_settings(gm, campaign=campaign, name="High Tide")
    expect(bar.get_by_role("link", name="High Tide")).to_be_visible()
    expect(page).to_have_title("People · High Tide · HTBM")
    expect(page.get_by_text("(guest)")).to_be_visible()
    client_of(guest).post("/account/", ACCOUNT)
    expect(page.get_by_text("(guest)")).to_have_count(0)
    members.change_role(gm, member=player, role=Role.PLAYER)
    expect(bar.get_by_role("link", name="Prep")).to_have_count(0)


def test_a_saved_password_is_not_claimed_above_a_refusal(client_of, player):
    client = client_of(player)
    assert "Your password is saved" in client.get("/account/?saved").text
    assert (
        "Your password is saved" not in client.post("/account/?saved", {"old_password": "x"}).text
    )
