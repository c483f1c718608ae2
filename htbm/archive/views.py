"""Downloading an archive, and uploading one."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands.receipts import once
from campaigns.models import Campaign
from campaigns.views.pages import user_of, visit
from dice.refusals import Invalid
from htbm.archive.reading import import_campaign
from htbm.archive.writing import export_campaign


@login_required
def download(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    name = f"{slugify(viewer.campaign.name, allow_unicode=True) or 'campaign'}.htbm.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(export_campaign(viewer), "application/json", headers=headers)


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    user, file = user_of(request), request.FILES.get("archive")
    if file is None:
        raise Invalid("Choose an archive first.", field="archive")
    content = file.read()

    def work() -> tuple[str, str]:
        next_step = reverse("people", args=[import_campaign(user, content).campaign_id])
        return next_step, next_step

    return HttpResponseClientRedirect(once(user, request, content, work))
