"""How a call can fail. What matters most is whether the server may have acted on it."""

from router.core.errors import ExitCode, RouterError


class NotStarted(RouterError):
    """The call provably never reached the server, so another route may run in its place."""

    def __init__(self, message: str, *, hint: str | None = None) -> None:
        super().__init__(message, hint=hint, exit_code=ExitCode.REFUSED)


class Stale(NotStarted):
    """The connection was dead before the call was made. A new one may work."""


class Lost(RouterError):
    """The call was sent and no answer came. It may have completed."""

    code = ExitCode.FAILED

    def __init__(self, message: str, *, hint: str | None = None) -> None:
        super().__init__(message, hint=hint, exit_code=self.code)


class TimedOut(Lost):
    code = ExitCode.TIMEOUT


class Cancelled(Lost):
    code = ExitCode.INTERRUPTED
