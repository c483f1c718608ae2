"""The `SESSION_ENGINE`: Django's database sessions, read with a query that is compiled once."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.cache.prepared import first_or_none, prepared


# Django signs a session with its store's class name, so another name would sign everyone out.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        stored = first_or_none(_session(self.session_key or ""))
        if stored and stored.expire_date > timezone.now():
            return self.decode(stored.session_data)
        return super().load()  # It finds none either, and forgets the key.


@prepared
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)
