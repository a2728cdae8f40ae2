"""Reading settings from the environment. A bad value is noted for the system checks and never raises.

That way `replay`, `engine` and `arena`, which use none of them, work whatever the environment holds.
"""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

problems: list[str] = []


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def number(name: str, default: int, least: int = 0) -> int:
    given = text(name)
    if given.isdecimal() and int(given) >= least:
        return int(given)
    if given:
        problems.append(f"{name} must be a whole number, {least} or more, not {given!r}")
    return default


def switch(name: str, default: bool) -> bool:
    given = text(name).lower()
    if given not in ("", "on", "off"):
        problems.append(f"{name} must be on or off, not {given!r}")
    return given == "on" if given else default


def site_url(name: str) -> str:
    given = text(name).rstrip("/").lower()
    try:
        parts = urlsplit(given)
        if not given or (parts.scheme in ("http", "https") and parts.hostname and not parts.path and parts.port != 0):
            return given
    except ValueError:
        pass
    problems.append(f"{name} must be like https://cards.example.org, with no path, not {given!r}")
    return ""


def redis_url(name: str) -> str:
    given = text(name)
    if given and not given.startswith(("redis://", "rediss://", "unix://")):
        problems.append(f"{name} must start with redis://, rediss:// or unix://")
        return ""
    return given


def database(name: str, default_file: Path) -> dict[str, Any]:
    given = text(name)
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": default_file}
    if given:
        try:
            if not given.startswith(("postgres://", "postgresql://", "sqlite://")):
                raise ValueError
            config = environ.Env.db_url_config(given)
        except (ValueError, ImproperlyConfigured):
            problems.append(f"{name} must be like postgres://user:password@host:5432/name or sqlite:////path/to/file")
    if config["ENGINE"].endswith("sqlite3"):
        # Without IMMEDIATE a transaction that reads first fails at once, instead of waiting, when another is writing.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
        defaults: dict[str, object] = {"transaction_mode": "IMMEDIATE", "timeout": 2, "init_command": pragmas}
    else:
        defaults = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
        defaults["application_name"] = "spizzichino"  # how `restore` knows that a server is running
    return config | {"OPTIONS": defaults | config.get("OPTIONS", {})}


def secret_key(data_dir: Path) -> str:
    """The key kept in the data folder, made on first use. If the folder cannot be used, `serve` says so."""
    path = data_dir / "secret-key"
    try:
        if not path.exists():
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                try:
                    os.link(draft.name, path)  # fails if another process has just made one, and theirs stands
                except FileExistsError:
                    pass
                except OSError:  # a file system without links
                    path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip() or secrets.token_urlsafe(48)
    except OSError:
        return secrets.token_urlsafe(48)
