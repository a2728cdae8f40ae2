"""The one settings file. docs/running.md lists what the environment can set."""

import hashlib
import os
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from spizzichino_site import environment as env

SITE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package. A checkout has them beside it.
ASSETS_DIR = SITE_DIR if (SITE_DIR / "templates").is_dir() else SITE_DIR.parent
DATA_DIR = Path(os.path.expanduser(env.text("SPIZZICHINO_DATA_DIR")) or platformdirs.user_data_dir("spizzichino"))  # noqa: PTH111
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR.absolute() / "compiled"))

DEBUG = False
SECRET_KEY = env.text("SPIZZICHINO_SECRET_KEY") or env.secret_key(DATA_DIR)

# Where the site is. Without SITE_URL it answers to any name, as a home network needs.
SITE_URL = env.site_url("SPIZZICHINO_URL")
IS_HTTPS = SITE_URL.startswith("https:")
PROXIES = env.number("SPIZZICHINO_PROXIES", int(IS_HTTPS))
ALLOWED_HOSTS = [urlsplit(SITE_URL).netloc.rsplit(":", bool(urlsplit(SITE_URL).port))[0]] if SITE_URL else ["*"]
ALLOWED_HOSTS += ["localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []

# Storage.
DATABASES = {"default": env.database("DATABASE_URL", DATA_DIR / "spizzichino.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SHARES_TABLES = DATABASES["default"]["ENGINE"].endswith("postgresql")
REDIS_URL = env.redis_url("REDIS_URL")
CHANNEL_LAYERS = {
    # The pub/sub layer, because channels-redis's other one drops bursts and closes idle sockets.
    "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [REDIS_URL]}}
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

SITE_NAME = env.text("SPIZZICHINO_SITE_NAME") or "Spizzichino"
SITE_CONTACT = env.text("SPIZZICHINO_CONTACT")
QUEUE_IS_ON = env.switch("SPIZZICHINO_QUEUE", True)
TURN_SECONDS = env.number("SPIZZICHINO_TURN_SECONDS", 45, least=1)

# The computer.
_cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# All but the first run only under a backlog. Four take about 700 MB.
COMPUTER_WORKERS = env.number("SPIZZICHINO_WORKERS", min(_cores, 4), least=1)
COMPUTER_BEAT_SECONDS = env.number("SPIZZICHINO_BEAT_MS", 800) / 1000
COMPUTER_WARMS_UP = env.switch("SPIZZICHINO_WARM_UP", True)

# Voice. The site's own relay is the one that deploy/turnserver.sh starts, which works out the same secret.
STUN_URLS = env.words("SPIZZICHINO_STUN_URLS")
TURN_URLS = env.words("SPIZZICHINO_TURN_URLS")
TURN_SECRET = env.text("SPIZZICHINO_TURN_SECRET")
OWN_RELAY = env.switch("SPIZZICHINO_OWN_RELAY", False)
if OWN_RELAY:
    _relay = f"{ALLOWED_HOSTS[0]}:3478"
    STUN_URLS = STUN_URLS or [f"stun:{_relay}"]
    TURN_URLS = TURN_URLS or [f"turn:{_relay}", f"turn:{_relay}?transport=tcp"]
    TURN_SECRET = TURN_SECRET or hashlib.sha256(f"turn:{SECRET_KEY}".encode()).hexdigest()
VOICE_RELAY_ONLY = env.switch("SPIZZICHINO_RELAY_ONLY", False)

# Limits. Those for an address fit a club of 100 behind one router.
TABLES_PER_HOUR = env.number("SPIZZICHINO_TABLES_PER_HOUR", 2400, least=1)
WRONG_CODES_PER_HOUR = env.number("SPIZZICHINO_WRONG_CODES_PER_HOUR", 120, least=1)
ADVICE_PER_HOUR = env.number("SPIZZICHINO_ADVICE_PER_HOUR", 100_000, least=1)
REVIEWS_PER_HOUR = env.number("SPIZZICHINO_REVIEWS_PER_HOUR", 2400, least=1)
MESSAGES_PER_SECOND = env.number("SPIZZICHINO_MESSAGES_PER_SECOND", 50, least=1)
DATA_UPLOAD_MAX_MEMORY_SIZE = 11_000_000  # so that any record that `replay` takes gets a page, not a bare 413
DATA_UPLOAD_MAX_NUMBER_FILES = 2

METRICS_TOKEN = env.text("SPIZZICHINO_METRICS_TOKEN")

INSTALLED_APPS = [
    "spizzichino_site",
    "spizzichino_site.pages",
    "rooms",
    "bot",
    "game",
    "axes",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "spizzichino_site.pages.language.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "spizzichino_site.middleware.readable_form",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "spizzichino_site.middleware.retry_after",
    "axes.middleware.AxesMiddleware",
    "spizzichino_site.middleware.in_one_thread",
]
ROOT_URLCONF = "spizzichino_site.urls"
ASGI_APPLICATION = "spizzichino_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("it", "Italiano")]
LOCALE_PATHS = [SITE_DIR / "locale"]
TIME_ZONE = "UTC"

# Security.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **{f"{kind}-src": ["'self'"] for kind in ("script", "style", "connect", "manifest", "media", "font")},
        "img-src": ["'self'", "blob:"],  # the table cuts each card's image out of its deck's sprite
        "default-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
SECURE_REFERRER_POLICY = "same-origin"  # a room's link is its invitation
CSRF_COOKIE_AGE = None
CSRF_FAILURE_VIEW = "spizzichino_site.refusals.csrf_failure"
SESSION_COOKIE_AGE = 12 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = IS_HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = IS_HTTPS
SECURE_HSTS_SECONDS = env.number("SPIZZICHINO_HSTS_SECONDS", 30 * 24 * 60 * 60) if IS_HTTPS else 0

# Staff logins. Players have no accounts.
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"} for name in ("MinimumLength", "CommonPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # hours
AXES_RESET_ON_SUCCESS = True
AXES_VERBOSE = False
AXES_CLIENT_IP_CALLABLE = "rooms.admin.logins.throttled_address"
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": "spizzichino_site.logs.DiscreetFormatter", "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "filters": {"faults": {"()": "spizzichino_site.logs.FaultsOnly"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["faults"]},
        "django.security": {"level": "CRITICAL"},  # a visitor's bad request is answered, and is no fault of ours
        "channels_redis": {"level": "CRITICAL"},  # the relay says once that Redis is away, not once a second
    },
}

ENVIRONMENT_PROBLEMS = env.problems
