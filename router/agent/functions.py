"""Function calling, the standard way to offer tools."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json

from router.core.chat import ToolAnswer, ToolProtocol, ToolRequest, ToolSpec
from router.core.errors import RouterError, closest
from router.core.types import Json, list_in, mapping_in
from router.planning.scope import Scope

NAME = "functions"
_NAMED_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions")
_INNER_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")


class Functions(ToolProtocol):
    def offer(self, messages: Sequence[Json], tools: Sequence[ToolSpec]) -> Json:
        functions = [
            {"name": one.name, "description": one.description, "parameters": _portable(one.schema)} for one in tools
        ]
        offered = {"tools": [{"type": "function", "function": one} for one in functions]} if tools else {}
        return {"messages": [_with_valid_calls(message) for message in messages], **offered}

    def requests(self, reply: Json) -> list[ToolRequest]:
        return [_request(call) for call in reply.get("tool_calls", ())]

    def answer(self, answers: Sequence[ToolAnswer]) -> list[Json]:
        return [{"role": "tool", "tool_call_id": one.request.id, "content": one.text} for one in answers]


def protocol_named(name: str, scope: Scope) -> ToolProtocol:
    registered = scope.services.tool_protocols
    if name in registered:
        return registered[name](scope)
    if name == NAME:
        return Functions()
    known = [NAME, *registered]
    raise RouterError(f"there is no `model.protocol` `{name}`", hint=closest(name, known) or f"use {', '.join(known)}")


def _request(call: Json) -> ToolRequest:
    name, text = call["function"]["name"], call["function"]["arguments"]
    try:
        arguments = from_json(text.strip() or "{}", allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        return ToolRequest(call["id"], name, {}, f"the arguments are not valid JSON: {error}")
    if not isinstance(arguments, dict | None):
        return ToolRequest(call["id"], name, {}, "the arguments must be one JSON object")
    return ToolRequest(call["id"], name, arguments or {})


def _with_valid_calls(message: Json) -> Json:
    """Servers parse the calls in a history, and refuse the whole of it over one that isn't JSON."""
    if not message.get("tool_calls"):
        return message
    calls = [
        call | {"function": call["function"] | {"arguments": json.dumps(_request(call).arguments, ensure_ascii=False)}}
        for call in message["tool_calls"]
    ]
    return message | {"tool_calls": calls}


def _portable(schema: Any) -> Any:
    """The schema with `items` in every array. OpenAI and Gemini refuse the whole request if one lacks it."""
    if isinstance(schema, list):
        return [_portable(one) for one in schema]
    if not isinstance(schema, dict):
        return schema
    fixed: Json = schema | {key: _portable(schema[key]) for key in _INNER_SCHEMAS if key in schema}
    for key in filter(schema.__contains__, _NAMED_SCHEMAS):
        fixed[key] = {name: _portable(one) for name, one in mapping_in(schema[key]).items()}
    if schema.get("type") == "array" or "array" in list_in(schema.get("type")):
        items = fixed.get("items")
        fixed["items"] = {"anyOf": items} if items and isinstance(items, list) else mapping_in(items)
    return fixed
