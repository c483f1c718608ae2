from django.core.management import call_command

# Files of installed packages that no page loads. Compressing them would slow start-up.
UNUSED = ["*.map", "redoc", "htmax*", "*-2.js", "*-2.min.js", "*es-bundle*"]


def collect_static() -> None:
    """Gather and compress the static files, so that a host never has to."""
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
