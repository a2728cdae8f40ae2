"""Opening a table, finding one, and its page."""

import ipaddress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from game.rules.record import write_records
from rooms.models import Sponsor
from rooms.storage import database
from rooms.table import codes, decisions
from rooms.table.messages import HEARTBEAT_SECONDS
from rooms.table.state import Table
from rooms.web import access, cookies, errors, forms, seats, visits
from rooms.web.errors import ProblemError, private


@require_POST
@private
async def play(request: HttpRequest) -> HttpResponse:
    return await visits.open_match(request, forms.read_setup(request.POST, is_room=False))


@require_POST
@private
async def open_room(request: HttpRequest) -> HttpResponse:
    setup, name, token = (
        forms.read_setup(request.POST, is_room=True),
        forms.read_name(request.POST),
        cookies.new_token(),
    )
    table = await access.open_table(request, setup, lambda table: decisions.sit(table, cookies.digest(token), name))
    return seats.with_seat(request, table, token)


@require_safe
@private
async def join(request: HttpRequest, typed: str = "") -> HttpResponse:
    """It only tidies the code, since a seat's cookie is sent to the table's own address and not here."""
    code = codes.parse(f"/t/{typed}" if typed else request.GET.get("code", ""))
    if code is None:
        await access.find(request, None)
    return HttpResponse(status=302, headers={"Location": reverse("table", args=[code])})


@require_safe
@private
async def table_page(request: HttpRequest, code: str) -> HttpResponse:
    table = await access.find(request, code)
    door = seats.door_for(request, table)
    if errors.wants_json(request):
        return JsonResponse({"door": door})
    if door != "table":
        return await seats.show(request, table, door)
    context = {"sponsor": await database.run(Sponsor.objects.first), "config": _config(request, table)}
    response = render(request, "table.html", seats.about(table) | context)
    if table.is_room:
        cookies.give_seat(request, response, code, request.COOKIES[cookies.SEAT_COOKIE])  # good for another year
    return response


@require_safe
@private
async def record(request: HttpRequest, code: str) -> HttpResponse:
    table, _ = await access.find_seated(request, code)
    unit = "hand" if "hand" in request.GET else "match"
    number = request.GET.get(unit, str(table.match.number))
    hands = [hand for hand in table.open_hands() if str(hand.number if unit == "hand" else hand.match) == number]
    if not hands:
        raise ProblemError(404, gettext("No record yet"), gettext("A hand can be downloaded once it is over."))
    response = HttpResponse(write_records(hand.record for hand in hands), content_type="application/jsonl")
    response["Content-Disposition"] = f'attachment; filename="{table.setup.game}-{unit}-{number}.jsonl"'
    return response


def _config(request: HttpRequest, table: Table) -> dict[str, object]:
    path = reverse("table", args=[table.code])
    share_url = access.absolute(request, path)
    return {
        "code": table.code,
        "game": table.setup.game,
        "socketUrl": f"{path}socket",
        "recordUrl": reverse("record", args=[table.code]),
        "shareUrl": share_url,
        "qrUrl": reverse("qr", args=[table.code]),
        "deviceUrl": reverse("device", args=[table.code]),
        "localOnly": _is_this_machine(urlsplit(share_url).hostname or ""),
        "hasRelay": bool(settings.TURN_URLS),
        "heartbeat": HEARTBEAT_SECONDS,
    }


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
