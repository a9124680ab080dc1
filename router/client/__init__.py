"""The entry point. It forwards the command line to the resident process, and lends that its terminal.

Every import here is paid for by every request, so it uses only what the interpreter has built in.
"""

import os
import sys

from router.client.address import connect
from router.client.session import Session

# These would start a resident process only to be sent back, or to stop it.
NEED_NO_RESIDENT = ("daemon", "serve", "setup")
INTERRUPTED = 130


def main() -> None:
    argv = sys.argv[1:]
    try:
        _open_standard_streams()
        cwd = _working_folder()
        status = _forward(argv, cwd)
        if status is None:
            from router.cli import local

            sys.exit(local.main(argv, cwd))
    except KeyboardInterrupt:
        status = INTERRUPTED
    os._exit(status)  # nothing is buffered, and tidying up the interpreter takes a millisecond


def _forward(argv: list[str], cwd: str | None) -> int | None:
    """The exit status, or None if nothing was begun and the work must be done here."""
    options = argv[: argv.index("--")] if "--" in argv else argv
    words = [word for before, word in zip(["", *options], options, strict=False) if before not in ("-C", "--as")]
    first = next((word for word in words if not word.startswith("-")), None)
    if "--no-daemon" in options and first != "daemon":
        return None
    for _ in range(3):  # a process that is outdated or leaving turns the request away
        connection = connect(may_start=first not in NEED_NO_RESIDENT)
        if connection is None:
            return None
        session = Session(connection)
        status = session.run(argv, cwd)
        if session.was_accepted:
            return status
    return None


def _working_folder() -> str | None:
    try:
        return os.getcwd()
    except FileNotFoundError:
        return None


def _open_standard_streams() -> None:
    """If one was closed, the socket would take its number."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
