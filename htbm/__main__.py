"""The `htbm` command, which is also `manage.py`."""

import os
import signal
import sys

from django.core.management import execute_from_command_line

from htbm.hosting.obstacles import Obstacle


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "htbm.settings")
    # Redirected on Windows, output is in a legacy encoding that lacks QR blocks and many names.
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        execute_from_command_line(["htbm", *sys.argv[1:]])
    except Obstacle as obstacle:
        sys.exit(str(obstacle))
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()
