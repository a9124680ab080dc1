"""The SDK's transport interface over a process that is already running."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import anyio
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCMessage, jsonrpc_message_adapter

from router.servers.log import ServerLog
from router.servers.process import ServerProcess


@asynccontextmanager
async def stdio_transport(process: ServerProcess, log: ServerLog, on_end: Callable[[], None]) -> AsyncIterator[Any]:
    inbox, incoming = anyio.create_memory_object_stream[SessionMessage](16)
    outgoing, outbox = anyio.create_memory_object_stream[SessionMessage](16)

    async def read() -> None:
        with inbox:
            async for line in process.lines():
                if message := _parse(line, log):
                    await inbox.send(SessionMessage(message))
        on_end()

    async def write() -> None:
        async for item in outbox:
            process.write(item.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")

    with incoming, outgoing, outbox:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(read)
            tasks.start_soon(write)
            try:
                yield incoming, outgoing
            finally:
                tasks.cancel_scope.cancel()


def _parse(line: bytes, log: ServerLog) -> JSONRPCMessage | None:
    """Whatever isn't a message goes to the log, even where it stands before one on the same line."""
    text = line.decode(errors="replace")
    for start in dict.fromkeys((0, max(0, text.find('{"')), max(0, text.find('{"jsonrpc"')))):
        try:
            # Python's parser, since pydantic's refuses the lone surrogates that a cut string leaves behind.
            message = jsonrpc_message_adapter.validate_python(json.loads(text[start:]), by_name=False)
        except (ValueError, RecursionError):
            continue
        if start:
            log.output(text[:start] + "\n")
        return message
    log.output(text)
    return None
