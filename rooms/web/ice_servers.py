"""The STUN and TURN servers that a seated player's call may use."""

import base64
import hmac
import time
from typing import Any

from django.conf import settings

from rooms.table.messages import Ice
from rooms.table.state import Table

CREDENTIAL_SECONDS = 2 * 60 * 60


def ice_for(table: Table, chair: int) -> Ice:
    servers: list[dict[str, Any]] = [{"urls": settings.STUN_URLS}] if settings.STUN_URLS else []
    if settings.TURN_URLS:
        # coturn's `use-auth-secret` scheme: the name carries its own expiry, and the password is a MAC of the name.
        username = f"{int(time.time()) + CREDENTIAL_SECONDS}:{table.id}-{chair}"
        credential = base64.b64encode(hmac.digest(settings.TURN_SECRET.encode(), username.encode(), "sha1")).decode()
        servers.append({"urls": settings.TURN_URLS, "username": username, "credential": credential})
    return Ice(servers, settings.VOICE_RELAY_ONLY)
