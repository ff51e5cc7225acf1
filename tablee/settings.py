"""docs/hosting.md lists the environment variables that are read here."""

from pathlib import Path
from urllib.parse import urlsplit

import environ
import platformdirs
from django.http.request import split_domain_port

from tablee.datafolder import secret_key
from tablee.environment import (
    backups_kept,
    database,
    mailer,
    proxies,
    public_origin,
    rate_factor,
    read_url,
    redis_url,
    shared_key,
    uploads,
)

env = environ.Env()

# templates/, static/ and locale/ lie inside this package in a wheel, beside it in a checkout.
_package = Path(__file__).resolve().parent
BASE_DIR = _package if (_package / "templates").is_dir() else _package.parent

_folder = env.str("TABLEE_DATA_DIR", "") or platformdirs.user_data_dir("tablee", appauthor=False)
DATA_DIR = Path(_folder).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

BACKUP_DIR = Path(env.str("TABLEE_BACKUP_DIR", "") or DATA_DIR / "backups").expanduser().resolve()
DAILY_BACKUPS = backups_kept(env.str("TABLEE_DAILY_BACKUPS", ""))

SECRET_KEY = shared_key(env.str("TABLEE_SECRET_KEY", "")) or secret_key(DATA_DIR)
DEBUG = env.bool("TABLEE_DEBUG", False)
OPEN_SIGN_UP = env.bool("TABLEE_OPEN_SIGN_UP", False)
RATE_LIMITS = rate_factor(env.str("TABLEE_RATE_LIMITS", ""))
STORAGE_PER_ACCOUNT_MB = env.int("TABLEE_STORAGE_PER_ACCOUNT_MB", 2000)

# Where other devices reach the site, without a final slash; empty if only this computer does.
PUBLIC_URL = public_origin(env.str("TABLEE_PUBLIC_URL", ""))
ALLOWED_HOSTS = ["127.0.0.1", "localhost", *map(str.strip, env.list("TABLEE_HOSTS", default=[]))]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
TRUSTED_PROXIES = proxies(env.list("TABLEE_TRUSTED_PROXIES", default=[]))
if PUBLIC_URL.startswith("https"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    # tablee.asgi says which requests count as secure.
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Cookies ignore ports, so Django's usual names would collide with another app's on this host.
SESSION_COOKIE_NAME = "tablee_session"
CSRF_COOKIE_NAME = "tablee_csrf"
LANGUAGE_COOKIE_NAME = "tablee_language"
MESSAGE_STORAGE = "tablee.messages.Storage"

INSTALLED_APPS = [
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "django_htmx",
    "tablee",
    "rules",
    "pages",
    "accounts",
    "campaign",
    "sheets",
    "play",
    "play.calls",
    "play.clock",
    "play.fights",
    "play.houserules",
    "play.imports",
    "play.journal",
    "play.live",
    "play.printing",
    "play.reference",
    "play.transfer",
]

MIDDLEWARE = [
    "tablee.logs.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tablee.compression.CompressPagesMiddleware",
    "tablee.policy.content_security_policy",
    "pages.hygiene.StorableTextMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.SignInRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "pages.guard.LimitsMiddleware",
    "play.view_as.ViewAsMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "tablee.urls"
WSGI_APPLICATION = "tablee.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "crispy_forms.templatetags.crispy_forms_filters",
                "pages.templatetags.page",
                "play.finder.tags",
            ],
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = ["forms"]
CRISPY_TEMPLATE_PACK = "forms"

DATABASES = {"default": database(env.str("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = redis_url(env.str("REDIS_URL", ""))
_in_memory = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {
        "BACKEND": "tablee.cache.SharedCache" if REDIS_URL else _in_memory,
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "tablee",
        # Limits are counted here, and Django's 300 entries would forget most of them.
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

from accounts.settings import *  # noqa: E402, F403

EMAIL_CONFIGURED = bool(env.str("EMAIL_URL", ""))
if EMAIL_CONFIGURED:
    MAILERS = {"default": read_url("EMAIL_URL", lambda name: mailer(env.email_url(name)))}
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", "") or "tablee@localhost"

LANGUAGE_CODE = "en"
LANGUAGES = [("fr", "Français"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
# tablee.apps compiles locale/ into this folder.
LOCALE_PATHS = [DATA_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_ROOT = DATA_DIR / "static"
# WhiteNoise warns when it is missing.
STATIC_ROOT.mkdir(exist_ok=True)
MEDIA_ROOT = DATA_DIR / "uploads"
STORAGES = {
    "default": uploads(env),
    "staticfiles": {"BACKEND": "tablee.staticfiles.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "tablee.logs.WithoutTokens",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # A missing page or a mistyped password is no news to whoever runs the server.
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
        "tablee.requests": {
            "level": "INFO" if env.bool("TABLEE_LOG_REQUESTS", False) else "WARNING"
        },
    },
}
