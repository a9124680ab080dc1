"""Started by the client, with the listening socket as its standard input."""

import importlib
import os
import signal
import socket
import sys

from router.daemon.startup import load_engine


def _detach() -> None:
    """Leave the client's session. Signals have been blocked until now, and any that came were meant for the client."""
    os.setsid()
    for number in signal.sigpending():
        signal.signal(number, signal.signal(number, signal.SIG_IGN))
    signal.pthread_sigmask(signal.SIG_SETMASK, ())


if __name__ == "__main__":
    _detach()
    os.chdir("/")
    # A pipe that the first client inherited must not be held open, or its reader would wait for this process.
    os.closerange(3, os.sysconf("SC_OPEN_MAX"))
    listener = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    load_engine(with_model=True)
    from router.daemon.server import Server

    # Leaves the client's bytecode behind, which uv doesn't install, and PYTHONDONTWRITEBYTECODE would keep from it.
    for name in ("router.client", "router.core.child"):
        importlib.import_module(name)
    Server(listener, sys.argv[1]).serve()
