"""Making an account, signing out, changing a password and deleting an account."""

from copy import copy
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user, logout, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from rest_framework.throttling import SimpleRateThrottle

from campaigns.models import User
from campaigns.services import accounts, deletion, sign_ins
from campaigns.views.browsers import remembers_memberships
from campaigns.views.entrances import sign_in
from campaigns.views.forms import AccountForm
from campaigns.views.pages import user_of
from dice.refusals import Forbidden, Invalid, TooFast
from dice.rules import names


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that django-axes counts failures under. Another spelling buys no more tries."""
    typed = str((credentials or request.POST).get("username", "")).strip()[:255]
    user = User.objects.named(typed)
    return user.username if user else names.identity(typed)[:255]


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
    sign_in(request, form.instance)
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
            accounts.promote_guest(form.account(), signed_in_with=user.password)
            request.user = user = form.instance
        else:
            sign_ins.replace_password(user, form.cleaned_data["new_password1"])
        update_session_auth_hash(request, user)
        return redirect(f"{request.path}?saved")
    return render(request, "campaigns/accounts/account.html", {"form": form})


@require_POST
@remembers_memberships
def sign_out(request: HttpRequest) -> HttpResponseBase:
    user = get_user(request)
    response = LogoutView.as_view()(request)
    if isinstance(user, User):
        sign_ins.recheck_streams(user)
    # A guest's button asks first, which it does through htmx.
    return HttpResponseClientRedirect("/") if request.headers.get("HX-Request") else response


@require_POST
@remembers_memberships
def delete_account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if user.has_usable_password() and not user.check_password(request.POST.get("password", "")):
        raise Invalid("That is not your password.", field="password")
    deletion.delete_account(user)
    logout(request)
    return HttpResponseClientRedirect("/")
