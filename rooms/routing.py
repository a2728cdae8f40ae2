from typing import Any

from channels.sessions import CookieMiddleware
from django.urls import re_path

from rooms import codes
from rooms.consumers import PlayerConsumer

_player: Any = CookieMiddleware(PlayerConsumer.as_asgi())

socket_patterns = [
    re_path(rf"^t/(?P<code>{codes.PATTERN})/socket$", _player),
]
