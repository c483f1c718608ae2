import socket

import httpx

from campaigns.live import asgi
from campaigns.services.campaigns import change_settings
from tests.browser import wait_until


def test_a_subscriber_that_stops_reading_holds_nobody_up_and_is_dropped(
    site, server, gm, api, monkeypatch
):
    path, bearer = f"/api/v1/campaigns/{gm.campaign_id}/stream/", f"Bearer {api(gm).token}"
    with socket.socket() as deaf:
        # The smallest buffers, or it would take megabytes to fill them.
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", httpx.URL(site).port))
        deaf.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: {bearer}\r\n\r\n".encode())
        room = wait_until(lambda: server.hub.rooms.get(gm.campaign_id))
        [stalled] = wait_until(lambda: list(room.streams))
        [line] = [c for c in server.server_state.connections if c.client == deaf.getsockname()]
        line.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        line.loop.call_soon_threadsafe(line.transport.set_write_buffer_limits, 0)
        monkeypatch.setattr(asgi, "PATIENCE_SECONDS", 1)

        with httpx.stream("GET", site + path, headers={"Authorization": bearer}, timeout=20) as ok:
            heard = (line for line in ok.iter_lines() if line.startswith("data:"))
            for number in range(60):
                change_settings(gm, campaign=gm.campaign, name=f"Night {number:050}")
                assert f"Night {number:050}" in next(heard)
            # It was left behind, and nothing was stored up for it.
            assert stalled.feed.seq < 60
            assert stalled.queue.qsize() <= 1
            wait_until(lambda: stalled not in room.streams)
            change_settings(gm, campaign=gm.campaign, name="Dawn")
            assert "Dawn" in next(heard)
