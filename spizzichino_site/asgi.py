import os
from typing import Any

from django.core.asgi import get_asgi_application

from spizzichino_site.gateway import Application, behind_proxies, readable_only, same_origin_only, turn_away


def _build() -> Application:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spizzichino_site.settings")
    pages = get_asgi_application()

    # These need the apps to be loaded.
    from channels.routing import ProtocolTypeRouter, URLRouter
    from django.conf import settings
    from django.urls import re_path
    from servestatic import ServeStaticASGI

    from rooms.routing import socket_patterns
    from spizzichino_site import static_files
    from spizzichino_site.probes import with_probes

    # Modules import each other by plain name, so browsers revalidate instead of keeping files by a hashed one.
    files = ServeStaticASGI(
        readable_only(pages),
        static_files.gathered(),
        settings.STATIC_URL,
        max_age=0,
        allow_all_origins=False,
        add_headers_function=static_files.add_headers,
    )
    elsewhere: Any = turn_away
    routes: Any = [*socket_patterns, re_path("", elsewhere)]
    protocols: Any = {"http": with_probes(files), "websocket": same_origin_only(URLRouter(routes))}
    return behind_proxies(ProtocolTypeRouter(protocols))


application = _build()
