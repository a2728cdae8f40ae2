from django.urls import include, path, re_path

from rooms.evenings import members, organiser, pages
from rooms.table import codes

_TOKEN = "(?P<token>[0-9a-f]{32})"

_at_evening = [
    path("", members.page, name="evening"),
    path("standings", pages.standings_page, name="evening-standings"),
    path("qr", pages.qr, name="evening-qr"),
    re_path(r"^(?P<part>standings|results)\.csv$", pages.download, name="evening-download"),
    re_path(rf"^place/{_TOKEN}$", members.place, name="evening-place"),
    re_path(rf"^run/{_TOKEN}$", organiser.run, name="run-evening"),
]

urlpatterns = [
    path("evenings/", organiser.make, name="make-evening"),
    re_path(rf"^e/(?P<code>{codes.PATTERN})/", include(_at_evening)),
]
