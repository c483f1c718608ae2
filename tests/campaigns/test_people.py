"""Accounts, invitations, guests and roles."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.models import Invitation, Member, SignInLink, User
from campaigns.rules import Role
from campaigns.services import members
from campaigns.services.invitations import accept_invitation, invite, join_as_guest
from campaigns.services.links import issue_link
from tests.campaigns.factories import PASSWORD, UserFactory

ACCOUNT = {"name": "Gwen", "username": "Gwen", "password": PASSWORD}


@pytest.fixture
def invitation(campaign, gm):
    return invite(gm, campaign=campaign)


@pytest.fixture
def guest(invitation):
    return join_as_guest(code=invitation.code, name="Pat")


def signed_in_as(client):
    return User.objects.filter(pk=client.session.get("_auth_user_id")).first()


class TestTheFirstAccount:
    @pytest.fixture
    def url(self, db):
        return f"/welcome/{issue_link(None, lasts=timedelta(days=1))}/"

    def test_the_link_makes_one_account_and_a_preview_does_not_spend_it(self, client, url):
        assert Client().get(url).status_code == 200
        client.post(url, ACCOUNT)
        assert signed_in_as(client).may_run_campaigns
        assert Client().post(url, ACCOUNT | {"username": "second"}).status_code == 404

    def test_a_weak_password_loses_neither_the_link_nor_the_typing(self, client, url):
        page = client.post(url, ACCOUNT | {"password": "short"}).text
        assert "at least 8 characters" in page
        assert 'value="Gwen"' in page
        assert SignInLink.objects.count() == 1

    def test_a_username_is_taken_in_any_letter_case(self, client, url):
        UserFactory(username="gwen")
        assert "Someone already has that username" in client.post(url, ACCOUNT).text


class TestSigningIn:
    def attempt(self, username, password):
        return Client().post("/sign-in/", {"username": username, "password": password}).status_code

    def test_a_phones_capital_letter_is_forgiven(self, db):
        UserFactory(username="gwen")
        assert self.attempt("Gwen", PASSWORD) == 302

    def test_attempts_are_limited_for_that_name_alone(self, db):
        UserFactory(username="gwen"), UserFactory(username="pat")
        for name in ["gwen", "GWEN", "gwén", "ĝwen"] * 2:
            self.attempt(name, "wrong")
        assert (self.attempt("gwen", PASSWORD), self.attempt("pat", PASSWORD)) == (429, 302)


class TestInvitations:
    def test_a_name_makes_a_guest_of_that_campaign(self, client, campaign, invitation):
        client.get(invitation.url)
        assert not campaign.guests.exists()
        client.post(invitation.url, {"name": " Pat "})
        seat = signed_in_as(client).seats.get()
        assert (seat.name, seat.role, seat.user.guest_of) == ("Pat", Role.PLAYER, campaign)

    def test_only_a_hash_of_the_code_is_stored(self, invitation):
        assert invitation.code not in str(Invitation.objects.values().get())

    def test_an_expired_one_seats_nobody(self, client, invitation):
        Invitation.objects.update(expires_at=timezone.now())
        assert client.post(invitation.url, {"name": "Pat"}).status_code == 404

    def test_a_revoked_one_seats_nobody(self, api, gm, outsider, invitation):
        assert api(gm).delete(f"invitations/{invitation.id}/").status_code == 204
        assert api(outsider).post(f"invitations/{invitation.code}/accept/").status_code == 404

    def test_accepting_again_keeps_the_role(self, gm, invitation):
        assert accept_invitation(gm.user, code=invitation.code).role is Role.GM


class TestGuests:
    def test_a_guest_belongs_to_one_campaign(self, api, guest, outsider):
        code = invite(outsider, campaign=outsider.campaign).code
        assert api(guest).post(f"invitations/{code}/accept/").status_code == 403
        assert api(guest).post("campaigns/", {"name": "Mine"}).status_code == 403

    def test_the_way_back_works_once_and_only_by_post(self, client, gm, guest):
        url = members.issue_way_back(gm, member=guest).url
        client.get(url)
        assert signed_in_as(client) is None
        client.post(url)
        assert signed_in_as(client) == guest.user
        assert Client().post(url).status_code == 404

    def test_the_way_back_can_be_revoked(self, client, gm, guest):
        url = members.issue_way_back(gm, member=guest).url
        members.revoke_way_back(gm, member=guest)
        assert client.post(url).status_code == 404

    def test_there_is_no_way_back_into_an_account(self, gm, player, refused):
        with refused("forbidden"):
            members.issue_way_back(gm, member=player)

    def test_a_password_makes_an_account_and_ends_the_gms_way_in(self, client_of, gm, guest):
        url = members.issue_way_back(gm, member=guest).url
        client = client_of(guest)
        client.post("/account/", ACCOUNT | {"username": "pat"})
        assert "You sign in as <b>pat</b>" in client.get("/account/").text
        assert Client().post(url).status_code == 404


class TestRoles:
    def test_a_campaign_keeps_a_gm(self, gm, player, refused):
        with refused("last_gm"):
            members.remove_member(gm, member=gm)
        members.change_role(gm, member=player, role=Role.GM)
        members.remove_member(gm, member=gm)
        assert list(Member.objects.exclude(user=None)) == [player]

    def test_a_player_may_leave_but_remove_no_one(self, api, gm, player, other_player, refused):
        with refused("forbidden"):
            members.remove_member(player, member=other_player)
        members.remove_member(player, member=player)
        assert api(player).get(f"campaigns/{gm.campaign_id}/").status_code == 404
