class Obstacle(Exception):
    """Something that only the host can put right. The `htbm` command prints it and stops."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(f"{problem}. {remedy}.")


def first_line(error: object) -> str:
    """Another program's complaint, fit to go inside a sentence."""
    return " ".join(str(error).strip().partition("\n")[0].split()).rstrip(".")
