"""Which address a request is counted against. It is kept only in memory, and never logged."""

import os
from ipaddress import IPv6Address, ip_address, ip_network

from flask import request

from bot.support import hosting

# These hosts' own relays come last in X-Forwarded-For. Nothing reaches a program there but through them.
_HEADERS = {"Render": "True-Client-IP", "Railway": "X-Real-IP", "Fly.io": "Fly-Client-IP"}


def of_request() -> str:
    header = _HEADERS.get(hosting.managed_host(os.environ) or "")
    return network_of((header and request.headers.get(header)) or request.remote_addr or "")


def network_of(written: str) -> str:
    """Return an IPv4 address, or the /64 of an IPv6 one, since any one home has a whole /64."""
    try:
        address = ip_address(written)
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
