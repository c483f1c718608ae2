from collections.abc import Callable


class Progress:
    """Prints a task's name, and then its progress in steps of 10%."""

    def __init__(self, say: Callable[[str], None], task: str) -> None:
        self.say = say
        self.tenths = 0
        say(f"{task}…")

    def __call__(self, done: int, total: int) -> None:
        if (tenths := done * 10 // max(total, 1)) > self.tenths:
            self.tenths = tenths
            self.say(f"  {tenths * 10}%")
