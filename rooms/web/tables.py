"""Opening a table, finding one, and its page."""

import ipaddress
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from game.rules.match import rotate
from game.rules.record import write_records
from rooms.live.upkeep import HOUR, ROOM_SECONDS
from rooms.models import Sponsor
from rooms.storage import database, reading
from rooms.storage.checkpoints import Unit
from rooms.storage.presence import AWAY_SECONDS
from rooms.table import changes, codes
from rooms.table.decisions import seating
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
    opening = changes.Opened(setup, access="invitation")
    table = await access.open_table(request, opening, lambda table: seating.host(table, cookies.digest(token), name))
    return seats.with_seat(request, table, token)


@require_safe
@private
async def join(request: HttpRequest, typed: str = "") -> HttpResponse:
    """It only tidies the code, since a seat's cookie is sent to the table's own address and not here."""
    given = request.get_full_path() if typed else request.GET.get("code", "")
    code = codes.parse(f"/t/{typed}" if typed else given)
    if code is None:
        await access.find(request, None)
    token = re.search(r"[?&]token=([0-9a-f]{32})", given[:1000].lower())  # a private link must stay one
    path = f"{reverse('device', args=[code])}?token={token[1]}" if token else reverse("table", args=[code])
    return HttpResponse(status=302, headers={"Location": path})


@require_safe
@private
async def sponsor(request: HttpRequest) -> HttpResponse:
    """Asked for between hands, so that a change reaches the tables that are open."""
    return JsonResponse(await database.run(Sponsor.objects.values("text", "url").first) or {})


@require_safe
@private
async def table_page(request: HttpRequest, code: str) -> HttpResponse:
    table = await access.find(request, code)
    door = seats.door_for(request, table)
    if errors.wants_json(request):
        return JsonResponse({"door": door, "summary": _summary(request, table)})
    if door != "table":
        return await seats.show(request, table, door)
    response = render(request, "table.html", seats.about(table) | {"config": _config(request, table)})
    if table.is_room:
        cookies.give_seat(request, response, code, request.COOKIES[cookies.SEAT_COOKIE])  # good for another year
    return response


@require_safe
@private
async def record(request: HttpRequest, code: str) -> HttpResponse:
    table, _ = await access.find_seated(request, code)
    unit: Unit = "hand" if "hand" in request.GET else "match"
    number = request.GET.get(unit, str(table.match.number))
    hands = await reading.open_hands(table, unit, int(number)) if re.fullmatch("[0-9]{1,9}", number) else []
    if not hands:
        raise ProblemError(404, gettext("No record yet"), gettext("A hand can be downloaded once it is over."))
    response = HttpResponse(write_records(hand.record for hand in hands), content_type="application/jsonl")
    response["Content-Disposition"] = f'attachment; filename="{hands[0].setup.game}-{unit}-{number}.jsonl"'
    return response


def _summary(request: HttpRequest, table: Table) -> dict[str, object] | None:
    """What the home page says of one of this browser's tables. That includes a seat that it can take back."""
    key = cookies.key_for(table, request.COOKIES) or ""
    if (chair := table.chair_of(key)) is None and (chair := table.lost_chair_of(key)) is None:
        return None
    totals = table.match.totals_with(table.hand) if table.hand else table.match.totals
    return {
        "title": table.game.title,
        "phase": table.phase,
        "practice": table.setup.practice,
        "others": [
            {"name": each.name, "computer": each.is_computer} for place, each in table.seated() if place != chair
        ],
        "score": rotate(totals, chair),
        "yours": chair in table.awaited() or (not table.is_room and table.phase == "playing"),
        "awaited": [table.player(place).name for place in table.awaited()],
        "changed_at": table.changed_at,
    }


def _config(request: HttpRequest, table: Table) -> dict[str, object]:
    path = reverse("table", args=[table.code])
    share_url = access.absolute(request, path)
    return {
        "code": table.code,
        "game": table.setup.game,
        "title": table.game.title,
        "has_coach": table.game.has_coach,
        "terms": [table.setup.game, table.setup.target, table.setup.options, table.setup.bar],
        "levels": table.game.levels,
        "amongStrangers": table.access == "queue",
        "eveningUrl": table.evening and reverse("evening", args=[table.evening]),
        "dailyUrl": table.setup.daily and reverse("daily-result", args=[table.setup.daily, table.setup.game]),
        "isRoom": table.is_room,
        "reviewUrl": table.review,
        "socketUrl": f"{path}socket",
        "recordUrl": reverse("record", args=[table.code]),
        "shareUrl": share_url,
        "qrUrl": reverse("qr", args=[table.code]),
        "deviceUrl": reverse("device", args=[table.code]),
        "sponsorUrl": reverse("sponsor"),
        "roomDays": ROOM_SECONDS // (24 * HOUR),
        "awaySeconds": AWAY_SECONDS,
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
