"""Removing a member, and signing a guest's lost device out."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from campaigns.models import Campaign, Invitation, Member, User
from campaigns.rules import Role
from campaigns.services import members
from campaigns.services.accounts import promote_guest
from campaigns.services.deletion import delete_campaign
from campaigns.services.invitations import invite
from characters.rules.reveals import Reveal
from tests.browser import PHONE, assert_accessible
from tests.campaigns.factories import PASSWORD
from tests.characters.factories import CharacterFactory, NpcFactory


@pytest.fixture
def invitation(campaign, gm):
    return invite(gm, campaign=campaign)


@pytest.fixture
def phone():
    return Client()


@pytest.fixture
def guest(phone, invitation):
    phone.post(invitation.url, {"name": "Robin"})
    return Member.objects.get(name="Robin")


def newest_entry(api, member):
    return api(member).get(f"campaigns/{member.campaign_id}/events/").json()["results"][0]


class TestRemoval:
    @pytest.mark.parametrize("first", [None, "/sign-out/", "/account/delete/"])
    def test_the_browser_cannot_come_back_by_an_older_invitation(
        self, gm, guest, phone, invitation, first
    ):
        members.remove_member(gm, member=guest)
        if first:
            phone.post(first)
        for answer in phone.get(invitation.url), phone.post(invitation.url, {"name": "Rob"}):
            assert (answer.status_code, "You were removed" in answer.text) == (403, True)
        assert list(Member.objects.exclude(user=None)) == [gm]
        assert Client().post(invitation.url, {"name": "Sam"}).status_code == 302

    def test_nor_can_one_that_was_signed_out_before_the_removal(self, gm, guest, phone, invitation):
        members.issue_way_back(gm, member=guest, sign_out=True)
        members.remove_member(gm, member=guest)
        assert phone.post(invitation.url, {"name": "Rob"}).status_code == 403

    def test_nor_can_an_account_from_any_browser(self, client_of, gm, player, invitation):
        members.remove_member(gm, member=player)
        assert client_of(player).post(invitation.url).status_code == 403

    def test_a_newer_invitation_lets_them_back(self, campaign, gm, guest, phone):
        members.remove_member(gm, member=guest)
        phone.post(invite(gm, campaign=campaign).url)
        assert phone.get(campaign.get_absolute_url()).status_code == 200
        assert not guest.user.removals.exists()

    def test_someone_who_left_may_come_back(self, api, campaign, gm, guest, phone, invitation):
        members.remove_member(guest, member=guest)
        assert newest_entry(api, gm)["text"] == "Robin leaves the campaign."
        phone.post(invitation.url)
        assert phone.get(campaign.get_absolute_url()).status_code == 200

    def test_they_and_the_log_are_told(self, api, client_of, campaign, gm, guest, phone, outsider):
        members.remove_member(gm, member=guest)
        assert newest_entry(api, gm)["text"] == "Robin is removed from the campaign."
        assert "A GM removed you" in phone.get(campaign.get_absolute_url()).text
        assert "A GM removed you" in phone.get("/").text
        assert "no such campaign" in phone.get(outsider.campaign.get_absolute_url()).text
        assert "no such campaign" in client_of(outsider).get(campaign.get_absolute_url()).text

    def test_being_told_confirms_no_secret(self, campaign, gm, guest, phone):
        hunter = CharacterFactory(campaign=campaign, owner=guest)
        hidden = NpcFactory(campaign=campaign, reveal=Reveal.HIDDEN)
        members.remove_member(gm, member=guest)
        assert "A GM removed you" in phone.get(hunter.get_absolute_url()).text
        assert "no such character" in phone.get(hidden.get_absolute_url()).text

    @pytest.mark.parametrize(
        ("options", "status"),
        [({}, 200), ({"keep_out": True}, 403), ({"revoke_invitations": True}, 404)],
    )
    def test_the_api_shuts_a_token_out_only_when_asked(
        self, api, gm, player, invitation, options, status
    ):
        assert api(gm).delete(f"members/{player.pk}/", options).status_code == 204
        assert api(player).post(f"invitations/{invitation.code}/accept/").status_code == status

    @pytest.mark.parametrize(
        ("role", "ticked", "status"),
        [(Role.GM, True, 404), (Role.GM, False, 302), (Role.PLAYER, True, 302)],
    )
    def test_a_gm_cannot_keep_another_guests_link(
        self, client_of, gm, player, guest, role, ticked, status
    ):
        members.change_role(gm, member=player, role=role)
        link = members.issue_way_back(gm, member=guest)
        page = client_of(gm).get(f"/campaigns/{gm.campaign_id}/people/").text
        assert ("and links back in" in page) == (role is Role.GM)
        members.remove_member(gm, member=player, revoke_invitations=ticked)
        assert Client().post(link.url).status_code == status

    def test_leaving_revokes_no_invitation(self, player, invitation, refused):
        with refused("forbidden"):
            members.remove_member(player, member=player, revoke_invitations=True)
        assert Invitation.objects.exists()

    def test_the_campaign_can_still_be_deleted(self, campaign, gm, guest, player):
        members.remove_member(gm, member=guest)
        members.remove_member(gm, member=player)
        delete_campaign(gm, campaign=campaign)
        assert not Campaign.objects.exists()
        assert not player.user.removals.exists()


class TestALostPhone:
    def test_it_is_signed_out_and_cannot_set_a_password(self, api, campaign, gm, guest, phone):
        its_token, new_phone = api(guest), Client()
        link = api(gm).post(f"members/{guest.pk}/link/", {"sign_out": True}).json()
        new_phone.post(link["url"])
        phone.post("/account/", {"name": "Thief", "username": "thief", "password": PASSWORD})
        assert User.objects.get(pk=guest.user_id).is_guest
        assert phone.get(campaign.get_absolute_url()).status_code == 302
        assert its_token.get("campaigns/").status_code == 401
        assert new_phone.get(campaign.get_absolute_url()).status_code == 200

    def test_nor_can_it_finish_setting_one(self, gm, guest, refused):
        as_it_was = User.objects.get(pk=guest.user_id)
        members.issue_way_back(gm, member=guest, sign_out=True)
        with refused("forbidden"):
            promote_guest(as_it_was, signed_in_with=as_it_was.password)

    def test_the_api_signs_nobody_out_unless_asked(self, api, campaign, gm, guest, phone):
        Client().post(api(gm).post(f"members/{guest.pk}/link/").json()["url"])
        assert phone.get(campaign.get_absolute_url()).status_code == 200

    def test_the_page_signs_it_out_by_default_and_the_link_goes_once_used(
        self, open_page, campaign, gm, guest
    ):
        people = f"/campaigns/{campaign.pk}/people/"
        lost, page = open_page(guest, people, PHONE), open_page(gm, people)
        page.get_by_role("button", name="Options for Robin").click()
        page.get_by_role("button", name="Make a link back in").click()
        expect(page.locator("#issued")).to_contain_text("signs one device in as Robin, a player")
        expect(lost.get_by_role("status")).to_contain_text("This browser has been signed out")
        assert_accessible(page)
        Client().post(page.get_by_label("The link").input_value())
        expect(page.locator("svg.qr")).to_have_count(0)

    def test_a_guest_can_sign_out_after_a_warning(self, open_page, campaign, guest):
        page, warnings = open_page(guest, "/", PHONE), []
        page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.accept()))
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
        assert "link back in" in warnings[0]
