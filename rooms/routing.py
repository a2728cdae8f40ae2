from typing import Any

from channels.sessions import CookieMiddleware
from django.urls import re_path

from rooms.admin.consumers import StaffConsumer
from rooms.table import codes
from rooms.web.consumers import OnlookerConsumer, PlayerConsumer
from rooms.web.queue import QueueConsumer

_player: Any = CookieMiddleware(PlayerConsumer.as_asgi())
_onlooker: Any = OnlookerConsumer.as_asgi()
_queue: Any = CookieMiddleware(QueueConsumer.as_asgi())
_staff: Any = CookieMiddleware(StaffConsumer.as_asgi())

socket_patterns = [
    re_path(rf"^t/(?P<code>{codes.PATTERN})/socket$", _player),
    re_path(rf"^w/(?P<token>{codes.WATCH_PATTERN})/socket$", _onlooker),
    re_path(r"^queue/socket$", _queue),
    re_path(r"^admin/rooms/listing/(?P<number>[0-9]{1,18})/socket$", _staff),
]
