"""Which proxies are believed about a visitor's address."""

from ipaddress import IPv4Network, ip_network

from bot.settings import Settings

LOOPBACK = ("127.0.0.0/8", "::1")
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7")


def trusted(settings: Settings) -> list[str]:
    """List their networks. The bot has no TLS, so under HTTPS a private peer is a proxy, and otherwise a phone."""
    default = LOOPBACK + _PRIVATE if settings.public_url.startswith("https:") else LOOPBACK
    given = settings.trusted_proxies.replace(",", " ").split()
    networks = [ip_network(each, strict=False) for each in given or default]
    # A socket that takes both families gives an IPv4 peer in IPv6's form.
    mapped = [f"::ffff:{each[0]}/{96 + each.prefixlen}" for each in networks if isinstance(each, IPv4Network)]
    return [*map(str, networks), *mapped]
