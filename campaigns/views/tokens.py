"""The page on which a user makes and revokes API tokens."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.commands.receipts import once
from campaigns.commands.signature import Signature
from campaigns.queries.campaigns import list_campaigns
from campaigns.services.tokens import issue_token, revoke_token
from campaigns.views.pages import user_of

ISSUING = Signature(issue_token)
REVOKING = Signature(revoke_token)


@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    return _show(request, "campaigns/accounts/tokens.html")


@require_POST
def issue(request: HttpRequest) -> HttpResponse:
    user, arguments = user_of(request), ISSUING.from_form(request.POST)
    body = request.POST.urlencode().encode()
    code = once(user, request, body, lambda: (issue_token(user, **arguments), None))
    return _show(request, "campaigns/accounts/tokens.html#tokens", code)


@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    revoke_token(user_of(request), **REVOKING.from_form(request.POST))
    return _show(request, "campaigns/accounts/tokens.html#tokens")


def _show(request: HttpRequest, template: str, code: str | None = None) -> HttpResponse:
    user = user_of(request)
    context = {
        "code": code,
        "tokens": user.tokens.select_related("campaign").order_by("-pk"),
        "campaigns": list_campaigns(user).results,
    }
    return render(request, template, context)
