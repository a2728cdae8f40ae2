from django.apps import AppConfig
from django.core import checks

from spizzichino_site.checks import check_setup


class SiteConfig(AppConfig):
    name = "spizzichino_site"

    def ready(self) -> None:
        checks.register(check_setup, "setup")
