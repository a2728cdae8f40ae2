"""What is settled before a request reaches Django: who sent it and where to, and whether it may go on at all."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import MediaType
from django.utils.http import parse_header_parameters

Scope = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]

_LONGEST_HOST = 253 + len(":65535")


def header(scope: Scope, name: bytes) -> str:
    return ",".join(value.decode("latin-1") for key, value in scope["headers"] if key == name)


def behind_proxies(application: Application) -> Application:
    """Gives a request the client, host and scheme that it had before any proxy or tunnel."""

    async def forwarded(scope: Scope, receive: Any, send: Any) -> None:
        # Only what our own proxies appended is believed. Anything further left is the client's own word.
        addresses = header(scope, b"x-forwarded-for").split(",")
        if 0 < settings.PROXIES <= len(addresses) and (address := addresses[-settings.PROXIES].strip()):
            scope = scope | {"client": (address, 0)}
        # The host and scheme need no such care: one site's page cannot forge them in a request to another.
        if not settings.SITE_URL and (host := header(scope, b"x-forwarded-host").split(",")[0].strip()):
            others = [pair for pair in scope["headers"] if pair[0] != b"host"]
            scope = scope | {"headers": [*others, (b"host", host.encode("latin-1"))]}
        if scope["type"] == "http" and _came_by_https(scope):
            scope = scope | {"scheme": "https"}
        await application(scope, receive, send)

    return forwarded


def _came_by_https(scope: Scope) -> bool:
    """If no proxy says, it goes by the site's own address, or else by the page that made the request."""
    if said := header(scope, b"x-forwarded-proto"):
        return "https" in said.lower()
    page = header(scope, b"origin") or header(scope, b"referer")
    return settings.IS_HTTPS or f"{page}/".startswith(f"https://{header(scope, b'host')}/")


def readable_only(application: Application) -> Application:
    """Turns down the requests that would otherwise fail later, as a 500."""

    async def checked(scope: Scope, receive: Any, send: Any) -> None:
        if refusal := _unreadable(scope):
            status, cause = refusal
            await send({"type": "http.response.start", "status": status, "headers": [(b"content-type", b"text/plain")]})
            await send({"type": "http.response.body", "body": f"{cause}\n".encode()})
        else:
            await application(scope, receive, send)

    return checked


def _unreadable(scope: Scope) -> tuple[int, str] | None:
    if b"%00" in scope["query_string"]:  # PostgreSQL cannot even search for one
        return 400, "The address holds a NUL character."
    if len(header(scope, b"host")) > _LONGEST_HOST:
        return 400, "The Host header is too long."
    try:
        for choice in header(scope, b"accept").split(","):
            MediaType(choice)
        _, parameters = parse_header_parameters(header(scope, b"content-type"))
    except (ValueError, LookupError, TypeError):
        return 400, "The Accept or Content-Type header cannot be read."
    if parameters.get("charset", "utf-8").lower() != "utf-8":
        return 415, "The charset in Content-Type must be UTF-8."
    return None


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
