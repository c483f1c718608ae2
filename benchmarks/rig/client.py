"""A client that adds almost nothing to what it times."""

from collections.abc import Callable, Mapping, Sequence
from http.client import HTTPConnection
from statistics import quantiles
from time import perf_counter


class Client:
    """One kept-alive connection to a port on loopback."""

    def __init__(self, port: int, headers: Mapping[str, str]) -> None:
        self.port = port
        self.headers = {"Accept-Encoding": "gzip", **headers}
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self.last_used = 0.0

    def send(self, path: str, body: str | None = None, **headers: str) -> bytes:
        """GET, or POST the body. Anything but success raises."""
        if perf_counter() - self.last_used > 2:  # Before the server closes it, in mid-request.
            self.connection.close()
        method, content = ("GET", None) if body is None else ("POST", body.encode())
        self.connection.request(method, path, content, self.headers | headers)
        response = self.connection.getresponse()
        answer = response.read()
        self.last_used = perf_counter()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path}: {response.status} {answer[:300]!r}")
        return answer


def timed(task: Callable[[], object]) -> float:
    start = perf_counter()
    task()
    return perf_counter() - start


def p95(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=20)[-1]
