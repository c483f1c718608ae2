"""Phones on a home network, over plain HTTP. Nothing here connects beyond loopback."""

import socket
from types import SimpleNamespace

import psutil
import pytest
import segno
from playwright.sync_api import expect

from htbm.hosting import network
from htbm.management.commands.serve import Command
from tests.browser import PHONE, ready

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.7.7",
    "eth1": "192.0.2.9",  # Unplugged.
    "wlan0": "192.0.2.20",
}


@pytest.fixture
def laptop(monkeypatch, settings):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in INTERFACES.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth1") for name in INTERFACES}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setenv("HTBM_LAN_URL", "")
    settings.LAN_URL = ""


def test_the_rooms_network_comes_before_a_virtual_one(laptop):
    assert network.lan_addresses() == ["192.0.2.20", "172.17.0.1"]


@pytest.mark.parametrize(
    ("name", "mac", "address"),
    [
        ("VirtualBox Host-Only Network", "02-00-00-00-00-02", "192.0.2.56"),
        ("VMware Network Adapter VMnet8", "02-00-00-00-00-02", "192.0.2.56"),
        ("vEthernet (WSL)", "02-00-00-00-00-02", "192.0.2.56"),
        ("Ethernet 2", "0A-00-27-00-00-0C", "192.0.2.56"),
        ("Ethernet 3", "02-00-00-00-00-02", "192.0.2.1"),
    ],
)
def test_wi_fi_comes_before_a_virtual_adapter_on_windows(name, mac, address, monkeypatch):
    def adapter(mac, address):
        families = {psutil.AF_LINK: mac, socket.AF_INET: address}
        return [SimpleNamespace(family=key, address=value) for key, value in families.items()]

    adapters = {name: adapter(mac, address), "Wi-Fi": adapter("02-00-00-00-00-01", "192.0.2.20")}
    states = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.lan_addresses() == ["192.0.2.20", address]


def test_every_interface_prints_the_address_and_its_code_and_invites_to_it(laptop, capsys, api, gm):
    segno.make("http://192.0.2.20:8000", micro=False).terminal(compact=True, border=2)
    code = capsys.readouterr().out
    Command().greet("0.0.0.0", 8000, [])
    assert f"Phones on this network open http://192.0.2.20:8000/\n{code}" in capsys.readouterr().out

    def invitation(host):
        return api(gm).post(f"campaigns/{gm.campaign_id}/invitations/", Host=host).json()["url"]

    assert invitation("localhost:8000").startswith("http://192.0.2.20:8000/join/")
    assert invitation("laptop.test:8000").startswith("http://laptop.test:8000/join/")


def test_a_phone_joins_taps_and_hears_changes_over_plain_http(open_page, site, settings, gm):
    settings.LAN_URL = site.replace("127.0.0.1", "table.test")
    laptop = open_page(gm, f"/campaigns/{gm.campaign_id}/people/")
    laptop.get_by_role("button", name="Make an invitation").click()
    link = laptop.get_by_label("The link").input_value()
    assert link.startswith(settings.LAN_URL)

    phone = open_page(None, link, PHONE)
    assert phone.evaluate("isSecureContext") is False
    phone.get_by_label("Your name").fill("Pat")
    phone.get_by_role("button", name="Join").click()
    phone.wait_for_url("**/campaigns/**")
    phone.goto(f"{settings.LAN_URL}/campaigns/{gm.campaign_id}/people/")
    ready(phone)

    phone.get_by_role("button", name="Options for Pat").click()
    phone.get_by_label("Name at this table").fill("Patience")
    phone.get_by_role("button", name="Rename").click()
    for page in phone, laptop:
        expect(page.get_by_role("button", name="Options for Patience")).to_be_visible()
