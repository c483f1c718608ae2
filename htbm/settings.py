"""Django's settings. A host sets only the environment variables in docs/hosting.md."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from htbm.hosting import environment
from htbm.hosting.environment import env

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside the package; a checkout, beside it.
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_dir()

DEBUG = env.bool("HTBM_DEBUG", False)
SECRET_KEY = env.str("HTBM_SECRET_KEY", "") or environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The public address

SITE_URL = environment.origin("HTBM_URL")
LAN_URL = environment.origin("HTBM_LAN_URL")  # Replaces localhost in invitation links.
TRUSTED_PROXIES = environment.trusted_proxies()
WEBHOOK_NETWORKS = environment.networks("HTBM_WEBHOOK_NETWORKS")
ALLOWED_HOSTS = [split_domain_port(urlsplit(SITE_URL).netloc)[0] or "*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
if SITE_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind other sites of the host's domain.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # On plain HTTP it only logs a browser warning.

# The application

INSTALLED_APPS = [
    "htbm",
    "sessions",
    "casebook",
    "characters",
    "campaigns",
    "dice",
    "axes",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "htbm.hosting.health.HealthMiddleware",
    "htbm.hosting.address.AddressMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "htbm.hosting.address.SlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.views.errors.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "htbm.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
            ],
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "dice.templatetags.dice",
                "campaigns.templatetags.controls",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSET_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"}}
USE_I18N = False
TIME_ZONE = "UTC"  # Browsers show times in their own zone.

# Signing in

WHO_SIGNS_UP = environment.choice("HTBM_SIGN_UP", "guests", "nobody", "anyone")
WHO_RUNS_CAMPAIGNS = environment.choice("HTBM_GMS", "chosen", "anyone")
AUTH_USER_MODEL = "campaigns.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "campaigns.sign_ins.UserBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "campaigns.sign_ins"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # A guest has no password; browsers allow no longer.
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
# A whole table shares one address, so one person's typos must not lock out the rest.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "campaigns.views.accounts.attempted_username"
AXES_LOCKOUT_TEMPLATE = "campaigns/accounts/locked.html"
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
CSRF_FAILURE_VIEW = "htbm.hosting.address.csrf_failure"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaigns.api.access.TokenAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_THROTTLE_CLASSES": ["campaigns.api.access.CallerThrottle"],
    "DEFAULT_THROTTLE_RATES": {"anon": "600/min", "token": "6000/min"},
    "DEFAULT_SCHEMA_CLASS": "campaigns.api.endpoint_schema.EndpointSchema",
    "EXCEPTION_HANDLER": "campaigns.api.errors.answer_error",
    "NUM_PROXIES": 0,  # The server has already taken the client's address from trusted proxies.
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "HTBM",
    "DESCRIPTION": "Characters, sessions and dice for Here There Be Monsters campaigns.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "APPEND_COMPONENTS": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    "POSTPROCESSING_HOOKS": [
        "campaigns.api.schema.add_shapes",
        "htbm.archive.api.admit_older_archives",
        "htbm.api_examples.add_examples",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "/static/favicon.svg",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "docExpansion": "none", "filter": True},
}
CORS_ALLOWED_ORIGINS = env.list("HTBM_CORS_ORIGINS", default=[])
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "last-event-id"]
CORS_URLS_REGEX = r"^/api/"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"no_codes": {"()": "htbm.hosting.logs.HideCodes"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["no_codes"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "axes": {"level": "ERROR"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
