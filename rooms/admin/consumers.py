"""The socket on which staff watch a table, as onlookers."""

import asyncio
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import admin, auth
from django.http import HttpRequest

from rooms.live.hub import hub
from rooms.models import Listing
from rooms.storage import database
from rooms.table.messages import CloseCode
from rooms.table.state import Table
from rooms.web.consumers import TableConsumer

RECHECK_SECONDS = 2


class StaffConsumer(TableConsumer):
    async def authorise(self) -> Table | None:
        scope: Any = self.scope
        session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        if not session_key or not await database.run(_may_watch, session_key):
            return None
        self._leaving.callback(asyncio.create_task(self._stay_while_allowed(session_key)).cancel)
        code = await database.run(_code_of, int(scope["url_route"]["kwargs"]["number"]))
        return await hub().find(code) if code else None

    async def _stay_while_allowed(self, session_key: str) -> None:
        """On a timer of the server's own, so that a client cannot put the check off by keeping quiet."""
        is_allowed = True
        try:
            while is_allowed:
                await asyncio.sleep(RECHECK_SECONDS)
                is_allowed = await database.run(_may_watch, session_key)
        except Exception:  # the database is away, most likely; whatever stops the check must stop the watching
            await self.dismiss(CloseCode.COME_BACK)
        else:
            await self.dismiss(CloseCode.NOT_SEATED)


def _may_watch(session_key: str) -> bool:
    """Asks what the table's page asks, of a session and a user that are read afresh."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    request.user = auth.get_user(request)
    tables = admin.site.get_model_admin(Listing)
    return admin.site.has_permission(request) and tables.has_view_or_change_permission(request)


def _code_of(number: int) -> str | None:
    return Listing.objects.filter(pk=number).values_list("code", flat=True).first()
