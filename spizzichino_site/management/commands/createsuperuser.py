from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from spizzichino_site import startup


class Command(createsuperuser.Command):
    help = "Makes an admin, migrating first so that it works before the site has ever been served."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        startup.check_setup()
        startup.migrate()
        super().handle(*args, **options)
