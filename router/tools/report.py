"""How a script tells the router what it found or changed: entries in the file that ROUTER_REPORT names.

An entry is a verb and its values, each ended by NUL: `printf 'found\\0%s\\0' "$path" >> "$ROUTER_REPORT"`.
"""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

VARIABLE = "ROUTER_REPORT"
VALUE_COUNTS = {"found": 1, "change": 1, "watch": 1, "created": 1, "moved": 2, "lost": 1, "refuse": 2, "fail": 2}

Entry = tuple[str, ...]
"""A verb, then its values."""


def report(verb: str, *values: str | os.PathLike[str]) -> None:
    """Does nothing where nobody listens."""
    if (descriptor := _descriptor()) is not None:
        with suppress(OSError):
            os.write(descriptor, b"".join(os.fsencode(field) + b"\0" for field in (verb, *values)))


@contextmanager
def uninterrupted() -> Iterator[None]:
    """For a quick change and its report: were Ctrl-C to come between them, undo wouldn't know of the change."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def entries(content: bytes) -> Iterator[Entry]:
    """Up to the first that is cut short or isn't known."""
    fields, at = os.fsdecode(content).split("\0")[:-1], 0
    while at < len(fields) and fields[at] in VALUE_COUNTS and (end := at + 1 + VALUE_COUNTS[fields[at]]) <= len(fields):
        yield tuple(fields[at:end])
        at = end


@cache
def _descriptor() -> int | None:
    try:
        return os.open(os.environ[VARIABLE], os.O_WRONLY | os.O_APPEND)
    except (KeyError, OSError):
        return None
