"""The three ways in which input can be wrong."""


class RuleError(ValueError):
    """Input that is refused. The message names the place and the cause; `rule` is an entry's id."""

    def __init__(self, message: str, *, rule: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule


class Unreadable(RuleError):
    """The input cannot be read."""


class Illegal(RuleError):
    """The input is understood, and breaks a rule."""


class Ambiguous(RuleError):
    """The input could mean two things."""
