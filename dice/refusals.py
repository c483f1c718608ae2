"""The errors that users see. They are defined in `dice` because every other app may import it."""


class Refusal(Exception):
    """The request breaks a rule of the game, or does not fit the current state of play.

    `code` is a stable identifier for programs. `message` is a sentence for the user. `overridable`
    is true if a GM may repeat the request with an override.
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
    """The input itself is wrong, whatever the state of play."""

    def __init__(self, message: str, *, field: str | None = None, code: str = "invalid") -> None:
        super().__init__(code, message, field=field)


class Forbidden(Refusal):
    """The caller may see the object, but may not perform this action on it."""

    def __init__(self, message: str) -> None:
        super().__init__("forbidden", message)


class Unknown(Refusal):
    """The object does not exist, or its existence is a secret from the caller."""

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
