"""The real settings, kept away from the real data folder."""

# ruff: noqa: E402, F403

import atexit
import os
import shutil
import tempfile

os.environ["HTBM_DATA_DIR"] = tempfile.mkdtemp(prefix="htbm-tests-")
atexit.register(shutil.rmtree, os.environ["HTBM_DATA_DIR"], ignore_errors=True)
# Playwright runs an event loop on the thread that the tests use the database from.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from htbm.settings import *
from htbm.settings import DATA_DIR, DATABASES

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in production, so that threads and locks behave as they do there.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.db"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
