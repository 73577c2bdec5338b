"""Django's settings. `startup.prepare` fills in the environment that they read."""

import os
import re
from datetime import timedelta
from urllib.parse import urlsplit

from vataga.gamefile.limits import FILE_BYTES
from vataga.site import store
from vataga.web.addresses import is_loopback
from vataga.words.language import DEFAULT_LANGUAGE

VATAGA_HOST = os.environ.get("VATAGA_HOST", "127.0.0.1")
VATAGA_PUBLIC_URL = os.environ.get("VATAGA_PUBLIC_URL", "").rstrip("/")
VATAGA_PROXY = os.environ.get("VATAGA_PROXY", "127.0.0.1")  # Believed about a visitor's address.

VATAGA_DATA = store.folder()
VATAGA_BACKUPS = os.environ.get("VATAGA_BACKUPS", "")

SECRET_KEY = os.environ.get("VATAGA_SECRET_KEY", "")  # Or else the one in the database.
DATABASES = {"default": store.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "vataga.site.urls"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "ninja",
    "vataga.accounts",
    "vataga.tables",
    "vataga.channels",
    "vataga.archives",
    "vataga.web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "vataga.web.middleware.private_pages",
    "vataga.web.middleware.chosen_language",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "vataga.web.middleware.own_zone_and_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "vataga.web.limits.Limits",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "django.templatetags.static", "vataga.web.filters"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # Served from the package itself, so there is nothing to collect.

LANGUAGE_CODE = DEFAULT_LANGUAGE
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LANGUAGE_COOKIE_NAME = "vataga_language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "UTC"

AUTH_USER_MODEL = "accounts.Person"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL, LOGIN_REDIRECT_URL, LOGOUT_REDIRECT_URL = "login", "home", "home"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # So that nobody can lock a rival out.
AXES_USERNAME_FORM_FIELD = "username"
AXES_USERNAME_CALLABLE = "vataga.accounts.people.key_tried"
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

# Cookies ignore ports, so Django's usual names would clash with other programs on this computer.
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "vataga_session", "vataga_csrf"
SESSION_COOKIE_AGE = 365 * 24 * 3600  # A campaign lasts that long, and phones forget passwords.
CSRF_FAILURE_VIEW = "vataga.web.views.errors.stale_form"

if VATAGA_PUBLIC_URL:
    ALLOWED_HOSTS = [
        re.sub(r":\d+$", "", urlsplit(VATAGA_PUBLIC_URL).netloc),
        "localhost",
        "127.0.0.1",
        "[::1]",
    ]
    CSRF_TRUSTED_ORIGINS = [VATAGA_PUBLIC_URL]
    if VATAGA_PUBLIC_URL.startswith("https:"):
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
        SECURE_HSTS_SECONDS = 180 * 24 * 3600
        # These two would bind the owner's other sites under the same domain, for years.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
elif is_loopback(VATAGA_HOST):
    ALLOWED_HOSTS = [VATAGA_HOST, "localhost", "127.0.0.1", "[::1]"]
else:
    ALLOWED_HOSTS = ["*"]  # A laptop's address on the home network changes.

CACHES = {  # For the counts of `web.limits`.
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * FILE_BYTES  # The reader of game files refuses first, in better words.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"outages": {"()": "vataga.web.outages.InOneLine"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["outages"]}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # A visitor's bad request is no fault of the site's.
    },
}
