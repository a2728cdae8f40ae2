from django.urls import include, path, re_path

from rooms.table import codes
from rooms.web import queue, seats, tables, watching

_at_table = [
    path("", tables.table_page, name="table"),
    path("record", tables.record, name="record"),
    path("sit", seats.sit, name="sit"),
    path("knock", seats.knock, name="knock"),
    path("reclaim", seats.reclaim, name="reclaim"),
    path("device", seats.device, name="device"),
    path("qr", seats.qr, name="qr"),
]

urlpatterns = [
    path("play/", tables.play, name="play"),
    path("rooms/", tables.open_room, name="open-room"),
    path("sponsor", tables.sponsor, name="sponsor"),
    path("queue/", queue.page, name="queue"),
    path("queue/leave", queue.leave, name="leave-queue"),
    path("queue/table", queue.go_to_table),
    path("join/", tables.join, name="join"),
    re_path(rf"^t/(?P<code>{codes.PATTERN})/", include(_at_table)),
    re_path(rf"^w/(?P<token>{codes.WATCH_PATTERN})/$", watching.page),
    path("daily/", include("rooms.daily.urls")),
    path("", include("rooms.evenings.urls")),
    path("", include("rooms.coach.urls")),
    # Last, for a link that was retyped, or pasted with the punctuation after it.
    re_path(r"^[tT]/(?P<typed>[^/]+)(?:/(?:device)?\W*)?$", tables.join),
]
