"""Where the phones in the room can find this computer. Nothing is sent to find out."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|tap|u?tun|veth|virbr|wg|zt)"
    r"|hyper-v|tailscale|vbox|virtual|vmnet|vpn|wireguard",
    re.IGNORECASE,
)
HOME_ROUTERS = IPv4Network("192.168.0.0/16")


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the room's network first."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], pair[1] not in HOME_ROUTERS, not pair[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
