"""Makes a double tap or a retry act once."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Receipt, User
from dice.refusals import Invalid, Refusal

KEPT_FOR = timedelta(hours=24)
MAX_KEY_LENGTH = 255


def once(
    user: User,
    request: HttpRequest,
    body: bytes,
    work: Callable[[], tuple[Any, Any]],
    *,
    only_in: int | None = None,
) -> Any:
    """Do the work, unless this user already sent the request's `Idempotency-Key` to this route.

    `work` returns its answer twice: as the caller gets it, and as it may be stored. A token
    held to one campaign (`only_in`) has keys of its own, so that it cannot replay another's answer.
    """
    key = request.headers.get("Idempotency-Key", "")
    if len(key) > MAX_KEY_LENGTH:
        raise Invalid(f"A key has at most {MAX_KEY_LENGTH} characters.", field="Idempotency-Key")
    with transaction.atomic():
        if not key:
            return work()[0]
        Receipt.objects.filter(user=user, at__lt=timezone.now() - KEPT_FOR).delete()
        # A twin that arrives meanwhile waits on the unique index, and then finds this receipt.
        receipt, first = Receipt.objects.get_or_create(
            user=user,
            key=_hash(f"{request.method} {request.path} {only_in} {key}".encode()),
            defaults={"request": _hash(body)},
        )
        if receipt.request != _hash(body):
            message = "That Idempotency-Key was already used with a different body."
            raise Refusal("key_reused", message, field="Idempotency-Key")
        if not first:
            return receipt.answer
        answer, stored = work()
        if stored is not None:
            # Not `save`: a guest who deletes their campaign takes the receipt with them.
            Receipt.objects.filter(pk=receipt.pk).update(answer=stored)
        return answer


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
