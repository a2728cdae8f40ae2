from typing import Any, ClassVar

from django.http import HttpRequest

from rooms.admin.base import ModelAdmin
from rooms.models import Sponsor

_HELP = "Players see it between hands, marked as an ad. Delete it to show none."


class SponsorAdmin(ModelAdmin):
    list_display = ("text", "url")
    fieldsets: ClassVar = [(None, {"fields": ["text", "url"], "description": _HELP})]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and not Sponsor.objects.exists()

    def save_model(self, request: HttpRequest, obj: Sponsor, form: Any, change: bool) -> None:
        obj.pk = obj.pk or 1  # so that two lines added at once are still one
        super().save_model(request, obj, form, change)
