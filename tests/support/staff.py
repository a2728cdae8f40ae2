"""Staff accounts on a running server, and a visitor who signs in with one."""

import secrets

from django.contrib import auth
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.sessions.backends.db import SessionStore
from django.test import override_settings
from websockets.sync.client import connect

from tests.support.client import Seat, Visitor
from tests.support.server import PATIENCE

PASSWORD = "a long test password"
TABLES = "/admin/rooms/listing/"


def add_user(server, *permissions, superuser=False):
    """Returns the new staff member's name."""
    name = f"staff-{secrets.token_hex(4)}"
    server.sql(
        "INSERT INTO auth_user (username, password, is_superuser, is_staff, is_active, date_joined, first_name,"
        " last_name, email) VALUES (?, ?, ?, 1, 1, '2026-01-01', '', '', '')",
        name,
        PBKDF2PasswordHasher().encode(PASSWORD, secrets.token_hex(16), iterations=1),
        superuser,
    )
    for permission in permissions:
        server.sql(
            "INSERT INTO auth_user_user_permissions (user_id, permission_id) SELECT auth_user.id, auth_permission.id"
            " FROM auth_user, auth_permission WHERE username = ? AND codename = ?",
            name,
            permission,
        )
    return name


def number_of(server, code):
    return server.sql("SELECT id FROM rooms_listing WHERE code = ?", code)[0][0]


class Staff(Visitor):
    def log_in(self, name, password=PASSWORD):
        return self.post("/admin/login/", username=name, password=password, next="/admin/")

    def watch(self, number, **options):
        address = f"{self.url.replace('http', 'ws', 1)}{TABLES}{number}/socket"
        options = {"origin": self.url, "proxy": None, "max_queue": None, "open_timeout": PATIENCE} | options
        return Seat(connect(address, additional_headers=self._cookie_header(), **options).__enter__())


def signed_in(server, *permissions, superuser=False):
    """With a session written straight into the server's database, since hashing a password takes half a second."""
    staff = Staff(server.url)
    staff.name = add_user(server, *permissions, superuser=superuser)
    [(user_id, password)] = server.sql("SELECT id, password FROM auth_user WHERE username = ?", staff.name)
    with override_settings(SECRET_KEY=(server.data_dir / "secret-key").read_text()):
        session = {
            auth.SESSION_KEY: str(user_id),
            auth.BACKEND_SESSION_KEY: "django.contrib.auth.backends.ModelBackend",
            auth.HASH_SESSION_KEY: auth.get_user_model()(password=password).get_session_auth_hash(),
        }
        staff.cookies["sessionid"] = key = secrets.token_hex(16)
        server.sql(
            "INSERT INTO django_session VALUES (?, ?, datetime('now', '1 day'))", key, SessionStore().encode(session)
        )
    return staff
