"""Keys: the random tokens in players' cookies. Only their digests are stored, so a stolen database holds no seat."""

import hashlib
import re
import secrets
from collections.abc import Mapping

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse

from rooms.table.state import Table

VISIT_COOKIE = "visit"
SEAT_COOKIE = "seat"
QUEUE_COOKIE = "queue"
DAILY_COOKIE = "daily"
MEMBER_COOKIE = "member"
TABLE_COOKIES = (SEAT_COOKIE, VISIT_COOKIE, DAILY_COOKIE)
_SEAT_SECONDS = 365 * 24 * 60 * 60


def new_token() -> str:
    return secrets.token_hex(16)


def is_token(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", text))


def token_in(cookies: Mapping[str, str], name: str) -> str | None:
    token = cookies.get(name, "")
    return token if is_token(token) else None


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def key_for(table: Table, cookies: Mapping[str, str]) -> str | None:
    """The digest of whatever key these cookies offer for this table."""
    token = token_in(cookies, SEAT_COOKIE if table.is_room else DAILY_COOKIE if table.setup.daily else VISIT_COOKIE)
    return token and digest(token)


def give_for_session(request: HttpRequest, response: HttpResponseBase, name: str, token: str) -> None:
    response.set_cookie(name, token, secure=request.is_secure(), httponly=True, samesite="Lax")


def give_seat(request: HttpRequest, response: HttpResponseBase, code: str, token: str) -> None:
    give_lasting(request, response, SEAT_COOKIE, token, reverse("table", args=[code]))


def give_place(request: HttpRequest, response: HttpResponseBase, evening: str, token: str) -> None:
    give_lasting(request, response, MEMBER_COOKIE, token, reverse("evening", args=[evening]))


def give_lasting(
    request: HttpRequest, response: HttpResponseBase, name: str, token: str, path: str, seconds: int = _SEAT_SECONDS
) -> None:
    response.set_cookie(
        name,
        token,
        max_age=seconds,
        path=path,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
