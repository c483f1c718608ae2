"""The ASGI application. A request passes streaming, body limits, static files, then Django."""

import gc
import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "htbm.settings")

THREADS = 8
# Thresholds that make full garbage collections rare. Each one scans the cached state of every
# open page, and pauses all requests meanwhile.
COLLECTIONS = (2000, 4, 100)


def application() -> Any:
    # Django's own ASGI handler starts a thread and a connection for each request. Every view
    # here is synchronous, so a fixed pool of threads is both faster and bounded.
    django: Any = WSGIMiddleware(get_wsgi_application(), workers=THREADS)  # type: ignore[arg-type]
    files = ServeStaticASGI(django, root=settings.STATIC_ROOT, prefix=settings.STATIC_URL)

    # These need Django to be set up.
    from campaigns.live.asgi import Streaming
    from htbm.bodies import limited

    # Import every view, then exempt everything loaded so far from garbage collection.
    get_resolver().check()
    gc.freeze()
    gc.set_threshold(*COLLECTIONS)
    return Streaming(limited(files))
