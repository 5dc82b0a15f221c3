"""Where the server listens, and the links that lead to it."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from narrator.scenario.problems import Unusable

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "virtualbox", "vmware", "hyper-v")


class Site(NamedTuple):
    """`lan` is this machine's address on the local network, and `url` that of a tunnel or a proxy."""

    port: int
    lan: str | None = None
    url: str | None = None

    @property
    def for_the_host(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def for_guests(self) -> str:
        return self.url or f"http://{self.lan or LOOPBACK}:{self.port}/"

    @property
    def names(self) -> set[str]:
        """Those by which a browser may know it."""
        return {LOOPBACK, "localhost", *filter(None, (self.lan, urlsplit(self.url or "").hostname))}


def public_url(typed: str) -> str:
    try:
        parts = urlsplit(typed if "//" in typed else f"https://{typed}")
        usual = parts.port in (None, {"http": 80, "https": 443}.get(parts.scheme))
        name = (parts.hostname or "").encode("idna").decode()
    except ValueError as error:
        raise Unusable(f"--url takes an address such as https://table.example.org: {error}.") from None
    if parts.scheme not in ("http", "https") or not name or parts.query or parts.fragment or parts.username:
        raise Unusable("--url takes an address such as https://table.example.org, with no ? or # in it.")
    name = f"[{name}]" if ":" in name else name
    return f"{parts.scheme}://{name}{'' if usual else f':{parts.port}'}{parts.path.rstrip('/')}/"


def on_the_network() -> list[str]:
    """This machine's addresses, from its interfaces, with the likeliest for a home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                elsewhere = [address not in network for network in HOME_NETWORKS]
                ranked.append((adapter.nice_name.lower().startswith(VIRTUAL), elsewhere, str(address)))
    return [address for *_, address in sorted(ranked)]


def lan_address(typed: str) -> str:
    """The one that was typed or, with none, the likeliest."""
    if typed:
        try:
            address = IPv4Address(typed)
        except ValueError:
            address = None
        if address is None or address.is_unspecified:
            raise Unusable(f"--lan takes one of this machine's addresses, such as 192.168.1.20, not '{typed}'.")
        return typed
    if not (found := on_the_network()):
        raise Unusable("This machine is on no network, so no phone could reach it. Join one, or leave out --lan.")
    if IPv4Address(found[0]).is_global:
        raise Unusable(f"{found[0]} can be reached from the whole internet. If you mean that, give --lan {found[0]}")
    return found[0]


def listen(port: int | None, lan: str | None) -> list[socket.socket]:
    """On loopback, and on `lan` if it is given. With no port: the usual one if it is free, or else any."""
    sockets: list[socket.socket] = []
    wanted = USUAL_PORT if port is None else port
    for address in dict.fromkeys(filter(None, (LOOPBACK, lan))):
        try:
            sockets.append(socket.create_server((address, wanted), backlog=512))
        except OSError as error:
            for each in sockets:
                each.close()
            if error.errno != errno.EADDRINUSE:
                raise Unusable(f"Cannot listen on {address}, port {wanted}: {error.strerror}.") from None
            if port is None:
                return listen(0, lan)
            raise Unusable(f"Port {wanted} is in use. Give another, or --port 0 for any.") from None
        wanted = sockets[0].getsockname()[1]
        # Inherited by each connection. Without it, a short message can wait 40 ms for the one before.
        sockets[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return sockets
