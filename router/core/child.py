"""One program in a process group of its own, so that a deadline or Ctrl-C ends all that it started.

The thin client loads this, and importing `subprocess` would double the client's time.
"""

import _thread
import errno
import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from collections.abc import Callable
    from typing import Any
else:
    import _signal as signal

GRACE_SECONDS = 2
_IN_FOLDER = 'cd -- "$0" && exec "$@"'
# Nothing is ever written to the pipe: it closes with its owner.
_WATCHER = 'trap "" HUP INT QUIT TERM TSTP TTIN TTOU; read _; kill -TERM "-$0" && sleep 1 && kill -KILL "-$0"'


class Child:
    def __init__(
        self,
        argv: list[str],
        cwd: str,
        env: dict[str, str],
        stdin: bytes | None,
        timeout: float | None,
        max_output: int,
        on_output: "Callable[[int, bytes], None] | None",
        keeps_terminal: bool = False,
    ) -> None:
        self._keeps_terminal = (keeps_terminal or on_output is None) and os.isatty(1)
        self._argv, self._cwd = argv, cwd
        self._env, self._stdin, self._timeout = env, stdin, timeout
        self._room, self._on_output = max_output, on_output
        self._pid = self._group = 0
        self._ending = "exited"
        self._running = _held_lock()
        self._tty: int | None = None

    def run(self) -> tuple[int, str]:
        lifeline = Lifeline()
        self._group = lifeline.group
        # In a pipeline the terminal may be a pager's, so there the program gets it only if it stops for it.
        if self._keeps_terminal:
            self._give_terminal()
        try:
            outputs = self._start()
        except OSError as error:
            self._take_terminal()
            lifeline.release()
            return error.errno or 0, "not_started"
        drain = self._pump(outputs) if outputs else None
        if self._timeout:
            _thread.start_new_thread(self._expire, (self._timeout,))
        if self._ending != "exited":  # interrupted while it started
            signal_group(self._group, signal.SIGKILL)
        try:
            status = self._wait()
        finally:
            self._running.release()
            self._take_terminal()
        if self._ending == "exited" and status in (-signal.SIGINT, 130):
            self._ending = "interrupted"
        if self._ending == "exited":
            lifeline.release()
        else:
            lifeline.cut()
        if drain:
            drain()
        return (128 - status if status < 0 else status), self._ending

    def end(self, ending: str) -> None:
        """Ask the group to stop, and make it stop if it doesn't."""
        again = self._ending != "exited"
        self._ending = self._ending if again else ending
        if self._pid and self._running.locked():
            polite = signal.SIGINT if ending == "interrupted" else signal.SIGTERM
            signal_group(self._group, signal.SIGKILL if again else polite)
            signal_group(self._group, signal.SIGCONT)
            _thread.start_new_thread(self._expire, (GRACE_SECONDS,))

    def _expire(self, seconds: float) -> None:
        if self._running.acquire(timeout=min(seconds, _thread.TIMEOUT_MAX)):
            self._running.release()
        else:
            self.end("timed_out")

    def _start(self) -> dict[int, int]:
        """Returns the pipes to read, each with the stream that it stands for."""
        pipes: dict[int, tuple[int, int]] = {}
        if self._on_output:
            pipes = {1: _pseudo_terminal()} if self._keeps_terminal else {1: os.pipe(), 2: os.pipe()}
        theirs = {stream: pipe[1] for stream, pipe in pipes.items()}
        if self._stdin is not None:
            theirs[0], feed = os.pipe()
            _thread.start_new_thread(_feed, (feed, self._stdin))
        actions: list[Any] = [(os.POSIX_SPAWN_DUP2, pipe, stream) for stream, pipe in theirs.items()]
        try:
            self._pid = self._spawn(actions)
        except OSError:
            for reading, _ in pipes.values():
                os.close(reading)
            raise
        finally:
            for pipe in theirs.values():
                os.close(pipe)
        return {pipe[0]: stream for stream, pipe in pipes.items()}

    def _spawn(self, actions: "list[Any]") -> int:
        def spawn(argv: list[str]) -> int:
            ignored_by_python = (signal.SIGPIPE, signal.SIGXFSZ)
            return os.posix_spawn(
                argv[0], argv, self._env, file_actions=actions, setpgroup=self._group, setsigdef=ignored_by_python
            )

        try:
            if _is_here(self._cwd):
                return spawn(self._argv)
        except OSError as error:
            if error.errno != errno.ENOEXEC:
                raise
        # Unlike posix_spawn, a shell can change folders, and run a script that has no `#!` line.
        return spawn(["/bin/sh", "-c", _IN_FOLDER, self._cwd, *self._argv])

    def _wait(self) -> int:
        while True:
            try:
                _, status = os.waitpid(self._pid, os.WUNTRACED)
            except KeyboardInterrupt:
                self.end("interrupted")
                continue
            if not os.WIFSTOPPED(status):
                return os.waitstatus_to_exitcode(status)
            stop = os.WSTOPSIG(status)
            if stop != signal.SIGSTOP and (stop == signal.SIGTSTP or not self._give_terminal()):
                # Ctrl-Z, or a background job that wants the terminal: stop too, so that the shell takes over.
                self._take_terminal()
                os.killpg(0, signal.SIGTSTP)
                time.sleep(0.2)  # the signal may go to another thread, and this one must not run ahead of it
                self._give_terminal()
                signal_group(self._group, signal.SIGCONT)

    def _give_terminal(self) -> bool:
        try:
            self._tty = os.open("/dev/tty", os.O_RDWR) if self._tty is None else self._tty
            if os.tcgetpgrp(self._tty) == os.getpgrp():
                os.tcsetpgrp(self._tty, self._group)
            signal_group(self._group, signal.SIGCONT)
            return os.tcgetpgrp(self._tty) == self._group
        except OSError:
            return False

    def _take_terminal(self) -> None:
        if self._tty is None:
            return
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
        try:
            if os.tcgetpgrp(self._tty) == self._group:
                os.tcsetpgrp(self._tty, os.getpgrp())
        except OSError:  # the terminal was closed
            pass
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            os.close(self._tty)
            self._tty = None

    def _pump(self, outputs: dict[int, int]) -> "Callable[[], None]":
        """Pass output on from a thread. The returned function waits for what is left, and not for background jobs."""
        import select

        woken, wake = os.pipe()
        done = _held_lock()
        poller = select.poll()
        for pipe in (*outputs, woken):
            poller.register(pipe, select.POLLIN)

        def pump() -> None:
            try:
                while self._room >= 0 and (ready := [pipe for pipe, _ in poller.poll() if pipe != woken]):
                    for pipe in ready:
                        if data := os.read(pipe, 1 << 16):
                            self._pass_on(outputs[pipe], data)
                        else:
                            poller.unregister(pipe)
            except OSError:  # a pseudo-terminal has ended, or nobody is reading and the program gets SIGPIPE
                pass
            finally:
                for pipe in (*outputs, woken):
                    os.close(pipe)
                done.release()

        def drain() -> None:
            os.close(wake)
            done.acquire()

        _thread.start_new_thread(pump, ())
        return drain

    def _pass_on(self, stream: int, data: bytes) -> None:
        if self._on_output:
            self._on_output(stream, data[: max(self._room, 0)])
        self._room -= len(data)
        if self._room < 0:
            self.end("overflowed")


def _pseudo_terminal() -> tuple[int, int]:
    """Like a pipe, but of the size of the user's terminal. It passes bytes on as they are."""
    import termios
    import tty

    reading, writing = os.openpty()
    tty.setraw(writing)
    termios.tcsetwinsize(writing, termios.tcgetwinsize(1))
    return reading, writing


def _is_here(folder: str) -> bool:
    try:
        return folder == os.getcwd()
    except FileNotFoundError:
        return False


def _held_lock() -> _thread.LockType:
    lock = _thread.allocate_lock()
    lock.acquire()
    return lock


def _feed(pipe: int, data: bytes) -> None:
    try:
        with open(pipe, "wb") as file:
            file.write(data)
    except BrokenPipeError:
        pass


class Lifeline:
    """A small shell that kills a process group if this process dies, even by `kill -9`."""

    def __init__(self, group: int = 0) -> None:
        """Without a `group`, the shell leads a new one, so that a child is watched from its very start."""
        reading, writing = os.pipe()
        self._pipes = [writing]
        self._watcher = os.posix_spawn(
            "/bin/sh",
            ["sh", "-c", _WATCHER, str(group)],
            {"PATH": os.defpath},
            setpgroup=0,
            setsigmask=range(1, 32),
            file_actions=[
                (os.POSIX_SPAWN_DUP2, reading, 0),
                (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                (os.POSIX_SPAWN_DUP2, 1, 2),
            ],
        )
        os.close(reading)
        self.group = group or self._watcher

    def cut(self) -> None:
        """End the group now."""
        if self._pipes:
            signal_group(self.group, signal.SIGKILL)
        self.release()

    def release(self) -> None:
        """Let the group live."""
        while self._pipes:
            pipe = self._pipes.pop()
            os.kill(self._watcher, signal.SIGKILL)
            os.waitpid(self._watcher, 0)
            os.close(pipe)


def signal_group(group: int, number: int) -> None:
    try:  # noqa: SIM105 - `contextlib` is too slow to import here
        os.killpg(group, number)
    except (ProcessLookupError, PermissionError):
        pass
