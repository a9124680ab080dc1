"""Ends a process group when its owner dies, even by `kill -9`."""

import os

# Nothing is ever written to the pipe: it closes with its owner.
_WATCHER = 'trap "" HUP INT QUIT TERM TSTP TTIN TTOU; read _; kill -TERM "-$0" && sleep 1 && kill -KILL "-$0"'
_SIGKILL = 9  # importing `signal` would cost the client milliseconds


class Lifeline:
    def __init__(self, group: int = 0) -> None:
        """Without a `group`, it founds one, so that what joins it is never unwatched."""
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
            signal_group(self.group, _SIGKILL)
        self.release()

    def release(self) -> None:
        """Let the group live."""
        while self._pipes:
            pipe = self._pipes.pop()
            os.kill(self._watcher, _SIGKILL)
            os.waitpid(self._watcher, 0)
            os.close(pipe)


def signal_group(group: int, number: int) -> None:
    try:  # noqa: SIM105 - `contextlib` is too slow to import here
        os.killpg(group, number)
    except (ProcessLookupError, PermissionError):
        pass
