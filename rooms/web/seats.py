"""The ways into a room's seat: taking a free one, moving to another device, being let back in, and taking it back."""

import io
from typing import Literal

import segno
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.rules.errors import RefusalError
from rooms import rate_limits
from rooms.live.hub import hub
from rooms.storage import database, presence
from rooms.table.decisions import seating
from rooms.table.state import Table
from rooms.web import access, cookies, errors, forms
from rooms.web.errors import ProblemError, private

Door = Literal["table", "invite", "full", "knocked", "reclaim", "closed"]


def door_for(request: HttpRequest, table: Table) -> Door:
    key = cookies.key_for(table, request.COOKIES) or ""
    if table.chair_of(key) is not None:
        return "table"
    if table.closed or not table.is_room:
        return "closed"
    if table.lost_chair_of(key) is not None:
        return "reclaim"
    if (knock := table.knock_of(key)) and knock.is_waiting:
        return "knocked"
    return "invite" if table.free_chairs() else "full"


def about(table: Table) -> dict[str, object]:
    return {"code": table.code, "game": table.game, "setup": table.setup, "host": table.host.name}


def with_seat(request: HttpRequest, table: Table, token: str) -> HttpResponse:
    response = access.to_table(table)
    cookies.give_seat(request, response, table.code, token)
    return response


async def show(request: HttpRequest, table: Table, door: Door) -> HttpResponse:
    if not table.is_room:
        message = gettext("It is a game against the computer, and belongs to the visit in which it was dealt.")
        raise ProblemError(403, gettext("Not your table"), message)
    if door == "closed":
        raise errors.closed()
    context = {
        "chairs": _chairs(table),
        "away": [(chair, table.player(chair).name) for chair in await _askable(table)] if door == "full" else [],
        "knock": table.knock_of(cookies.digest(_token(request))),
        "is_arranged": table.is_arranged,
        "is_waiting": table.hand is None,
        "is_hand_live": table.is_hand_live,
    }
    response = render(request, f"seats/{door}.html", about(table) | context)
    # The key holds nothing yet. Having it now means that a double tap, or a lost answer, cannot strand a seat.
    cookies.give_seat(request, response, table.code, _token(request))
    return response


@require_POST
@private
async def sit(request: HttpRequest, code: str) -> HttpResponse:
    table, token, name = await _find_room(request, code), _token(request), forms.read_name(request.POST)
    chair, is_program = forms.read_chair(request.POST, range(table.game.seats)), forms.switch(request.POST, "program")
    try:
        await hub().submit(table, lambda table: seating.sit(table, cookies.digest(token), name, chair, is_program))
    except RefusalError as refusal:
        if refusal.code == "chair_taken":
            message = gettext("Someone has just taken that chair. Go back and choose another.")
            raise ProblemError(409, gettext("That chair is taken"), message) from None
        if refusal.code != "full":
            raise
    return with_seat(request, table, token)


@require_POST
@private
async def knock(request: HttpRequest, code: str) -> HttpResponse:
    table, token = await _find_room(request, code), _token(request)
    askable = await _askable(table) if door_for(request, table) in ("full", "invite") else []
    wanted = forms.read_chair(request.POST, range(table.game.seats))
    chair = next((chair for chair in askable if wanted in (chair, None)), None)
    if chair is not None:
        if not await rate_limits.knocks.spend(code):
            raise errors.over_limit(gettext("This table has had too many requests to be let in. Try in an hour."))
        await hub().submit(table, lambda table: seating.knock(table, chair, cookies.digest(token)))
    return with_seat(request, table, token)


@require_POST
@private
async def reclaim(request: HttpRequest, code: str) -> HttpResponse:
    table, key = await _find_room(request, code), cookies.digest(_token(request))
    await hub().submit(table, lambda table: seating.reclaim(table, key, "redeal" in request.POST))
    return access.to_table(table)


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def device(request: HttpRequest, code: str) -> HttpResponse:
    table = await _find_room(request, code)
    token = request.POST.get("token") or request.GET.get("token")
    if token is None:
        return JsonResponse({"url": _device_link(request, table)})
    chair = _chair_claimed(table, token)
    if chair is None:
        message = gettext("It is not the key to a seat at this table. Copy it again from the first device.")
        raise ProblemError(403, gettext("This link does not work"), message)
    if _chair_claimed(table, _token(request)) not in (None, chair):
        message = gettext("It is the key to your friend’s seat. You have your own here, and would lose it.")
        raise ProblemError(409, gettext("This link does not work"), message)
    if request.method == "POST":
        response = with_seat(request, table, token)
        if table.evening:  # the same key, without which this device would not be taken to the next round
            cookies.give_place(request, response, table.evening, token)
        return response
    return render(request, "seats/device.html", about(table) | {"token": token})


@require_safe
@private
async def qr(request: HttpRequest, code: str) -> HttpResponse:
    table = await _find_room(request, code)
    is_private = "device" in request.GET
    link = _device_link(request, table) if is_private else access.absolute(request, reverse("table", args=[code]))
    return qr_code(link)


def qr_code(link: str) -> HttpResponse:
    picture = io.BytesIO()
    segno.make(link, micro=False).save(picture, kind="svg", omitsize=True, light="#fff")
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


async def _find_room(request: HttpRequest, code: str) -> Table:
    table = await access.find(request, code)
    if not table.is_room:
        raise errors.not_seated()
    return table


def _chairs(table: Table) -> list[dict[str, object]]:
    """A free chair of each side that has one, for the invitation to a table in pairs."""
    game = table.game
    first_free = {game.side_of(chair): chair for chair in reversed(table.free_chairs())}
    return [
        {
            "number": chair,
            "partner": table.players[(chair + game.sides) % game.seats],
            "opponents": [each.name for place, each in table.seated() if each.name and game.side_of(place) != side],
        }
        for side, chair in sorted(first_free.items())
        if game.seats > game.sides
    ]


async def _askable(table: Table) -> list[int]:
    """The chairs that can be asked for. Before the deal that is the host's, for her own link in another browser."""
    if table.is_arranged:
        return []
    if table.free_chairs():
        return [chair for chair, player in table.people() if player is table.host]
    return await database.run(presence.long_gone, table)


def _token(request: HttpRequest) -> str:
    return cookies.token_in(request.COOKIES, cookies.SEAT_COOKIE) or cookies.new_token()


def _chair_claimed(table: Table, token: str) -> int | None:
    """The chair that a token holds, or could take back."""
    key = cookies.digest(token) if cookies.is_token(token) else ""
    return next((chair for chair, player in table.seated() if key in (player.key, player.first_key)), None)


def _device_link(request: HttpRequest, table: Table) -> str:
    if access.chair_of(request, table) is None:
        raise errors.not_seated()
    return access.absolute(request, f"{reverse('device', args=[table.code])}?token={_token(request)}")
