"""The laptop's own addresses, read from its adapters. Nothing is sent to find them."""

from ipaddress import IPv4Address

from msgspec import Struct

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
USUAL_PORT = 8753
WINDOWS_HOTSPOT = "192.168.137.1"
HOTSPOT_DEVICES = 8
"""As many as Windows lets join its hotspot by default."""

_OWN_HOTSPOTS = (WINDOWS_HOTSPOT, "10.42.0.1", "192.168.2.1")
"""What a laptop calls itself on a network that it shares, under Windows, Linux and macOS."""
_VIRTUAL = ("docker", "veth", "br-", "virbr", "vbox", "virtualbox", "vmware", "vmnet", "hyper-v", "tun", "tap", "vpn")


class Address(Struct, frozen=True):
    host: str
    adapter: str


def local_addresses() -> list[Address]:
    """Those that a phone might reach, the likeliest first. Empty when the laptop is on no network."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [Address(ip.ip, adapter.nice_name) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return sorted(filter(_is_usable, found), key=_unlikeliness)


def _is_usable(address: Address) -> bool:
    """A link-local address is what an adapter gives itself when it has found no network."""
    ip = IPv4Address(address.host)
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    """Whoever has turned the laptop's hotspot on means the phones to join that."""
    virtual = any(mark in address.adapter.lower() for mark in _VIRTUAL)
    host = address.host
    return virtual, host not in _OWN_HOTSPOTS, not IPv4Address(host).is_private, not host.startswith("192.168.")
