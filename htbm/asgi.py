"""The ASGI application. Its layers: streams, whole request bodies, static files, then Django."""

import gc
import os
from functools import partial
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver
from servestatic import ServeStaticASGI

from campaigns.live.work_queue import WorkQueue
from htbm.collecting import THRESHOLDS, collect_garbage
from htbm.wsgi_pool import on_the_pool

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "htbm.settings")


def application(*, sends_webhooks: bool = True) -> Any:
    queue = WorkQueue()
    django = on_the_pool(get_wsgi_application(), queue)
    files = ServeStaticASGI(django, root=settings.STATIC_ROOT, prefix=settings.STATIC_URL)

    # These need Django to be set up.
    from campaigns.live.asgi import Streaming
    from campaigns.webhooks.courier import Courier
    from htbm.bodies import WholeBodies

    # Import every view, then exempt everything loaded so far from garbage collection.
    get_resolver().check()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    background = [Courier(queue).run] if sends_webhooks else []
    return Streaming(WholeBodies(files), queue, partial(collect_garbage, queue), *background)
