"""Repairs the slips of real servers, for which the SDK would refuse a whole answer."""

from collections.abc import Callable
from typing import Any

from mcp.types.methods import validate_server_result

from router.core.types import Json, list_in, mapping_in

LISTS = {
    "tools/list": "tools",
    "resources/list": "resources",
    "resources/templates/list": "resourceTemplates",
    "prompts/list": "prompts",
}
"""The key under which each method's items come."""


def mended(method: str, protocol: str, result: Json, note: Callable[[str], None]) -> Json:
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
        if valid := next(filter(is_valid, _readings(mapping_in(item)) if key == "tools" else [item]), None):
            items.append(valid)
        else:
            note(f"left out an invalid entry of {method}: {str(item)[:200]}")
    return result | {key: items}


def _readings(tool: Json) -> list[Json]:
    """The tool, and then only what a call needs of it."""
    schema = {"type": "object"} | mapping_in(tool.get("inputSchema"))
    if "properties" in schema:  # PHP writes an empty object as `[]`
        schema["properties"] = {name: mapping_in(one) for name, one in mapping_in(schema["properties"]).items()}
    if "required" in schema:
        schema["required"] = list_in(schema["required"])
    whole = tool | {"inputSchema": schema}
    return [whole, {key: whole[key] for key in ("name", "description", "inputSchema") if key in whole}]
