"""A transport for the SDK, over a process that is already running.

The SDK's own starts the process only once the SDK has loaded, and keeps several copies of a large message in memory.
"""

import asyncio
import hashlib
import json
import os
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCMessage, jsonrpc_message_adapter

from router.core.spool import PIECE, Spool
from router.servers.log import ServerLog
from router.servers.process import ServerProcess

LONG_BYTES = 4 << 20
LONG_TEXT = "router/longText"
"""The key under which a tool's result carries its text to the session, as a `Spool`."""

# JSON up to the opening quote of a string that is still arriving.
_WHOLE_VALUES = re.compile(r'(?:[^"]++|"(?:[^"\\]++|\\.)*+")*+')
# The inside of a string, up to its closing quote or to an escape whose second half may still be arriving.
_WHOLE_CHARACTERS = re.compile(r'(?:[^"\\]++|\\[^u]|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}(?=.{6}|.*"))*+')


@asynccontextmanager
async def stdio_transport(process: ServerProcess, log: ServerLog, on_end: Callable[[], None]) -> AsyncIterator[Any]:
    inbox, incoming = anyio.create_memory_object_stream[SessionMessage](16)
    outgoing, outbox = anyio.create_memory_object_stream[SessionMessage](16)

    async def read() -> None:
        with inbox:
            async for line in process.lines():
                message = await asyncio.to_thread(_parse_long_text, line) if len(line) > LONG_BYTES else None
                if message := message or _parse(str(line), log):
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


def _parse(text: str, log: ServerLog) -> JSONRPCMessage | None:
    """Whatever isn't a message goes to the log, even where it stands before one on the same line."""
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


def _parse_long_text(line: Spool) -> JSONRPCMessage | None:
    """The message, if it is a tool's result with one long text and no other content. The text stays on disk."""
    marker = os.urandom(16).hex()
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        outline, (text, *others) = _take_long_strings(line, marker)
        message = json.loads(outline)
        result = message["result"]
        [part] = result["content"]
        # SDKs repeat a plain answer as {"result": text}.
        if len(others) == 1 and list(result["structuredContent"].values()) == [marker] and _equal(text, others[0]):
            del result["structuredContent"], others[0]
        if (part["type"], part["text"]) == ("text", marker) and not others:
            result |= {"content": [], LONG_TEXT: text}
            return jsonrpc_message_adapter.validate_python(message, by_name=False)
    return None


def _take_long_strings(line: Spool, marker: str) -> tuple[str, list[Spool]]:
    """The JSON with `marker` in place of each long string, and those strings, decoded."""
    outline, strings, rest, is_inside = list[str](), list[Spool](), "", False
    for text in line.texts():
        rest += text
        while True:
            if is_inside:
                whole, rest = _split(_WHOLE_CHARACTERS, rest)
                strings[-1].write(json.loads(f'"{whole}"').encode(errors="replace"))
                if not rest.startswith('"'):
                    break
                rest, is_inside = rest[1:], False
            whole, rest = _split(_WHOLE_VALUES, rest)
            outline.append(whole)
            if len(rest) < PIECE:
                break
            outline.append(f'"{marker}"')
            strings.append(Spool())
            rest, is_inside = rest[1:], True
    return "".join([*outline, rest]), strings


def _split(start: re.Pattern[str], text: str) -> tuple[str, str]:
    end = found.end() if (found := start.match(text)) else 0
    return text[:end], text[end:]


def _equal(one: Spool, other: Spool) -> bool:
    digests = hashlib.sha256(), hashlib.sha256()
    for digest, spool in zip(digests, (one, other), strict=True):
        for piece in spool.pieces():
            digest.update(piece)
    return digests[0].digest() == digests[1].digest()
