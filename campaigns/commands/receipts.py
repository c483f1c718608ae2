"""Makes a double tap or a retry act once."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Receipt, User
from dice.refusals import Invalid, Refusal

KEPT_FOR = timedelta(hours=24)
MAX_KEY_LENGTH = 255
# Every 17th request deletes its user's expired receipts. With a prime, that does not always fall
# to the same user when people take turns.
SWEEP_EVERY = 17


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
    if not (key := _key_of(request, only_in)):
        with transaction.atomic():
            return work()[0]
    receipt = Receipt(user=user, key=key, request=_hash(body))
    try:
        return _first_time(receipt, work)
    except IntegrityError:
        if receipt.pk:  # The receipt was saved, so the error came from the work.
            raise
    if earlier := earlier_receipt(user, request, body, only_in=only_in):
        return earlier.answer
    return once(user, request, body, work, only_in=only_in)  # The receipt had expired.


def earlier_receipt(
    user: User, request: HttpRequest, body: bytes, *, only_in: int | None = None
) -> Receipt | None:
    """The receipt of the request that this one repeats, if there is one."""
    if not (key := _key_of(request, only_in)):
        return None
    _sweep(user)
    earlier = Receipt.objects.filter(user=user, key=key).first()
    if earlier and earlier.request != _hash(body):
        message = "That Idempotency-Key was already used with a different body."
        raise Refusal("key_reused", message, field="Idempotency-Key")
    return earlier


def _key_of(request: HttpRequest, only_in: int | None) -> str:
    """The key that the request's receipt is stored under, or "" if it has no `Idempotency-Key`."""
    key = request.headers.get("Idempotency-Key", "")
    if len(key) > MAX_KEY_LENGTH:
        raise Invalid(f"A key has at most {MAX_KEY_LENGTH} characters.", field="Idempotency-Key")
    return key and _hash(f"{request.method} {request.path} {only_in} {key}".encode())


@transaction.atomic
def _first_time(receipt: Receipt, work: Callable[[], tuple[Any, Any]]) -> Any:
    # A duplicate request waits on the unique index until this commits, then reads the receipt.
    receipt.save()
    if receipt.pk % SWEEP_EVERY == 0:
        _sweep(receipt.user)
    answer, stored = work()
    if stored is not None:
        # Not `save`: the receipt is gone if a guest has just deleted their own campaign.
        Receipt.objects.filter(pk=receipt.pk).update(answer=stored)
    return answer


def _sweep(user: User) -> None:
    Receipt.objects.filter(user=user, at__lt=timezone.now() - KEPT_FOR).delete()


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
