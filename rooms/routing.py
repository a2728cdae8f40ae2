from typing import Any

from channels.sessions import CookieMiddleware
from django.urls import re_path

from rooms.admin.consumers import StaffConsumer
from rooms.table import codes
from rooms.web.consumers import PlayerConsumer

_player: Any = CookieMiddleware(PlayerConsumer.as_asgi())
_staff: Any = CookieMiddleware(StaffConsumer.as_asgi())

socket_patterns = [
    re_path(rf"^t/(?P<code>{codes.PATTERN})/socket$", _player),
    re_path(r"^admin/rooms/listing/(?P<number>[0-9]{1,18})/socket$", _staff),
]
