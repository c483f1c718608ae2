"""Ending sign-ins, and the streams that were opened with them."""

from django.db import transaction

from campaigns.live import news
from campaigns.models import Admission, User


def recheck_streams(user: User) -> None:
    """Have every worker check the user's streams at once, and not only at the next change."""
    for campaign_id in user.seats.values_list("campaign", flat=True):
        news.announce(campaign_id)


@transaction.atomic
def replace_password(user: User, password: str | None) -> None:
    """Sign the user out of every browser. With None, as for a guest, no password works.

    Django ties each session to the password's hash, and an unusable one is random too.
    """
    user.set_password(password)
    user.save(update_fields=["password"])
    Admission.objects.filter(user=user).delete()
    recheck_streams(user)
