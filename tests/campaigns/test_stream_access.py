"""A stream ends with its sign-in or token, and one person can hold only so many."""

from contextlib import ExitStack, contextmanager

import httpx
import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import OperationalError
from django.utils import timezone
from playwright.sync_api import expect

from campaigns.cache.results import RedrawCache
from campaigns.live import credentials, quota, redraws
from campaigns.live.feeds import EventFeed, while_a_member
from campaigns.models import Token
from campaigns.services.campaigns import change_settings
from campaigns.services.members import rename_member
from campaigns.services.sign_ins import replace_password
from campaigns.services.tokens import issue_token, revoke_token
from sessions.services.tv import issue_tv_link
from tests.browser import PHONE, wait_until
from tests.campaigns.factories import PASSWORD

SECRET = "The vicar did it"
NEW_PASSWORD = {
    "old_password": PASSWORD,
    "new_password1": "ash and rowan",
    "new_password2": "ash and rowan",
}


@pytest.fixture
def http(site):
    with httpx.Client(base_url=site, timeout=10) as client:
        yield client


@pytest.fixture
def page_stream(http, campaign):
    """Opens the People page's stream as one of Django's test clients."""

    def open_(client):
        headers = {"Cookie": f"sessionid={client.session.session_key}"}
        return http.stream("GET", f"/campaigns/{campaign.pk}/live/people_screen/", headers=headers)

    return open_


@pytest.fixture
def api_stream(http, campaign):
    def open_(token):
        headers = {"Authorization": f"Bearer {token}"}
        return http.stream("GET", f"/api/v1/campaigns/{campaign.pk}/stream/", headers=headers)

    return open_


ENDINGS = {
    "password changed": lambda gm, here, there: there.post("/account/", NEW_PASSWORD),
    "password reset": lambda gm, here, there: call_command("account", "reset", gm.user.username),
    "signed out": lambda gm, here, there: here.post("/sign-out/"),
    "expired": lambda gm, here, there: Session.objects.filter(pk=here.session.session_key).update(
        expire_date=timezone.now()
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_pages_stream_ends_with_its_sign_in(page_stream, client_of, gm, player, ending):
    here, there = client_of(gm), client_of(gm)
    with page_stream(here) as ended, page_stream(client_of(player)) as unaffected:
        assert ended.status_code == 200
        ENDINGS[ending](gm, here, there)
        rename_member(gm, member=player, name=SECRET)
        assert any(SECRET in line for line in unaffected.iter_lines())
        assert SECRET not in ended.read().decode()


def test_signing_out_ends_a_stream_at_once_and_only_in_that_browser(page_stream, client_of, gm):
    here, there = client_of(gm), client_of(gm)
    with page_stream(here) as ended, page_stream(there) as unaffected:
        here.post("/sign-out/")
        ended.read()
        rename_member(gm, member=gm, name=SECRET)
        assert any(SECRET in line for line in unaffected.iter_lines())


@pytest.mark.parametrize(
    "end",
    [
        lambda user: revoke_token(user, token=user.tokens.get().pk),
        lambda user: user.tokens.update(expires_at=timezone.now()),
        lambda user: call_command("account", "reset", user.username, "--revoke-tokens"),
    ],
    ids=["revoked", "expired", "reset"],
)
def test_an_api_stream_ends_with_its_token(api_stream, campaign, gm, end):
    with api_stream(issue_token(gm.user, name="Bot")) as ended:
        assert ended.status_code == 200
        end(gm.user)
        change_settings(gm, campaign=campaign, name=SECRET)
        assert SECRET not in ended.read().decode()


def test_a_reset_says_what_became_of_the_tokens(transactional_db, api, gm, capsys):
    bot = api(gm)
    call_command("account", "reset", gm.user.username)
    said = capsys.readouterr()
    assert "API tokens that still work: 1." in said.err
    assert len(said.out.splitlines()) == 2
    assert bot.get("campaigns/").status_code == 200
    call_command("account", "reset", gm.user.username, "--revoke-tokens")
    assert "API tokens revoked: 1." in capsys.readouterr().err
    assert bot.get("campaigns/").status_code == 401


class TestARedraw:
    @pytest.fixture
    def feeds(self, transactional_db, campaign, gm, player, spectator):
        def feed(member):
            token = Token.opened_by(issue_token(member.user, name="Bot")).get()
            proof = credentials.of_token(token)
            return EventFeed(campaign.pk, while_a_member(member), 0, owner="", credentials=proof)

        return [feed(member) for member in (gm, player, spectator) * 3]

    def test_checks_every_stream_with_one_query(self, feeds, django_assert_num_queries):
        with django_assert_num_queries(3):  # The campaign, its members and the credentials.
            assert redraws.redraw(feeds, RedrawCache()) == [redraws.Update()] * 9

    def test_drops_what_it_drew_for_a_token_revoked_meanwhile(self, feeds, campaign, gm):
        def revoke_and_draw(viewer, snapshot):
            gm.user.tokens.all().delete()
            return SECRET.encode()

        change_settings(gm, campaign=campaign, name="High Tide")
        feeds[0].catch_up = revoke_and_draw
        assert redraws.redraw(feeds[:1], RedrawCache()) == [redraws.Update(last=True)]

    def test_sends_nothing_that_it_could_not_check(self, feeds, campaign, gm, monkeypatch):
        def lose_the_database(*arguments):
            raise OperationalError

        change_settings(gm, campaign=campaign, name=SECRET)
        monkeypatch.setattr(redraws, "still_valid", lose_the_database)
        assert redraws.redraw(feeds[:1], RedrawCache()) == [redraws.Update(last=True)]


def test_a_page_that_is_signed_out_says_so_and_shows_nothing(open_page, campaign, gm):
    page = open_page(gm, f"/campaigns/{campaign.pk}/settings/", PHONE)
    replace_password(gm.user, PASSWORD)
    expect(page.get_by_role("status")).to_contain_text("This browser has been signed out")
    assert campaign.name not in page.content()
    page.get_by_label("Username").fill(gm.user.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Campaign settings")).to_be_visible()


class TestTheLimit:
    @contextmanager
    def holding(self, count, open_stream):
        with ExitStack() as stack:
            yield [stack.enter_context(open_stream()) for _ in range(count)]

    def test_the_fifty_first_is_refused_and_logged_once(
        self, api_stream, page_stream, client_of, gm, player, caplog
    ):
        def status_of(stream):
            with stream as response:
                return response.status_code

        token, browser = issue_token(gm.user, name="Leaky bot"), client_of(gm)
        with self.holding(50, lambda: api_stream(token)) as held:
            assert {each.status_code for each in held} == {200}
            with api_stream(issue_token(gm.user, name="Another")) as refused:
                assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
                assert b"50 live pages" in refused.read()
            assert status_of(page_stream(browser)) == 429
            assert status_of(page_stream(client_of(player))) == 200
            held[0].close()
            wait_until(lambda: status_of(page_stream(browser)) == 200)
        logged = [r.getMessage() for r in caplog.records if r.name == quota.__name__]
        assert logged == [f"Refusing streams to {gm.user.username}, who has 50 open."]

    def test_each_tv_link_has_a_limit_of_its_own(self, http, campaign, gm, monkeypatch):
        monkeypatch.setattr(quota, "MAX_STREAMS", 2)
        first, second = (issue_tv_link(gm, campaign=campaign).url for _ in range(2))
        links = iter([first, first, first, second])
        with self.holding(4, lambda: http.stream("GET", f"{next(links)}live/")) as held:
            assert [each.status_code for each in held] == [200, 200, 429, 200]

    def test_the_page_says_why_and_recovers(self, open_page, api_stream, campaign, gm, monkeypatch):
        monkeypatch.setattr(quota, "MAX_STREAMS", 1)
        page = open_page(gm, "/account/", PHONE)
        with api_stream(issue_token(gm.user, name="Leaky bot")):
            page.goto(f"/campaigns/{campaign.pk}/people/")
            expect(page.locator("#stale")).to_contain_text("Close some, or revoke a token")
            expect(page.get_by_role("alert").get_by_role("link", name="API tokens")).to_be_visible()
        expect(page.locator("#stream[data-state=live]")).to_be_attached()
        expect(page.locator("#stale")).to_be_hidden()
