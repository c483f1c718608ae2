from django.contrib.auth.views import LoginView
from django.urls import path

from campaigns.services.invitations import invite
from campaigns.services.members import issue_way_back
from campaigns.views import (
    accounts,
    calls,
    campaigns,
    entrances,
    log,
    pages,
    people,
    tokens,
    webhooks,
)
from campaigns.views.browsers import remembers_memberships

urlpatterns = [
    path("", campaigns.home, name="home"),
    path("welcome/<str:code>/", entrances.welcome, name="welcome"),
    path("join/<str:code>/", entrances.join, name="join"),
    path("enter/<str:code>/", entrances.enter, name="enter"),
    path(
        "sign-in/",
        remembers_memberships(LoginView.as_view(template_name="campaigns/accounts/sign_in.html")),
        name="sign-in",
    ),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("account/", accounts.account, name="account"),
    path("account/calls/", calls.calls, name="calls"),
    path("account/calls/discord/", calls.save_discord_id, name="save-discord-id"),
    path("account/delete/", accounts.delete_account, name="delete-account"),
    path("account/tokens/", tokens.tokens, name="tokens"),
    path("account/tokens/new/", tokens.issue, name="issue-token"),
    path("account/tokens/revoke/", tokens.revoke, name="revoke-token"),
    path("campaigns/new/", campaigns.found, name="found-campaign"),
    path("campaigns/<int:campaign>/people/", people.people, name="people"),
    path("campaigns/<int:campaign>/log/", log.log, name="log"),
    path("campaigns/<int:campaign>/log/<int:event>/steps/", log.steps, name="log-steps"),
    path("campaigns/<int:campaign>/settings/", campaigns.settings, name="settings"),
    path("campaigns/<int:campaign>/live/<slug:name>/", pages.stream, name="stream"),
    path("campaigns/<int:campaign>/webhooks/", webhooks.webhooks, name="webhooks"),
    path("webhooks/<int:webhook>/deliveries/", webhooks.deliveries, name="deliveries"),
    path("issue/webhook/", webhooks.add, name="add-webhook"),
    path(
        "issue/invitation/",
        people.issue,
        {"command": invite, "template": "campaigns/issued_invitation.html"},
        name="invite",
    ),
    path(
        "issue/way-back/",
        people.issue,
        {"command": issue_way_back, "template": "campaigns/issued_way_back.html"},
        name="way-back",
    ),
]
