"""System checks that refuse a set-up which cannot work."""

from collections.abc import Iterator

from django.conf import settings
from django.core.checks import CheckMessage, Error
from redis import ConnectionPool


def check_setup(**kwargs: object) -> list[CheckMessage]:
    return [Error(cause, id=f"spizzichino.E{number:03}") for number, cause in _faults()]


def _faults() -> Iterator[tuple[int, str]]:
    yield from ((1, problem) for problem in settings.ENVIRONMENT_PROBLEMS)
    if settings.REDIS_URL:
        try:
            ConnectionPool.from_url(settings.REDIS_URL)
        except ValueError as error:
            yield 1, f"REDIS_URL cannot be read: {error}"
        if not settings.SHARES_TABLES:
            yield 2, "REDIS_URL is set but the database is SQLite; to share tables, set DATABASE_URL to PostgreSQL too"
    if settings.DATABASES["default"]["NAME"] in ("", ":memory:"):
        yield 3, "DATABASE_URL must name a database that lasts, since the move log is the only record of a table"
    if settings.TURN_URLS and not settings.TURN_SECRET:
        yield 4, "SPIZZICHINO_TURN_URLS needs SPIZZICHINO_TURN_SECRET, the TURN server's static-auth-secret"
    if settings.VOICE_RELAY_ONLY and not settings.TURN_URLS:
        yield 5, "SPIZZICHINO_RELAY_ONLY needs a relay: set SPIZZICHINO_TURN_URLS"
    for kind, urls in (("stun", settings.STUN_URLS), ("turn", settings.TURN_URLS)):
        if not all(url.startswith((f"{kind}:", f"{kind}s:")) for url in urls):
            yield 6, f"each of SPIZZICHINO_{kind.upper()}_URLS must start with {kind}: or {kind}s:"
    if settings.IS_HTTPS and not settings.PROXIES:
        yield 7, "an https SPIZZICHINO_URL needs a TLS proxy in front, so SPIZZICHINO_PROXIES cannot be 0"
    if settings.OWN_RELAY and not settings.SITE_URL:
        yield 8, "SPIZZICHINO_OWN_RELAY needs SPIZZICHINO_URL, whose name is also the relay's"
