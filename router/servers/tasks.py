"""Calls a tool that only runs as a task, and waits for it as for any other."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import anyio
from mcp import Client, MCPError, Method, types
from pydantic import RootModel

from router.core.types import Json, mapping_in
from router.servers.calls import Call

SHORTEST_POLL_SECONDS = 0.25
CANCEL_SECONDS = 2

_Answer = RootModel[Json]


async def call_as_task(client: Client, call: Call, message: Any, send: Callable[[Any], Awaitable[Json]]) -> Json:
    """`message` is the `tools/call`. The task is cancelled when the call is."""
    answer = await send(replace(message, params={**message.params, "task": {}}))
    if not (name := mapping_in(answer.get("task")).get("taskId")):
        return answer

    async def ask(method: str) -> Json:
        kind = types.GetTaskRequestParams
        return (await client.request(Method(method, kind, _Answer), kind(task_id=name))).root

    async def show_status(task: Json) -> None:
        with suppress(MCPError, ValueError, TypeError):
            while True:
                if status := task.get("statusMessage"):
                    await call.report(0, None, str(status))
                await anyio.sleep(max(task.get("pollInterval", 1000) / 1000, SHORTEST_POLL_SECONDS))
                task = await ask("tasks/get")

    status = asyncio.create_task(show_status(answer["task"]))
    try:
        return await ask("tasks/result")  # answered once the task has ended
    except asyncio.CancelledError:
        with anyio.move_on_after(CANCEL_SECONDS, shield=True), suppress(MCPError):
            await ask("tasks/cancel")
        raise
    finally:
        status.cancel()
