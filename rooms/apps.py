from importlib import import_module

from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        # A match can end on a socket before any page has been asked for.
        import_module("rooms.evenings.results")
        import_module("rooms.daily.tries")
