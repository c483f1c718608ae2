"""The port that the server listens on, and the address at which phones can find it."""

import errno
import os
import re
import socket
import sys
from ipaddress import IPv4Address

import psutil

from htbm.hosting.obstacles import Obstacle

EVERY_INTERFACE = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs have addresses that the room's phones cannot reach.
VIRTUAL_NAME = re.compile(
    r"^(br|docker|podman|tap|tun|utun|vbox|veth|virbr|vnic|wg|zt)"
    r"|hamachi|nordlynx|tailscale|virtualbox|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
# Windows may call such an adapter just "Ethernet 2", but its MAC address names the maker:
# VirtualBox, VMware, Hyper-V or Parallels.
VIRTUAL_MAC = ("0a:00:27", "00:50:56", "00:15:5d", "00:1c:42")
UNHEARD_SECONDS = 30


def _socket(family: socket.AddressFamily) -> socket.socket:
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # On Windows this would share a port that is in use.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Drops a client that stops reading. close() would wait for ever to send it the rest.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNHEARD_SECONDS * 1000)
    return listener


def bind(host: str, port: int) -> socket.socket:
    listener = _socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            remedy = "Stop the program that has it, or choose another with --port"
            raise Obstacle(f"Port {port} is already in use", remedy) from None
        remedy = "Give --host one of this machine's addresses, and --port one from 1024 to 65535"
        raise Obstacle(f"HTBM cannot listen on {host}, port {port} ({error})", remedy) from None
    return listener


def share(listener: socket.socket, workers: int) -> list[socket.socket]:
    """One listening socket for each worker. Linux spreads connections evenly across them.

    When workers share one socket, whichever wakes first accepts most of the connections.
    """
    listener.listen()  # Before SO_REUSEPORT is set, so this fails if another HTBM is listening.
    if sys.platform != "linux":
        return [listener] * workers
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    others = [_socket(listener.family) for _ in range(workers - 1)]
    for other in others:
        other.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        other.bind(listener.getsockname())
        other.listen()
    return [listener, *others]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses. The one that phones most likely reach comes first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    doubts: dict[str, tuple[bool, ...]] = {}
    for name, entries in psutil.net_if_addrs().items():
        macs = [each.address for each in entries if each.family == psutil.AF_LINK]
        for address in (IPv4Address(e.address) for e in entries if e.family == socket.AF_INET):
            if name in up and not (address.is_loopback or address.is_link_local):
                # On a room's network, x.x.x.1 is the router. On a virtual one, it is this machine.
                is_router = address.packed[-1] == 1
                doubts[str(address)] = (_is_virtual(name, macs), not address.is_private, is_router)
    return sorted(doubts, key=doubts.__getitem__)


def _is_virtual(name: str, macs: list[str]) -> bool:
    by_maker = any(mac.lower().replace("-", ":").startswith(VIRTUAL_MAC) for mac in macs)
    return by_maker or bool(VIRTUAL_NAME.search(name))
