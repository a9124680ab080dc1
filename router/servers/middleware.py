"""What the SDK's client doesn't do by itself: accept slightly invalid answers, and call tools that run as tasks."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import anyio
from mcp import Client, MCPError, Method, types
from mcp.types.methods import validate_server_result
from pydantic import RootModel

from router.core.types import Json, list_in, mapping_in
from router.servers.calls import Call

LISTS = {
    "tools/list": "tools",
    "resources/list": "resources",
    "resources/templates/list": "resourceTemplates",
    "prompts/list": "prompts",
}
"""The key under which each method's items come."""
SHORTEST_POLL_SECONDS = 0.25
CANCEL_SECONDS = 2

_Answer = RootModel[Json]


def repaired(method: str, protocol: str, result: Json, log: Callable[[str], None]) -> Json:
    """The result without the mistakes of real servers, for which the SDK would refuse all of it."""
    if method == "tools/call" and result.get("content") is None and result.get("resultType") in (None, "complete"):
        return result | {"content": []}
    if (key := LISTS.get(method)) is None or not isinstance(result.get(key), list):
        return result

    def is_valid(item: Any) -> bool:
        try:
            validate_server_result(method, protocol, result | {key: [item]})
        except (ValueError, TypeError):
            return False
        return True

    items = []
    for item in result[key]:
        if valid := next(filter(is_valid, _repairs(mapping_in(item)) if key == "tools" else [item]), None):
            items.append(valid)
        else:
            log(f"left out an invalid entry of {method}: {str(item)[:200]}")
    return result | {key: items}


def _repairs(tool: Json) -> list[Json]:
    """Versions of a tool to try: with its schema fixed, and then also without its optional fields."""
    schema = {"type": "object"} | mapping_in(tool.get("inputSchema"))
    if "properties" in schema:  # PHP writes an empty object as `[]`
        schema["properties"] = {name: mapping_in(one) for name, one in mapping_in(schema["properties"]).items()}
    if "required" in schema:
        schema["required"] = list_in(schema["required"])
    whole = tool | {"inputSchema": schema}
    return [whole, {key: whole[key] for key in ("name", "description", "inputSchema") if key in whole}]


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
