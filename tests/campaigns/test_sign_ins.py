"""The session store, which must read what Django's own has written."""

from django.contrib.sessions.backends.db import SessionStore as DjangosStore

from campaigns.sign_ins import SessionStore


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
