"""Signing in and up, by the host's link, an invitation, a guest's link or a password."""

from copy import copy
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user, login, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from rest_framework.throttling import SimpleRateThrottle

from campaigns.models import Invitation, SignInLink, User
from campaigns.rules import Phase
from campaigns.services import accounts, deletion, invitations, links, sign_ins
from campaigns.views.forms import AccountForm, NameForm
from campaigns.views.pages import user_of
from dice.refusals import Forbidden, Invalid, TooFast


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that django-axes counts failures under. Changing its case buys no more tries."""
    return str((credentials or request.POST).get("username", "")).strip().lower()[:255]


# These views act only on a POST. Chat apps fetch a link to preview it, which would use it up.


@never_cache
def welcome(request: HttpRequest, code: str) -> HttpResponse:
    link = SignInLink.opened_by(code).filter(user=None).first()
    if link is None:
        return _spent(request, "Ask whoever runs this site for a new one.")
    form = AccountForm(request.POST or None)
    if form.is_valid():
        accounts.open_account(link, form.account())
        _sign_in(request, form.instance)
        return redirect("home")
    return render(request, "campaigns/accounts/welcome.html", {"form": form})


@never_cache
def enter(request: HttpRequest, code: str) -> HttpResponse:
    link = SignInLink.opened_by(code).filter(user__guest_of__isnull=False).first()
    if link is None or link.user is None or link.user.guest_of is None:
        return _spent(request, "Ask your GM for a new one.")
    if request.method == "POST":
        links.redeem(link)
        _sign_in(request, link.user)
        campaign = link.user.guest_of
        in_play = campaign.phase is not Phase.BETWEEN_SESSIONS
        return redirect("table" if in_play else "campaign", campaign.pk)
    return render(request, "campaigns/accounts/enter.html", {"guest": link.user})


@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    invitation = Invitation.opened_by(code).select_related("campaign").first()
    if invitation is None:
        return _spent(request, "Ask your GM for a new invitation.")
    user = request.user if isinstance(request.user, User) else None
    if user and user.seats.filter(campaign=invitation.campaign).exists():
        return redirect(invitation.campaign)
    # A guest of another campaign starts again as a new guest, and the page warns of that.
    known = user if user and user.guest_of_id in (None, invitation.campaign_id) else None
    form = NameForm(request.POST if request.method == "POST" else None)
    if known and request.method == "POST":
        invitations.accept_invitation(known, code=code)
    elif form.is_valid():
        guest = invitations.join_as_guest(code=code, name=form.cleaned_data["name"]).user
        _sign_in(request, guest)
    else:
        context = {"invitation": invitation, "known": known, "form": form}
        return render(request, "campaigns/accounts/join.html", context)
    return redirect(invitation.campaign)


class SignUps(SimpleRateThrottle):
    rate = "10/hour"

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"sign-ups:{request.META['REMOTE_ADDR']}"


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if settings.WHO_SIGNS_UP != "anyone":
        raise Forbidden("This site is by invitation. Ask your GM, or the site's host, for a link.")
    form = AccountForm(request.POST or None)
    if not form.is_valid():
        return render(request, "campaigns/accounts/sign_up.html", {"form": form})
    if not (limit := SignUps()).allow_request(request, None):  # type: ignore[arg-type]
        raise TooFast(int(limit.wait() or 0) + 1)
    accounts.sign_up(form.account())
    _sign_in(request, form.instance)
    return redirect("home")


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form: AccountForm | PasswordChangeForm
    if user.is_guest:
        # A ModelForm writes to its instance even when invalid, so keep it off `request.user`.
        form = AccountForm(request.POST or None, instance=copy(user), initial={"username": ""})
    else:
        form = PasswordChangeForm(user, request.POST or None)
    if form.is_valid():
        if isinstance(form, AccountForm):
            accounts.promote_guest(user := form.account())
            request.user = user
        else:
            sign_ins.replace_password(user, form.cleaned_data["new_password1"])
        update_session_auth_hash(request, user)
        return redirect(f"{request.path}?saved")
    return render(request, "campaigns/accounts/account.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    response = LogoutView.as_view()(request)
    if isinstance(user, User):
        sign_ins.recheck_streams(user)
    return response


@require_POST
def delete_account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if user.has_usable_password() and not user.check_password(request.POST.get("password", "")):
        raise Invalid("That is not your password.", field="password")
    deletion.delete_account(user)
    logout(request)
    return HttpResponseClientRedirect("/")


def _sign_in(request: HttpRequest, user: User | None) -> None:
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def _spent(request: HttpRequest, advice: str) -> HttpResponse:
    return render(request, "campaigns/accounts/spent.html", {"advice": advice}, status=404)
