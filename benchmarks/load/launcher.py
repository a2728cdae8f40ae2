"""manage.py, with the yardstick added to the same server: a stock Channels consumer that echoes, at /echo."""

import os
from typing import Any

import django
from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path

from spizzichino_site.cli import main


class Echo(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # with a layer it would cost more, and flatter every ratio

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "spizzichino_site.settings"
    django.setup()
    from rooms.routing import socket_patterns

    echo: Any = Echo.as_asgi()
    socket_patterns.append(path("echo", echo))
    main()
