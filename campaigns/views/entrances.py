"""The pages that a link opens: the host's link, an invitation, and a guest's link back in.

Each acts only on a POST, because chat apps fetch a link to preview it, which would use it up.

On a slow network people tap again or reload, and the second POST must get what the first did. If
the browser had no answer to the first, `admissions` recognises the second. If it had one, it is
signed in and its CSRF token has changed, so each view sends it on before checking that token.
"""

from collections.abc import Callable

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from campaigns.models import Invitation, SignInLink, User
from campaigns.models.credentials import digest
from campaigns.rules import Phase
from campaigns.services import accounts, admissions, invitations, links
from campaigns.sign_ins import BACKEND
from campaigns.views.browsers import remembers_memberships, removal_since
from campaigns.views.forms import AccountForm, NameForm
from dice.refusals import Invalid

# The session's key for the hash of the link that signed it in.
ADMITTED_BY = "admitted_by"


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend=BACKEND)


@never_cache
@csrf_exempt
def welcome(request: HttpRequest, code: str) -> HttpResponse:
    return redirect("home") if _came_in_by(request, code) else _welcome(request, code)


@csrf_protect
def _welcome(request: HttpRequest, code: str) -> HttpResponse:
    link = SignInLink.opened_by(code).filter(user=None).first()
    form = AccountForm(request.POST or None)
    if link and form.is_valid():
        account = form.account()
        _admit(request, code, lambda: accounts.open_account(link, account))
    elif not _admit_again(request, code):
        if link is None:
            return _spent(request, "Ask whoever runs this site for a new one.")
        return render(request, "campaigns/accounts/welcome.html", {"form": form})
    return redirect("home")


@never_cache
@csrf_exempt
@remembers_memberships
def enter(request: HttpRequest, code: str) -> HttpResponse:
    return _to_campaign(request) if _came_in_by(request, code) else _enter(request, code)


@csrf_protect
def _enter(request: HttpRequest, code: str) -> HttpResponse:
    link = SignInLink.opened_by(code).filter(user__guest_of__isnull=False).first()
    if link and request.method == "POST":
        _admit(request, code, lambda: links.admit_guest(link))
    elif link:
        return render(request, "campaigns/accounts/enter.html", {"guest": link.user})
    elif not _admit_again(request, code):
        return _spent(request, "Ask your GM for a new one.")
    return _to_campaign(request)


@never_cache
@csrf_exempt
@remembers_memberships
def join(request: HttpRequest, code: str) -> HttpResponse:
    invitation = Invitation.opened_by(code).select_related("campaign").first()
    if invitation is None:
        return _spent(request, "Ask your GM for a new invitation.")
    user = request.user if isinstance(request.user, User) else None
    if user and user.seats.filter(campaign=invitation.campaign).exists():
        return redirect(invitation.campaign)
    if removal := removal_since(request, invitation):
        context = {"name": removal.member.name}
        return render(request, "campaigns/accounts/removed.html", context, status=403)
    # A guest of another campaign starts again as a new guest, and the page warns of that.
    known = user if user and user.guest_of_id in (None, invitation.campaign_id) else None
    return _join(request, code, invitation, known)


@csrf_protect
def _join(
    request: HttpRequest, code: str, invitation: Invitation, known: User | None
) -> HttpResponse:
    form = NameForm(request.POST if request.method == "POST" else None)
    if known and request.method == "POST":
        invitations.accept_invitation(known, code=code)
        return redirect(invitation.campaign)
    if form.is_valid():
        try:
            _admit(request, code, lambda: _new_guest(code, form.cleaned_data["name"]))
        except Invalid as refusal:
            form.add_error(refusal.field, refusal.message)
        else:
            return redirect(invitation.campaign)
    context = {"invitation": invitation, "known": known, "form": form}
    return render(request, "campaigns/accounts/join.html", context)


def _new_guest(code: str, name: str) -> User:
    guest = invitations.join_as_guest(code=code, name=name).user
    assert guest is not None
    return guest


def _admit(request: HttpRequest, code: str, admit: Callable[[], User]) -> None:
    sign_in(request, admissions.admit_once(_attempt(request, code), admit))
    request.session[ADMITTED_BY] = digest(code)


def _admit_again(request: HttpRequest, code: str) -> bool:
    """Sign the browser in, if this request repeats the POST with which it used the link up."""
    user = admissions.admitted(_attempt(request, code)) if request.method == "POST" else None
    if user:
        _admit(request, code, lambda: user)
    return user is not None


def _attempt(request: HttpRequest, code: str) -> str:
    """Identifies one browser's use of one link. Signing in replaces the CSRF secret."""
    get_token(request)  # Puts the secret in META.
    return f"{code} {request.META['CSRF_COOKIE']}"


def _came_in_by(request: HttpRequest, code: str) -> bool:
    return request.user.is_authenticated and request.session.get(ADMITTED_BY) == digest(code)


def _to_campaign(request: HttpRequest) -> HttpResponse:
    campaign = request.user.guest_of if isinstance(request.user, User) else None
    if campaign is None:  # The guest has since made an account.
        return redirect("home")
    in_play = campaign.phase is not Phase.BETWEEN_SESSIONS
    return redirect("table" if in_play else "campaign", campaign.pk)


def _spent(request: HttpRequest, advice: str) -> HttpResponse:
    return render(request, "campaigns/accounts/spent.html", {"advice": advice}, status=404)
