"""Getting in: the host's link, an invitation, a guest's link, or a password."""

from copy import copy
from typing import Any

from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.models import Invitation, SignInLink, User
from campaigns.services import accounts, invitations, links
from campaigns.views.forms import AccountForm, NameForm
from campaigns.views.pages import user_of


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """So that changing the letter case buys no more attempts."""
    return str((credentials or request.POST).get("username", "")).strip().lower()[:255]


# Chat apps fetch every link that they preview, so each of these acts only on a POST.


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
        return redirect(link.user.guest_of)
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


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form: AccountForm | PasswordChangeForm
    if user.is_guest:
        # A copy, or a refused form would leave its values on the signed-in user.
        form = AccountForm(request.POST or None, instance=copy(user), initial={"username": ""})
    else:
        form = PasswordChangeForm(user, request.POST or None)
    if form.is_valid():
        if isinstance(form, AccountForm):
            accounts.promote_guest(user := form.account())
            request.user = user
        else:
            form.save()
        update_session_auth_hash(request, user)
        return redirect(f"{request.path}?saved")
    return render(request, "campaigns/accounts/account.html", {"form": form})


def _sign_in(request: HttpRequest, user: User | None) -> None:
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def _spent(request: HttpRequest, advice: str) -> HttpResponse:
    return render(request, "campaigns/accounts/spent.html", {"advice": advice}, status=404)
