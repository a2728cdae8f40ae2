"""The list of tables, one table's page, and closing it. No page holds a code, since a code is an invitation."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from game.rules import GAMES
from game.rules.errors import RefusalError
from rooms.admin import filters
from rooms.admin.base import ModelAdmin
from rooms.admin.summaries import Summary, summaries
from rooms.models import Listing
from rooms.table.decisions import play
from rooms.table.messages import HEARTBEAT_SECONDS

_UNITS = (("d", 24 * 60 * 60), ("h", 60 * 60), ("min", 60), ("s", 1))


class _TableList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        self.full_result_count = self.result_count  # or the search box shows a count that is never refreshed
        found = summaries(list(self.result_list))
        for listing in self.result_list:
            listing.summary = found.get(listing.pk)


def _column(title: str) -> Callable[[Callable[[Summary], str]], Any]:
    def decorate(describe: Callable[[Summary], str]) -> Any:
        @admin.display(description=title)
        @wraps(describe)
        def column(listing: Any) -> str | None:
            return describe(listing.summary) if listing.summary else None

        return column

    return decorate


@_column("Seats")
def seats(summary: Summary) -> str:
    return format_html_join("", '<div><bdi>{0}</bdi> <span class="presence {1}">{1}</span></div>', summary.seats)


@_column("Score")
def score(summary: Summary) -> str:
    return format_html('{} <div class="quiet">{}</div>', "–".join(map(str, summary.score)), summary.goal)


@_column("Turn")
def turn(summary: Summary) -> str:
    return summary.turn


@_column("Last move")
def last_move(summary: Summary) -> str:
    idle = time.time() - summary.changed_at
    ago = next((f"{idle // length:.0f} {unit} ago" for unit, length in _UNITS if idle >= length), "just now")
    return format_html('{} <div class="quiet">{}</div>', summary.last_move, ago)


class TableAdmin(ModelAdmin):
    list_display = ("number", "game_title", seats, score, turn, last_move, "has_voice")
    list_filter = (filters.ActivityFilter, filters.GameFilter, filters.KindFilter, "status")
    list_per_page = list_max_show_all = 50
    ordering = ("-pk",)  # rows keep their places as the list refreshes
    sortable_by = ()
    search_fields = ("names",)
    search_help_text = "A player's name, a table's number, or its whole code or link."
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    actions = None

    @admin.display(description="Table")
    def number(self, listing: Listing) -> str:
        return str(listing).capitalize()

    @admin.display(description="Game")
    def game_title(self, listing: Listing) -> str:
        kind = "expired" if listing.log_id is None else "room" if listing.is_room else "computer"
        return format_html('{} <div class="quiet">{}</div>', GAMES[listing.game].title, kind)

    @admin.display(description="Voice")
    def has_voice(self, listing: Listing) -> str:
        return "On" if listing.voice else "Off"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Listing | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any field named in the address, which spells out a code or a digest."""
        return lookup in ("activity", "game", "kind", "status__exact")

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Listing], term: str) -> tuple[Any, bool]:
        return queryset.filter(filters.matching(term.strip())) if term.strip() else queryset, False

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return _TableList

    def get_urls(self) -> list[URLPattern]:
        close = path("<object_id>/close/", self.admin_site.admin_view(self.close_view), name="rooms_listing_close")
        return [close, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Tables", "totals": filters.totals})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        """A table is watched, never edited."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        listing = self._listing(request, object_id)
        config = {
            "game": listing.game,
            "socketUrl": f"{reverse('admin:rooms_listing_changelist')}{listing.pk}/socket",
            "heartbeat": HEARTBEAT_SECONDS,
        }
        can_close = self.has_change_permission(request) and listing.status not in ("closed", "expired")
        title = f"{self.number(listing)}: {GAMES[listing.game].title}"
        return self._page(request, "watch", listing, title=title, config=config, can_close=can_close)

    def close_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        listing = self._listing(request, object_id)
        if request.method != "POST":
            return self._page(request, "close", listing, title=f"Close {listing}?")
        try:
            if async_to_sync(_close)(listing.code):
                self.log_change(request, listing, "Closed the table.")
                self.message_user(request, f"Closed {listing}. Its players have been told.", messages.SUCCESS)
            else:
                self.message_user(request, f"{listing} was already closed.", messages.WARNING)
        except RefusalError as refusal:
            self.message_user(request, f"Could not close {listing}: {refusal.text}.", messages.ERROR)
        return redirect("admin:rooms_listing_change", listing.pk)

    def _listing(self, request: HttpRequest, object_id: str) -> Listing:
        listing: Listing | None = self.get_object(request, object_id)
        if listing is None:
            raise Http404
        return listing

    def _page(self, request: HttpRequest, name: str, listing: Listing, **context: object) -> HttpResponse:
        about = {"opts": self.opts, "number": listing.pk, "names": listing.names, "has_expired": not listing.log_id}
        everything = self.admin_site.each_context(request) | about | context
        return TemplateResponse(request, f"admin/rooms/listing/{name}.html", everything)


async def _close(code: str) -> bool:
    from rooms.live.hub import hub  # every command loads the admin, and only the server needs all that the hub imports

    table = await hub().find(code)
    if table is None or table.closed:
        return False
    await hub().submit(table, lambda table: play.close(table, "admin"))
    return True
