"""What is settled before a request reaches Django: who sent it, and whether a socket may open at all."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

Scope = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]


def header(scope: Scope, name: bytes) -> str:
    return ",".join(value.decode("latin-1") for key, value in scope["headers"] if key == name)


def behind_proxies(application: Application) -> Application:
    """Believes only what our own proxies appended. Anything further left in the header is the client's own word."""

    async def forwarded(scope: Scope, receive: Any, send: Any) -> None:
        addresses = header(scope, b"x-forwarded-for").split(",")
        if len(addresses) >= settings.PROXIES and (address := addresses[-settings.PROXIES].strip()):
            scope = scope | {"client": (address, 0)}
        if scope["type"] == "http" and header(scope, b"x-forwarded-proto").split(",")[-1].strip() == "https":
            scope = scope | {"scheme": "https"}
        await application(scope, receive, send)

    return forwarded if settings.PROXIES else application


async def turn_away(scope: Scope, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def same_origin_only(application: Application) -> Application:
    """Channels' own validator goes by ALLOWED_HOSTS, which is open on a home network, and it ignores ports."""

    async def checked(scope: Scope, receive: Any, send: Any) -> None:
        await (application if _is_same_origin(scope) else turn_away)(scope, receive, send)

    return checked


def _is_same_origin(scope: Scope) -> bool:
    origin, host = header(scope, b"origin").lower(), header(scope, b"host").lower()
    if settings.IS_HTTPS or (origin and origin == settings.SITE_URL):
        return bool(origin == settings.SITE_URL)
    try:
        return bool(host) and urlsplit(origin).netloc == host
    except ValueError:
        return False
