"""`/healthz` and `/metrics`. They answer outside Django, whatever the host name or scheme that a monitor uses."""

import hmac
import json
from typing import Any

from django.conf import settings
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from rooms import metrics
from rooms.live import thinking
from rooms.live.hub import hub
from spizzichino_site.gateway import Application, Scope, header

Answer = tuple[int, str, bytes]


def with_probes(application: Application) -> Application:
    async def probed(scope: Scope, receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":
            status, content_type, body = await _health()
        elif scope["path"] == "/metrics" and _may_read_metrics(scope):
            status, content_type, body = await _metrics()
        else:
            return await application(scope, receive, send)
        headers = [
            (b"content-type", content_type.encode()),
            (b"content-length", b"%d" % len(body)),
            (b"cache-control", b"no-store"),
            (b"content-security-policy", b"default-src 'none'"),
        ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})
        return None

    return probed


async def _health() -> Answer:
    """Play goes on without Redis, a little more slowly, so the relay is reported and does not decide."""
    computer_works = thinking.is_working()
    can_play = await hub().can_play() and computer_works
    report = {
        "can_play": can_play,
        "computer": computer_works,
        "database": not hub().paused,
        "relay": hub().relay.is_up,
    }
    return 200 if can_play else 503, "application/json", json.dumps(report).encode()


def _may_read_metrics(scope: Scope) -> bool:
    expected = f"Bearer {settings.METRICS_TOKEN}".encode()
    return bool(settings.METRICS_TOKEN) and hmac.compare_digest(header(scope, b"authorization").encode(), expected)


async def _metrics() -> Answer:
    await hub().can_play()
    metrics.tables.set(len(hub().live))
    metrics.sockets.set(sum(len(live.listeners) for live in hub().live.values()))
    metrics.database_up.set(not hub().paused)
    metrics.relay_up.set(hub().relay.is_up)
    return 200, CONTENT_TYPE_LATEST, generate_latest()
