"""Listing and stopping processes, by name or by port."""

import os
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from signal import Signals
from typing import Any, NamedTuple

import psutil

from router.tools import output
from router.tools.program import Failure, run

SAMPLE_SECONDS = 0.15
SHOWN_ON_TERMINAL = 20
STOP_SECONDS = 5


class Listener(NamedTuple):
    port: int
    protocol: str
    address: str
    pid: int
    """0 for another user's process, which only root may identify."""


def list_(*, name: str | None = None, sort: str = "cpu", count: int | None = None, user: str | None = None) -> None:
    # The first reading of a process's CPU time only starts the measurement.
    chosen = list(psutil.process_iter(["name", "cmdline", "username", "cpu_percent"]))
    chosen = [process for process in chosen if user in (None, process.info["username"])]
    if name is not None:
        # The request's own processes have the name among their arguments.
        own = _own_pids()
        chosen = [one for one in chosen if _is_called(one, name) or (one.pid not in own and _mentions(one, name))]
    chosen = [process for process in chosen if process.pid != os.getpid()]
    time.sleep(SAMPLE_SECONDS)
    readings = []
    for process in chosen:
        with suppress(psutil.NoSuchProcess):
            facts = process.as_dict(["cpu_percent", "memory_info", "username"])
            memory = facts["memory_info"].rss if facts["memory_info"] else 0
            readings.append((facts["cpu_percent"] or 0, memory, process.pid, facts["username"], _command(process)))
    if not readings:
        output.note(f"no process{f' of {user}' if user else ''} is {f'called {name}' if name else 'running'}")
        return
    readings.sort(key=lambda reading: reading[1::-1] if sort == "memory" else reading[:2], reverse=True)
    shown = readings[: count or (SHOWN_ON_TERMINAL if output.on_terminal() and name is None else None)]
    rows = [(pid, owner or "", f"{cpu:.0f}%", output.size(memory), line) for cpu, memory, pid, owner, line in shown]
    output.table(("PID", "User", "CPU", "Memory", "Command"), rows, right={"PID", "CPU", "Memory"}, fit=True)
    if len(shown) < len(readings) and count is None:
        output.note(f"the busiest {len(shown)} of {len(readings)}; a pipe gets them all")


def ports(*, port: int | None = None) -> None:
    if not (listeners := _listeners(port)):
        output.note(f"nothing listens on {f'port {port}' if port else 'any port'}")
        return
    commands = {process.pid: _command(process) for process in psutil.process_iter(["name", "cmdline"]) if process.pid}
    rows = [(*one[:3], one.pid or "", commands.get(one.pid, "(another user's)")) for one in listeners]
    output.table(("Port", "Protocol", "Address", "PID", "Command"), rows, right={"Port", "PID"}, fit=True)


def free_port(*, port: int, signal: str = "TERM") -> None:
    if not (pids := {listener.pid for listener in _listeners(port)}):
        raise Failure(f"nothing listens on port {port}")
    if 0 in pids:
        raise Failure(f"another user's process listens on port {port}", "only that user, or root, can stop it")
    if not (processes := [process for process in _others() if process.pid in pids]):
        raise Failure(f"the process on port {port} is one that this command runs in")
    _send(processes, signal)


def stop(name: str, *, signal: str = "TERM", dry_run: bool = False) -> None:
    """Only a whole name or an id matches: `node` doesn't stop `nodemon`, or `vim node.txt`."""
    yours = (
        process for process in _others("uids") if process.info["uids"] and process.info["uids"].real == os.getuid()
    )
    processes = [process for process in yours if _is_called(process, name) and not _is_routers(process)]
    if not processes:
        raise Failure(f"no process of yours is called {name}", f"`router processes named {name}` lists similar ones")
    if dry_run:
        output.table(("PID", "Command"), [(one.pid, _command(one)) for one in processes], right={"PID"}, fit=True)
    else:
        _send(processes, signal)


def _own_pids() -> set[int]:
    """This process and those that it runs in, such as the shell and the terminal."""
    return {os.getpid(), *(parent.pid for parent in psutil.Process().parents())}


def _others(*facts: str) -> Iterator[psutil.Process]:
    own = _own_pids()
    return (process for process in psutil.process_iter(["name", "cmdline", *facts]) if process.pid not in own)


def _is_routers(process: psutil.Process) -> bool:
    """The resident process and its servers, which "stop python" doesn't mean."""
    return bool((process.info["cmdline"] or [])[:2] == [sys.executable, "-EP"])


def _command(process: psutil.Process) -> str:
    return " ".join(process.info["cmdline"] or ()).strip() or process.info["name"] or ""


def _mentions(process: psutil.Process, name: str) -> bool:
    return name.casefold() in f"{process.info['name']} {_command(process)}".casefold()


def _is_called(process: psutil.Process, name: str) -> bool:
    program = os.path.basename((process.info["cmdline"] or [""])[0])
    return name.casefold() in {str(process.pid), (process.info["name"] or "").casefold(), program.casefold()}


def _listeners(port: int | None) -> list[Listener]:
    found = {
        Listener(one.laddr.port, "tcp" if one.type == socket.SOCK_STREAM else "udp", one.laddr.ip, pid)
        for pid, one in _sockets()
        if one.laddr and (one.status == psutil.CONN_LISTEN or (one.type == socket.SOCK_DGRAM and not one.raddr))
    }
    identified = {listener[:3] for listener in found if listener.pid}
    return sorted(one for one in found if port in (None, one.port) and (one.pid or one[:3] not in identified))


def _sockets() -> Iterator[tuple[int, Any]]:
    """Asked of each process, since workers share one socket, and macOS shows the whole table only to root."""
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            yield from ((process.pid, one) for one in process.net_connections())
    with suppress(psutil.AccessDenied):
        yield from ((0, one) for one in psutil.net_connections())


def _send(processes: list[psutil.Process], signal: str) -> None:
    if (number := Signals.__members__.get(f"SIG{signal}")) is None:
        raise Failure(f"there is no signal {signal}", "`kill -l` lists them")
    for process in processes:
        try:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)
        except psutil.AccessDenied:
            raise Failure(f"you may not stop process {process.pid}", "only its user, or root, can") from None
    if signal in ("TERM", "KILL"):
        _await_ends(processes)
    else:
        for process in processes:
            output.line(f"sent {signal} to {process.info['name']} ({process.pid})")


def _await_ends(processes: list[psutil.Process]) -> None:
    deadline = time.monotonic() + STOP_SECONDS
    while (alive := list(filter(_is_alive, processes))) and time.monotonic() < deadline:
        time.sleep(0.02)
    for process in processes:
        if process not in alive:
            output.line(f"stopped {process.info['name']} ({process.pid})")
    if alive:
        pids = " ".join(str(process.pid) for process in alive)
        raise Failure(f"still running after {STOP_SECONDS} s: {pids}", f"`kill -9 {pids}` gives no time to save")


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


if __name__ == "__main__":
    run(list_, ports, free_port, stop)
