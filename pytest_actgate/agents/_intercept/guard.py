"""Refusing the connections that an intercepted agent may not make."""

from __future__ import annotations

import re
import socket
import sys
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import urlsplit

from pytest_actgate._core.errors import InputError
from pytest_actgate._models.spec import public_url
from pytest_actgate.agents._intercept import routing

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def read_addresses(connect: Iterable[str]) -> frozenset[str]:
    addresses = set()
    for text in connect:
        if found := re.fullmatch(r"\[?([\w.:-]+?)\]?:(\d+)", text):
            addresses.add(_address(found[1], found[2]))
        elif text.startswith("/"):
            addresses.add(text)
        else:
            raise InputError(f"intercept(): `connect` takes host:port, not {text!r}")
    return frozenset(addresses)


def _address(host: str | bytes, port: object) -> str:
    name = (host.decode() if isinstance(host, bytes) else host).lower()
    return f"{'localhost' if name in _LOOPBACK else name}:{port}"


def _address_in(url: str) -> str:
    parts = urlsplit(url)
    return _address(parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80))


def _is_listed(address: str) -> bool:
    routes = routing.candidates()
    return not routes or any(r.connect is None or address in r.connect for r in routes)


def allows(url: str) -> bool:
    return _is_listed(_address_in(url))


def check_request(method: str, url: str) -> None:
    if routing.candidates() and not allows(url):
        shown = public_url(url.replace("ws", "http", 1) if url.startswith("ws") else url)
        _refuse(f"sent {method} {shown}", _address_in(url))


def _refuse(attempt: str, address: str) -> None:
    for route in routing.candidates():
        route.state.stop(
            f"the agent {attempt}, which was refused. A model must be asked through Chat "
            "Completions, Responses or Messages, over HTTP and not a websocket, with httpx, "
            f"requests or urllib. If this is something else that a test may reach, add connect={[address]}"
        )
    raise ConnectionRefusedError(f"pytest-actgate refuses connections to {address} in a trial")


def install() -> None:
    routing.replace_once(socket, "getaddrinfo", _guarded_lookup)
    routing.replace_once(socket.socket, "connect", _guarded_connect)
    routing.replace_once(socket.socket, "connect_ex", _guarded_connect)


def _guarded_lookup(lookup: Callable[..., Any]) -> Callable[..., Any]:
    """Without a network the lookup fails first, and the attempt would go unnoticed."""

    def guarded(
        host: Any, port: Any, family: int = 0, type: int = 0, proto: int = 0, flags: int = 0
    ) -> Any:
        routes = routing.candidates()
        if not routes or not host or not port or flags & socket.AI_PASSIVE:
            return lookup(host, port, family, type, proto, flags)
        address = _address(host, port)
        if not _is_listed(address):
            _refuse(f"connected to {address}", address)
        found = lookup(host, port, family, type, proto, flags)
        for route in routes:
            if route.connect is not None:
                route.connect.update(_address(*entry[4][:2]) for entry in found)
        return found

    return guarded


def _guarded_connect(connect: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(own: socket.socket, to: Any) -> Any:
        # On Windows, each event loop connects a pair of sockets to wake itself.
        if routing.candidates() and "socketpair" not in sys._getframe(1).f_code.co_name:
            address = _address(*to[:2]) if isinstance(to, tuple) else str(to)
            if not _is_listed(address):
                _refuse(f"connected to {address}", address)
        return connect(own, to)

    return guarded
