"""What a server says outside the protocol, kept in a file of bounded size and without its secrets."""

import os
import re
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from router.core.home import Home
from router.core.secrets import Secrets, evident
from router.servers.config import Server

MAX_BYTES = 1_000_000
RECENT_LINES = 30
ERROR_LINE = re.compile(r"^(?!\s).*(?:error|exception|fatal|panic)", re.IGNORECASE)


def log_path(home: Home, name: str) -> Path:
    return home.state / "logs" / f"mcp-{quote(name, safe='')}.log"


def read_log(home: Home, name: str) -> list[str]:
    files = (path for path in (log_path(home, name).with_suffix(".log.1"), log_path(home, name)) if path.exists())
    return [line for path in files for line in path.read_text(errors="replace").splitlines()]


class ServerLog:
    def __init__(self, home: Home, server: Server) -> None:
        self._path = log_path(home, server.name)
        self.secrets = Secrets(server.credentials)
        """Each call adds its own, since a server may repeat what it was sent."""
        self._latest: deque[str] = deque(maxlen=RECENT_LINES)

    @property
    def last_error(self) -> str:
        """The last line that names an error, or else the last line. Node prints a stack trace after its error."""
        lines = list(self._latest)
        return next(filter(ERROR_LINE.search, reversed(lines)), lines[-1] if lines else "").strip()[:200]

    def output(self, text: str) -> None:
        """Whole lines that the server wrote."""
        text = self._cleaned(text)
        self._latest.extend(filter(str.strip, text.rsplit("\n", RECENT_LINES + 1)[-RECENT_LINES:]))
        self._append(text)

    def event(self, message: str) -> None:
        self._append(f"[router {time.strftime('%Y-%m-%d %H:%M:%S')}] {self._cleaned(message)}\n")

    def _cleaned(self, text: str) -> str:
        return str(Secrets(evident(text)).redact(self.secrets.redact(text)))

    def _append(self, text: str) -> None:
        with suppress(OSError):  # a server works without its log, as in a read-only home
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(self._path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(text.encode(errors="replace"))
                if file.tell() > MAX_BYTES:
                    self._path.replace(self._path.with_suffix(".log.1"))
