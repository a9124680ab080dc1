"""The entry point. It forwards the command line to the resident process, and lends that its terminal.

Every import here is paid for by every request, so it uses only what the interpreter has built in.
"""

import os
import sys

from router.client.address import connect
from router.client.session import Session
from router.core.device import Device, working_folder

# These would start a resident process only to be sent back, or to stop it.
NEED_NO_RESIDENT = ("daemon", "serve", "setup")
TAKE_A_VALUE = ("-C", "--as", "--session")
INTERRUPTED = 130


def main() -> None:
    argv = sys.argv[1:]
    try:
        _open_standard_streams()
        cwd = working_folder()
        status = _open_shell(argv) if _first_word(argv) is None else None
        if status is None:
            status = _forward(argv, cwd, Device())
        if status is None:
            sys.exit(_run_here(argv, cwd))
    except KeyboardInterrupt:
        status = INTERRUPTED
    os._exit(status)  # nothing is buffered, and tidying up the interpreter takes a millisecond


def _run_here(argv: list[str], cwd: str | None) -> int:
    from router.daemon import startup

    env = dict(os.environ)
    os.environ.update(startup.ENVIRONMENT)
    startup.load_engine(with_model=_first_word(argv) not in (None, *NEED_NO_RESIDENT))
    from router.cli.main import main as run

    status = run(argv, cwd, env)
    startup.before_exit()
    return status


def _open_shell(argv: list[str]) -> int | None:
    """The exit status, or None if the shell isn't what was asked for."""
    if not (os.isatty(0) and os.isatty(1)) or not {"--help", "-h", "--version"}.isdisjoint(argv):
        return None
    from router.client.shell import start

    return start(argv, _forward)


def _options(argv: list[str]) -> list[str]:
    return argv[: argv.index("--")] if "--" in argv else argv


def _first_word(argv: list[str]) -> str | None:
    options = _options(argv)
    words = [word for before, word in zip(["", *options], options, strict=False) if before not in TAKE_A_VALUE]
    return next((word for word in words if not word.startswith("-")), None)


def _forward(argv: list[str], cwd: str | None, device: Device) -> int | None:
    """The exit status, or None if nothing was begun and the work must be done here."""
    first = _first_word(argv)
    if "--no-daemon" in _options(argv) and first != "daemon":
        return None
    for _ in range(3):  # a process that is outdated or leaving turns the request away
        connection = connect(may_start=first not in NEED_NO_RESIDENT)
        if connection is None:
            return None
        session = Session(connection, device)
        status = session.run(argv, cwd)
        if session.was_accepted:
            return status
    return None


def _open_standard_streams() -> None:
    """If one was closed, the socket would take its number."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
