"""Sites that run as a host runs them, each in processes of its own, on both databases."""

import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from benchmarks.rig import postgres
from benchmarks.rig.site import Site
from tests.browser import need

DATABASE_NAMES = map("site{}".format, count())
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX processes and signals")


def in_own_loop(coroutine):
    """On another thread, because Playwright may have a loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def is_private(file):
    """Windows has no such mode: a file there is as private as its folder."""
    return os.name == "nt" or file.stat().st_mode & 0o777 == 0o600


def with_a_gm(site):
    made = site.run("token", "gwen", "--create")
    assert made.returncode == 0, made.stderr
    site.token = made.stdout.splitlines()[-1]
    return site


@pytest.fixture(scope="session")
def cluster():
    need(postgres.programs() and shutil.which("pg_dump"), "PostgreSQL")
    with postgres.cluster(durable=False) as running:
        yield running


# Migrating is slow, so it is done once, and each test gets a copy.


@pytest.fixture(scope="session")
def sqlite_original(tmp_path_factory):
    return with_a_gm(Site(tmp_path_factory.mktemp("original")))


@pytest.fixture(scope="session")
def postgres_original(tmp_path_factory, cluster):
    url = cluster.create("original")
    return with_a_gm(Site(tmp_path_factory.mktemp("original"), DATABASE_URL=url))


@pytest.fixture
def sqlite_site(tmp_path, sqlite_original):
    shutil.copytree(sqlite_original.folder / "data", tmp_path / "data")
    site = Site(tmp_path)
    site.token = sqlite_original.token
    return site


@pytest.fixture
def postgres_site(tmp_path, cluster, postgres_original):
    site = Site(tmp_path, DATABASE_URL=cluster.create(next(DATABASE_NAMES), like="original"))
    site.token = postgres_original.token
    return site


@pytest.fixture(params=["sqlite", "postgres"])
def any_site(request):
    return request.getfixturevalue(f"{request.param}_site")


@pytest.fixture
def empty_site(request, tmp_path_factory):
    """`empty_site(like)` has never been started, and is on the same kind of database."""

    def make(like):
        site = Site(tmp_path_factory.mktemp("empty"))
        if "DATABASE_URL" in like.env:
            url = request.getfixturevalue("cluster").create(next(DATABASE_NAMES))
            site.env["DATABASE_URL"] = url
        return site

    return make
