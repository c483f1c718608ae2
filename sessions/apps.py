from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "sessions"
    label = "play"  # The default label belongs to django.contrib.sessions.
