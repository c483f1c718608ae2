"""Exports a campaign."""

import json
from collections.abc import Iterator
from io import BytesIO

from django.db import transaction
from django.db.models import QuerySet

from campaigns import access
from campaigns.models import Campaign, Member, Row
from campaigns.rules import Role
from htbm.archive.numbering import Numbers, renumbered
from htbm.archive.tables import FORMAT, VERSION, Table, campaign_table, tables


def export_campaign(viewer: Member) -> bytes:
    access.require(viewer, Role.GM)
    return archive_of(viewer.campaign)


@transaction.atomic
def archive_of(campaign: Campaign) -> bytes:
    """One row a line. Each list is numbered from 1, so equal campaigns give equal documents."""
    # The lock holds commands back, so that every list is read at the same moment.
    settings = Campaign.objects.select_for_update().filter(pk=campaign.pk)
    head = settings.values(*(column.name for column in campaign_table().columns)).get()
    numbers: Numbers = {}
    for table in tables():
        ids = _rows(table, campaign).values_list("pk", flat=True)
        numbers[table.model._meta.label] = {pk: place for place, pk in enumerate(ids, 1)}
    archive = BytesIO()
    archive.write(f'{{\n"format": {json.dumps(FORMAT)},\n"version": {VERSION},\n'.encode())
    archive.write(b'"campaign": ' + campaign_table().adapter.dump_json(head))
    for table in tables():
        archive.write(f',\n"{table.key}": ['.encode())
        archive.writelines(_lines(table, campaign, numbers))
        archive.write(b"\n]")
    archive.write(b"\n}\n")
    return archive.getvalue()


def _rows(table: Table, campaign: Campaign) -> QuerySet[Row]:
    rows = table.model._default_manager.filter(**{table.model.campaign_column: campaign.pk})
    return rows.order_by("seq" if table.key == "events" else "pk")


def _lines(table: Table, campaign: Campaign, numbers: Numbers) -> Iterator[bytes]:
    rows = _rows(table, campaign).values(*(column.name for column in table.columns))
    for place, row in enumerate(rows.iterator()):
        yield b",\n" if place else b"\n"
        yield table.adapter.dump_json(renumbered(table, row, numbers))
