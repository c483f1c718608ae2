"""Nothing acknowledged is lost, and nothing is half done, whatever happens to the server."""

import signal
from concurrent.futures import wait

import httpx

from benchmarks.rig.processes import family
from tests.browser import wait_until
from tests.hosting.conftest import is_private, posix_only
from tests.hosting.play import Game, Writers


def test_sixteen_writers_are_all_heard_and_then_killing_the_server_loses_nothing(any_site):
    with any_site.serving() as server:
        game = Game(server.url, any_site.token)
        writers = Writers(game)
        with writers.writing(16) as threads:
            # A writer ends early only on an error, such as "database is locked".
            wait_until(lambda: len(writers.acknowledged) >= 48 or any(t.done() for t in threads))
            assert not any(thread.done() for thread in threads)
            server.process.kill()
            wait(threads)
    assert "Traceback" not in server.log.read_text()
    unheard = set(writers.sent) - set(writers.acknowledged)
    assert unheard

    with any_site.serving(port=server.port):
        assert len(writers.acknowledged) <= game.audit() <= len(writers.sent)
        for key in unheard:
            game.reward(key)
        assert game.audit() == len(writers.sent)


def test_a_backup_taken_under_load_restores_with_every_ledger_balanced(any_site, empty_site):
    backup = any_site.folder / "backup"
    with any_site.serving() as server:
        game = Game(server.url, any_site.token)
        writers = Writers(game)
        with writers.writing(2):
            before = wait_until(lambda: len(writers.acknowledged))
            saved = any_site.run("backup", backup)
            after = len(writers.sent)
        assert game.audit() == len(writers.sent) == len(writers.acknowledged)
    assert "100%" in saved.stdout, saved.stderr
    assert is_private(backup)

    elsewhere = empty_site(any_site)
    restored = elsewhere.run("restore", backup)
    assert restored.stdout.endswith("100%\nRestored.\n"), restored.stderr
    with elsewhere.serving() as server:
        game.move_to(server.url)
        assert before <= (rewards := game.audit()) <= after
        game.reward()
        assert game.audit() == rewards + 1


def test_commands_and_streams_resume_when_postgresql_restarts(postgres_site, cluster):
    with postgres_site.serving() as server:
        game = Game(server.url, postgres_site.token)
        with game.stream() as events:
            with Writers(game).writing(8, most=16) as threads:  # Fills the pool of connections.
                wait(threads)
            cluster.stop()
            cluster.start()
            wait_until(lambda: httpx.get(f"{server.url}/healthz", timeout=30).is_success)
            game.reward()
            assert [next(events) - game.opening for _ in range(17)] == list(range(1, 18))
        assert game.audit() == 17


@posix_only
def test_a_worker_that_dies_is_replaced_and_nobody_is_turned_away(postgres_site):
    def healthy():
        # Each is a new connection, so both workers' sockets get some.
        return all(httpx.get(f"{server.url}/healthz", timeout=60).is_success for _ in range(16))

    with postgres_site.serving("--workers", "2") as server:
        assert healthy()
        _, killed, spared = family(server.process.pid)
        killed.kill()
        assert healthy()
        wait_until(lambda: not killed.is_running() and len(family(server.process.pid)) == 3)
        workers = family(server.process.pid)[1:]
        assert spared in workers

        rival = postgres_site.run("serve", "--workers", "2", "--port", str(server.port))
        assert "is already in use" in rival.stderr

        server.process.terminate()
        assert server.process.wait(30) == 0
        assert not any(worker.is_running() for worker in workers)


@posix_only
def test_workers_and_servers_share_only_the_database(postgres_site, empty_site):
    other = empty_site(postgres_site)
    other.env["DATABASE_URL"] = postgres_site.env["DATABASE_URL"]
    for site in postgres_site, other:
        site.env["HTBM_SECRET_KEY"] = "shared " * 8
    with postgres_site.serving("--workers", "2") as first, other.serving() as second:
        with httpx.Client(timeout=60) as browser:
            welcome = second.log.read_text().split("Make your account: ")[1].split()[0]
            token = browser.get(welcome).cookies["csrftoken"]
            account = {"name": "Pat", "username": "pat", "password": "salt and iron"}
            browser.post(welcome, data=account, headers={"X-CSRFToken": token})
            assert "You sign in as" in browser.get(f"{first.url}/account/").text

        game = Game(first.url, postgres_site.token)
        with game.stream() as one, game.stream() as two:
            game.move_to(second.url)
            game.reward()
            assert next(one) == next(two) == game.opening + 1

            # Ctrl-C ends the streams properly, where a kill would cut them off.
            first.process.send_signal(signal.SIGINT)
            assert list(one) == list(two) == []
        assert first.process.wait(30) == 0
    assert "Traceback" not in first.log.read_text()
    assert not (other.folder / "data/secret-key").exists()
