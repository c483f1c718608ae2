"""Makes a double tap on a link's page act once. Receipts cannot, since they belong to a user."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.models import Admission, User
from campaigns.models.credentials import digest

KEPT_FOR = timedelta(minutes=5)


def admit_once(attempt: str, admit: Callable[[], User]) -> User:
    """The user whom `admit` lets in. A repeat of the attempt gets that user without the call."""
    now = timezone.now()
    # Outside the transaction, which would hold these rows while it waits for a campaign's lock.
    Admission.objects.filter(expires_at__lte=now).delete()
    with transaction.atomic():
        # A repeat that arrives meanwhile waits on the unique index, and then finds this row.
        admission, _ = Admission.objects.get_or_create(
            digest=digest(attempt), defaults={"expires_at": now + KEPT_FOR}
        )
        if admission.user is None:
            admission.user = admit()
            admission.save(update_fields=["user"])
        return admission.user


def admitted(attempt: str) -> User | None:
    admission = Admission.opened_by(attempt).first()
    return admission.user if admission else None
