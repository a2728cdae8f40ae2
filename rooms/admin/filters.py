"""Which tables the list shows, and its totals. All of it is answered by the index, with no log read."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import SEARCH_VAR
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from game.rules import GAMES
from rooms.models import Listing, searchable
from rooms.storage import presence
from rooms.table import codes

RECENT_SECONDS = 60 * 60
_MOST_DIGITS = 18


def connected() -> Q:
    return Q(log_id__in=presence.connected().values("log_id"))


def live() -> Q:
    """Someone is there, or has probably only put their phone down. Naming `is_room` lets the index be used."""
    unfinished = Q(status__in=[Listing.Status.WAITING, Listing.Status.PLAYING])
    recent = Q(is_room__in=[True, False], active_at__gt=time.time() - RECENT_SECONDS)
    return connected() & ~Q(status=Listing.Status.CLOSED) | unfinished & recent


def matching(typed: str) -> Q:
    """A code matches only whole, or searching would spell out a room's invitation."""
    found = Q(search__contains=searchable(typed))
    if code := codes.parse(typed):
        found |= Q(code=code)
    number = typed.lower().removeprefix("table").strip()
    if number.isdecimal() and len(number) <= _MOST_DIGITS:
        found |= Q(pk=int(number))
    return found


def totals() -> dict[str, int]:
    groups = Listing.objects.filter(live()).values_list("game", "is_room", "voice").annotate(Count("pk"))
    games: Counter[str] = Counter()
    rooms = with_voice = 0
    for game, is_room, voice, count in groups:
        games[game] += count
        rooms += count * is_room
        with_voice += count * voice
    return {
        "Live tables": games.total(),
        "Players connected": presence.connected().filter(chair__gte=0).values("log_id", "chair").distinct().count(),
        "Rooms": rooms,
        "With voice": with_voice,
        **{game.title: games[name] for name, game in GAMES.items()},
        "Stored tables": Listing.objects.count(),
    }


class ActivityFilter(admin.SimpleListFilter):
    """Live tables unless told otherwise. A search looks through them all."""

    title = "activity"
    parameter_name = "activity"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("live", "Live"), ("connected", "Someone connected"), ("all", "All stored")]

    def value(self) -> str:
        return super().value() or ("all" if self.request.GET.get(SEARCH_VAR, "").strip() else "live")

    def choices(self, changelist: Any) -> Iterator[Any]:
        _everything, *choices = super().choices(changelist)
        yield from choices

    def queryset(self, request: HttpRequest, queryset: QuerySet[Listing]) -> QuerySet[Listing]:
        return queryset.filter({"live": live(), "connected": connected()}.get(self.value(), Q()))


class GameFilter(admin.SimpleListFilter):
    title = "game"
    parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, game.title) for name, game in GAMES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Listing]) -> QuerySet[Listing]:
        return queryset.filter(game=self.value()) if self.value() in GAMES else queryset


class KindFilter(admin.SimpleListFilter):
    title = "kind"
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("room", "Room"), ("voice", "Room with voice"), ("computer", "Against the computer")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Listing]) -> QuerySet[Listing]:
        kinds = {"room": Q(is_room=True), "voice": Q(voice=True), "computer": Q(is_room=False)}
        return queryset.filter(kinds.get(self.value() or "", Q()))
