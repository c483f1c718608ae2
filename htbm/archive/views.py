"""Downloading an archive, and uploading one."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models import Campaign, Member
from campaigns.views.pages import user_of, visit
from dice.refusals import Invalid
from htbm.archive.reading import import_once
from htbm.archive.writing import export_campaign


@login_required
def download(request: HttpRequest, campaign: int) -> HttpResponse:
    viewer, _ = visit(request, Campaign, campaign)
    archive = export_campaign(viewer)
    name = slugify(viewer.campaign.name, allow_unicode=True) or "campaign"
    if archive.warning:  # A download leaves the page as it is, so its name has to say this.
        name += " (too large to upload, so import it with htbm import_campaign)"
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.htbm.json")}
    return HttpResponse(archive.content, "application/json", headers=headers)


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    user, file = user_of(request), request.FILES.get("archive")
    if file is None:
        raise Invalid("Choose an archive first.", field="archive")

    def next_page(gm: Member) -> str:
        return reverse("people", args=[gm.campaign_id])

    return HttpResponseClientRedirect(import_once(user, request, file.read(), next_page))
