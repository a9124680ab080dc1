"""Finds the user's resident process, and starts it if there is none."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import socket
else:
    import _socket as socket

LONGEST_PATH = 100
BACKLOG = 512


def connect(*, may_start: bool) -> "socket.socket | None":
    """None where there is no resident process, and none may or can be started."""
    path = socket_path()
    folder = os.path.dirname(path)
    try:
        if (connection := _try(path)) or not may_start:
            return connection
        os.makedirs(os.path.dirname(folder), mode=0o700, exist_ok=True)
        os.makedirs(folder, mode=0o700, exist_ok=True)
        return _start(path) if _is_private(folder) else None
    except OSError:
        return None


def socket_path() -> str:
    """One for each home, installation and machine: a home folder may be shared by several."""
    env = os.environ
    if home := env.get("ROUTER_HOME"):
        state = os.path.join(os.path.abspath(os.path.expanduser(home)), "state")
    else:
        state = os.path.join(env.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state"), "router")
    config = "" if home else f"{env.get('XDG_CONFIG_HOME')} {env.get('HOME')}"
    identity = os.fsencode(f"{state} {config} {sys.prefix} {__file__} {os.uname().nodename}")
    name = f"{int.from_bytes(identity) % 281474976710597:x}.sock"  # a prime: importing hashlib takes too long
    path = f"{state}/run/{name}"
    return path if len(os.fsencode(path)) <= LONGEST_PATH else f"/tmp/router-{os.getuid()}/{name}"


def _is_private(folder: str) -> bool:
    status = os.lstat(folder)
    return status.st_uid == os.getuid() and not status.st_mode & 0o077


def _try(path: str) -> "socket.socket | None":
    connection = socket.socket(socket.AF_UNIX)
    try:
        # A request carries the environment, so it goes only to a socket that nobody else could have made.
        if _is_private(os.path.dirname(path)):
            connection.connect(path)
            return connection
    except (FileNotFoundError, ConnectionRefusedError):
        pass
    connection.close()
    return None


def _start(path: str) -> "socket.socket | None":
    """The socket listens before the process exists, so nobody has to poll for it."""
    import fcntl

    with open(f"{path}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if connection := _try(path):
            return connection
        if os.path.lexists(path):
            os.unlink(path)
        listener = socket.socket(socket.AF_UNIX)
        try:
            listener.bind(path)
            os.chmod(path, 0o600)
            listener.listen(BACKLOG)
            _spawn(path, listener.fileno())
            return _try(path)
        finally:
            listener.close()


def _spawn(path: str, listener: int) -> None:
    from router.daemon.startup import ENVIRONMENT

    env = {**os.environ, **ENVIRONMENT}
    if home := env.get("ROUTER_HOME"):
        env["ROUTER_HOME"] = os.path.abspath(os.path.expanduser(home))
    # Like -I, these keep the working folder and PYTHONPATH out. Unlike it, they allow `pip install --user`.
    os.posix_spawn(
        sys.executable,
        [sys.executable, "-E", "-P", "-m", "router.daemon", path],
        env,
        # Not every build of Python has `setsid` here, so the process leaves the terminal's session by itself.
        setsigmask=range(1, 32),
        file_actions=[
            (os.POSIX_SPAWN_DUP2, listener, 0),
            (os.POSIX_SPAWN_OPEN, 1, f"{path}.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600),
            (os.POSIX_SPAWN_DUP2, 1, 2),
        ],
    )
