"""Django's database sessions and its model backend, each reading with a prepared query."""

from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.cache.prepared import first_or_none, prepared
from campaigns.models import User

BACKEND = "campaigns.sign_ins.UserBackend"
DJANGOS_BACKEND = "django.contrib.auth.backends.ModelBackend"


class UserBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        user = first_or_none(_user(user_id))
        return user if user and self.user_can_authenticate(user) else None


# Django signs a session with its store's class name, so another name would sign everyone out.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        stored = first_or_none(_session(self.session_key or ""))
        if not stored or stored.expire_date <= timezone.now():
            return super().load()  # It finds none either, and forgets the key.
        data = self.decode(stored.session_data)
        # Older sign-ins name Django's backend, and a guest has no password to sign in again with.
        if data.get(BACKEND_SESSION_KEY) == DJANGOS_BACKEND:
            data[BACKEND_SESSION_KEY] = BACKEND
        return data


@prepared
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


@prepared
def _user(pk: int) -> QuerySet[User]:
    return User.objects.filter(pk=pk)
