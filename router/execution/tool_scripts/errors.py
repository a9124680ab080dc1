"""The ways in which a tool script can fail. Programs rely on these codes."""

from typing import Literal

from router.core.errors import ExitCode, RouterError

Code = Literal[
    "invalid_arguments",
    "invalid_schema",
    "dependencies_failed",
    "sandbox_unavailable",
    "load_failed",
    "validation_failed",
    "init_failed",
    "execution_failed",
    "cleanup_failed",
    "invalid_result",
    "timeout",
    "memory_limit",
    "output_limit",
    "crashed",
]
_EXIT_CODES = {
    "invalid_arguments": ExitCode.USAGE,
    "invalid_schema": ExitCode.USAGE,
    "validation_failed": ExitCode.USAGE,
    "dependencies_failed": ExitCode.REFUSED,
    "sandbox_unavailable": ExitCode.REFUSED,
    "timeout": ExitCode.TIMEOUT,
}


def failure(code: Code, message: str, hint: str | None = None) -> RouterError:
    exit_code = _EXIT_CODES.get(code, ExitCode.FAILED)
    return RouterError(f"{message} [{code}]", hint=hint, exit_code=exit_code, error_code=code)
