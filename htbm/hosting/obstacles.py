class Obstacle(Exception):
    """A problem that whoever hosts the site must fix. `htbm` prints it without a traceback."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(f"{problem}. {remedy}.")


def first_line(error: object) -> str:
    """The first line of an error message, trimmed to be quoted inside a sentence."""
    return " ".join(str(error).strip().partition("\n")[0].split()).rstrip(".")
