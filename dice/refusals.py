"""The ways in which any layer says no. They live here because every layer may import `dice`."""


class Refusal(Exception):
    """A rule of the game, or the state of the table, stands in the way.

    `code` is stable, for programs. `message` is a sentence for the person who tapped.
    `overridable` marks a refusal that a GM may set aside.
    """

    def __init__(
        self, code: str, message: str, *, field: str | None = None, overridable: bool = False
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field
        self.overridable = overridable


class Invalid(Refusal):
    """The input would be wrong at any table."""

    def __init__(self, message: str, *, field: str | None = None, code: str = "invalid") -> None:
        super().__init__(code, message, field=field)


class Forbidden(Refusal):
    """The caller may see the thing, but not do this to it."""

    def __init__(self, message: str) -> None:
        super().__init__("forbidden", message)


class Unknown(Refusal):
    """There is no such thing, or the caller may not know that there is."""

    def __init__(self, noun: str, *, field: str | None = None) -> None:
        super().__init__("not_found", f"There is no such {noun}.", field=field)


class TooLarge(Refusal):
    """The input is past a stated limit of size."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__("too_large", message, field=field)


class TooFast(Refusal):
    """The caller is past a stated limit of rate."""

    def __init__(self, seconds: int) -> None:
        super().__init__("too_many_requests", f"Too many requests. Try again in {seconds} s.")
        self.seconds = seconds
