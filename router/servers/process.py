"""A stdio server's process. It needs no SDK, so the server starts up while the SDK is being imported."""

import asyncio
import signal
import subprocess
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import IO

from router.core.child import Lifeline, signal_group
from router.core.spool import Spool
from router.servers.config import Server
from router.servers.errors import NotStarted
from router.servers.log import ServerLog

CHUNK_BYTES = 1 << 18
MAX_MESSAGE_BYTES = 1 << 28
GRACE_SECONDS = 0.5


class ServerProcess:
    def __init__(self, server: Server, log: ServerLog) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                [server.program or server.argv[0], *server.argv[1:]],
                cwd=server.cwd,
                env=server.environment,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise NotStarted(server.redact(f"server `{server.name}` could not be started: {error}")) from None
        self._lifeline = Lifeline(self._process.pid)
        self._log = log
        self._pipes: list[asyncio.BaseTransport] = []
        log.event(f"started process {self.pid}")

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def exit_code(self) -> int | None:
        return self._process.poll()

    async def attach(self) -> None:
        self._stdin, _ = await asyncio.get_running_loop().connect_write_pipe(asyncio.Protocol, self._process.stdin)
        self._stdout = await self._reader(self._process.stdout)
        self._logging = asyncio.create_task(self._keep_log(await self._reader(self._process.stderr)))

    def write(self, line: bytes) -> None:
        if not self._stdin.is_closing():
            self._stdin.write(line)

    async def lines(self) -> AsyncIterator[Spool]:
        """Its standard output. A line past the limit ends that."""
        line = Spool()
        with suppress(OSError):
            while len(line) <= MAX_MESSAGE_BYTES and (chunk := await self._read_line_part()):
                line.write(chunk)
                if chunk.endswith(b"\n") or self._stdout.at_eof():
                    yield line
                    line = Spool()

    async def _read_line_part(self) -> bytes:
        try:
            return await self._stdout.readuntil()
        except asyncio.LimitOverrunError as error:
            return await self._stdout.read(error.consumed)
        except asyncio.IncompleteReadError as error:
            return error.partial

    async def stop(self) -> None:
        """End its input, give it a moment to leave, then end whatever remains of its process group."""
        self._stdin.close()
        await asyncio.wait([self._logging], timeout=GRACE_SECONDS)
        await asyncio.to_thread(self._end)
        self._logging.cancel()
        for pipe in self._pipes:
            pipe.close()

    def _end(self) -> None:
        signal_group(self.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_SECONDS)
        self._lifeline.cut()
        self._log.event(f"process {self.pid} ended with status {self._process.wait()}")

    async def _reader(self, pipe: IO[bytes] | None) -> asyncio.StreamReader:
        reader = asyncio.StreamReader(CHUNK_BYTES)
        loop = asyncio.get_running_loop()
        transport, _ = await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), pipe)
        self._pipes.append(transport)
        return reader

    async def _keep_log(self, stderr: asyncio.StreamReader) -> None:
        rest = b""
        while chunk := await stderr.read(CHUNK_BYTES):
            rest += chunk
            # Whole lines, so that no secret is cut in two before it can be recognised.
            if end := rest.rfind(b"\n") + 1 or (len(rest) if len(rest) > CHUNK_BYTES else 0):
                self._log.output(rest[:end].decode(errors="replace"))
                rest = rest[end:]
        if rest:
            self._log.output(rest.decode(errors="replace") + "\n")
