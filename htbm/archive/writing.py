"""Exports a campaign."""

from collections.abc import Iterator
from io import BytesIO

from django.db import transaction
from django.db.models import QuerySet

from campaigns import access
from campaigns.models import Campaign, Member, Row
from campaigns.rules import Role
from htbm.archive.numbering import Numbers, renumbered
from htbm.archive.sections import FORMAT, VERSIONS, Section, campaign_section, sections


def export_campaign(viewer: Member) -> bytes:
    access.require(viewer, Role.GM)
    return archive_of(viewer.campaign)


@transaction.atomic
def archive_of(campaign: Campaign) -> bytes:
    """One row a line. Each list is numbered from 1, so equal campaigns give equal documents."""
    # The lock holds commands back, so that every list is read at the same moment.
    settings = Campaign.objects.select_for_update().filter(pk=campaign.pk)
    head = settings.values(*(column.name for column in campaign_section().columns)).get()
    numbers: Numbers = {}
    for section in sections():
        ids = _rows(section, campaign).values_list("pk", flat=True)
        numbers[section.model._meta.label] = {pk: place for place, pk in enumerate(ids, 1)}
    archive = BytesIO()
    archive.write(f'{{\n"format": "{FORMAT}",\n"version": {VERSIONS.newest},\n'.encode())
    archive.write(b'"campaign": ' + campaign_section().adapter.dump_json(head))
    for section in sections():
        archive.write(f',\n"{section.key}": ['.encode())
        archive.writelines(_lines(section, campaign, numbers))
        archive.write(b"\n]")
    archive.write(b"\n}\n")
    return archive.getvalue()


def _rows(section: Section, campaign: Campaign) -> QuerySet[Row]:
    rows = section.model._default_manager.filter(**{section.model.campaign_column: campaign.pk})
    return rows.order_by("seq" if section.key == "events" else "pk")


def _lines(section: Section, campaign: Campaign, numbers: Numbers) -> Iterator[bytes]:
    rows = _rows(section, campaign).values(*(column.name for column in section.columns))
    for place, row in enumerate(rows.iterator()):
        yield b",\n" if place else b"\n"
        yield section.adapter.dump_json(renumbered(section, row, numbers))
