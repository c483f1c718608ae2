"""`startproject`'s apps and middleware, with debug off."""

import environ

SECRET_KEY = "It guards one made-up user on loopback."
ALLOWED_HOSTS = ["127.0.0.1"]
ROOT_URLCONF = "benchmarks.rig.floor_site.urls"
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
DATABASES = {"default": environ.Env().db()}
if "postgresql" in DATABASES["default"]["ENGINE"]:
    # Keep connections, as HTBM does. Reconnecting would raise the floor and flatter HTBM.
    DATABASES["default"]["OPTIONS"] = {"pool": True}
