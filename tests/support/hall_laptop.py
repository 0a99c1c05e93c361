"""A laptop with a made-up stick and network, for the "Ready for the day" dialog."""

import socket

from senate.desktop.readiness import disks
from senate.desktop.readiness.disks import Disk, Stick
from senate.web.addresses import Address

WIFI = "192.168.1.5"


def plug_in_stick(monkeypatch, root):
    """It is there for as long as the folder is."""

    def disk_of(path):
        on_stick = path.is_relative_to(root)
        return Disk(on_stick, frozenset([str(on_stick)])) if path.exists() else None

    root.mkdir()
    monkeypatch.setattr(disks, "disk_of", disk_of)
    monkeypatch.setattr(disks, "sticks", lambda: [Stick(root, "KINGSTON")] if root.exists() else [])
    return root


def join_wifi(monkeypatch):
    """The server believes that it has the address, and listens on loopback."""
    for module in ("addresses", "server"):
        monkeypatch.setattr(f"senate.web.{module}.local_addresses", lambda: [Address(WIFI, "Wi-Fi")])
    monkeypatch.setattr("senate.web.server._listen", lambda *_: socket.create_server(("127.0.0.1", 0)))


def call_from(server, address):
    """Calls the pages directly, so the address is only a label."""
    assert server.app.test_client().get("/", environ_base={"REMOTE_ADDR": address}).status_code == 200
