"""Limits how many streams one person can hold open, so that nobody can use up the server's."""

import logging
from collections import Counter
from threading import Lock

from dice.refusals import TooFast

MAX_STREAMS = 50
RETRY_SECONDS = 10

logger = logging.getLogger(__name__)


class TooManyStreams(TooFast):
    def __init__(self) -> None:
        super().__init__(RETRY_SECONDS)
        self.message = (
            f"One person or TV link can have {MAX_STREAMS} live pages and API streams open at "
            "once. Close some, or revoke a token that is holding them."
        )


class StreamQuota:
    """One process's count of open streams. Views call `take` from their threads."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._open: Counter[str] = Counter()
        self._logged: set[str] = set()

    def take(self, owner: str) -> None:
        with self._lock:
            if self._open[owner] < MAX_STREAMS:
                self._open[owner] += 1
                return
            # Once until all of the owner's streams close, so that retries cannot flood the log.
            if owner not in self._logged:
                self._logged.add(owner)
                logger.warning("Refusing streams to %s, who has %d open.", owner, MAX_STREAMS)
        raise TooManyStreams

    def release(self, owner: str) -> None:
        with self._lock:
            self._open[owner] -= 1
            if not self._open[owner]:
                del self._open[owner]
                self._logged.discard(owner)
