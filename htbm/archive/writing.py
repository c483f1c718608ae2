"""Exports a campaign."""

import json
from collections.abc import Iterator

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
    parts = [
        f'"format": {json.dumps(FORMAT)}'.encode(),
        b'"version": %d' % VERSION,
        b'"campaign": ' + campaign_table().adapter.dump_json(head),
    ]
    for table in tables():
        lines = b",".join(_lines(table, campaign, numbers))
        parts.append(b'"%s": [%s\n]' % (table.key.encode(), lines))
    return b"{\n" + b",\n".join(parts) + b"\n}\n"


def _rows(table: Table, campaign: Campaign) -> QuerySet[Row]:
    rows = table.model._default_manager.filter(**{table.model.campaign_column: campaign.pk})
    return rows.order_by("seq" if table.key == "events" else "pk")


def _lines(table: Table, campaign: Campaign, numbers: Numbers) -> Iterator[bytes]:
    for row in _rows(table, campaign).values(*(column.name for column in table.columns)).iterator():
        yield b"\n" + table.adapter.dump_json(renumbered(table, row, numbers))
