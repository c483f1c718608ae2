"""`make shapes` records the stored shapes, unless old data would be misread."""

import os
import sys

import django

ADVICE = """
Data that is already stored would be misread. Keep the old name and type, and give a new field a
default. A released field of a public class in `rules` cannot change at all. For any other, convert
the rows and the undo journals in a migration that lists these places in `converts`, and give the
archive an upgrade step. See "Changing what is stored" in docs/contributing.md."""


def accept():
    from tests.stored import shapes

    new = shapes.current()
    if faults := shapes.breakages(shapes.committed(), new):
        sys.exit("\n".join([*faults, ADVICE]))
    shapes.SNAPSHOT.write_text(str(new), "utf-8", newline="\n")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    accept()
