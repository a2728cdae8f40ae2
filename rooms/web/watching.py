"""An onlooker's page. It needs no cookie, and holds nothing that leads to a seat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rooms.table.messages import HEARTBEAT_SECONDS
from rooms.web import access
from rooms.web.errors import private


@require_safe
@private
async def page(request: HttpRequest, token: str) -> HttpResponse:
    table = await access.find_watched(token)
    config = {"game": table.setup.game, "socketUrl": f"{table.watch_path}socket", "heartbeat": HEARTBEAT_SECONDS}
    return render(request, "watch.html", {"game": table.game, "config": config})
