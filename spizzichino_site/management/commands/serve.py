import contextlib
import gc
from argparse import ArgumentParser

from django.conf import settings
from django.core.management.base import BaseCommand

from bot.pool import Pool
from rooms.coach import worker as coach
from rooms.live import compiling, thinking
from rooms.live.hub import hub
from spizzichino_site import startup


class Command(BaseCommand):
    help = "Migrates the database, then serves pages, static files and sockets."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)")

    def handle(self, *args: str, host: str, port: int, **options: object) -> None:
        startup.check_setup()
        with startup.listen(host, port) as listener, startup.claim_database(), contextlib.ExitStack() as ending:
            ending.callback(Pool.stop_all)
            if settings.COMPUTER_WARMS_UP:
                thinking.try_a_move()  # the worker gets ready while the server does
            startup.migrate()
            startup.allow_many_sockets()
            self._address = startup.address_of(listener)

            # Importing these gathers static files and installs a reactor, which --help has no need of.
            from spizzichino_site.asgi import application
            from spizzichino_site.server import SiteServer

            gc.freeze()  # so that a full collection does not walk all of Django while a move waits
            gc.set_threshold(20_000, 2, 2)  # or a move's short-lived objects would set off full collections
            SiteServer(application, listener, self._started, self._stopping, self._stopped).run()

    async def _started(self) -> None:
        hub()
        self.stdout.write(f"Spizzichino is at {self._address}")
        self.stdout.flush()
        if settings.COMPUTER_WARMS_UP:
            await compiling.compile_all()
            await coach.warm_up()

    async def _stopping(self) -> None:
        await hub().send_everyone_away()

    async def _stopped(self) -> None:
        await hub().stop()
