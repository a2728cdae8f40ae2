from django.urls import include, path, re_path

from rooms import codes
from rooms.views import doors, tables

_at_table = [
    path("", tables.table_page, name="table"),
    path("record", tables.record, name="record"),
    path("sit", doors.sit, name="sit"),
    path("knock", doors.knock, name="knock"),
    path("reclaim", doors.reclaim, name="reclaim"),
    path("device", doors.device, name="device"),
    path("qr", doors.qr, name="qr"),
]

urlpatterns = [
    path("play/", tables.play, name="play"),
    path("rooms/", tables.open_room, name="open-room"),
    path("join/", tables.join, name="join"),
    re_path(rf"^t/(?P<code>{codes.PATTERN})/", include(_at_table)),
    path("", include("rooms.coach.urls")),
    # Last, for a link that was retyped, or pasted with the punctuation after it.
    re_path(r"^[tT]/(?P<typed>[^/]+)(?:/\W*)?$", tables.join),
]
