"""The session store, which must read what Django's own has written."""

from django.contrib.sessions.backends.db import SessionStore as DjangosStore

from campaigns.sign_ins import BACKEND, SessionStore


def stored(seconds):
    session = DjangosStore()
    session["name"] = "Pat"
    session.set_expiry(seconds)
    session.create()
    return session.session_key


def test_it_reads_a_session_from_djangos_own_store(db):
    assert SessionStore(stored(60))["name"] == "Pat"


def test_an_expired_or_unknown_session_is_empty_and_loses_its_key(db):
    for key in (stored(-60), "k" * 32):
        session = SessionStore(key)
        assert (session.get("name"), session.session_key) == (None, None)


def test_someone_who_signed_in_through_djangos_backend_stays_signed_in(client, player):
    client.force_login(player.user, "django.contrib.auth.backends.ModelBackend")
    assert client.get("/").wsgi_request.user == player.user


def test_the_session_of_a_deleted_user_signs_nobody_in(client, player):
    client.force_login(player.user, BACKEND)
    player.user.delete()
    assert client.get("/").wsgi_request.user.is_anonymous
