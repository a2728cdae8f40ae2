"""The list of club evenings. As with tables, no page holds a code."""

from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from rooms.admin.base import ModelAdmin
from rooms.models import Evening, Listing


class EveningAdmin(ModelAdmin):
    list_display = ("__str__", "name", "game", "system", "players", "round", "is_over", "tables", "last_used")
    list_display_links = None
    fields = ("name", "game", "system", "round", "is_over")
    ordering = ("-pk",)
    list_per_page = 50
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Evening]:
        evenings: QuerySet[Evening] = super().get_queryset(request)
        return evenings.annotate(players=Count("members"))

    def players(self, evening: Any) -> int:
        return int(evening.players)

    @admin.display(description="Tables in play")
    def tables(self, evening: Evening) -> str:
        undecided = evening.pairings.filter(winning_side=None)
        listings = Listing.objects.filter(code__in=undecided.values("code"), log__isnull=False)
        links = ((reverse("admin:rooms_listing_change", args=[each.pk]), each.pk) for each in listings)
        return format_html_join(", ", '<a href="{}">{}</a>', links)

    def last_used(self, evening: Evening) -> datetime:
        return datetime.fromtimestamp(evening.active_at, UTC)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Evening | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Evening | None = None) -> bool:
        return False
