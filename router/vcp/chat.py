"""`model.protocol: vcp`: tools for a model without function calling."""

import copy
import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from router.catalog.documents import read_text
from router.core.chat import ToolAnswer, ToolProtocol, ToolRequest, ToolSpec, without_secrets
from router.core.errors import RouterError
from router.core.templates import PLACEHOLDER, Variables, standard_variable
from router.core.types import Json
from router.planning.scope import Scope
from router.vcp import modules, protocol
from router.vcp.plugin import Plugin, plugins_in
from router.vcp.protocol import CALLER_KEYS
from router.vcp.results import failure, reported
from router.vcp.variables import LATE_RESULT, variable

ORDER_FILE = "preprocessor_order.json"
_HOW_TO_CALL = f"""\
# Tools

To call a tool, write a block like this, and end your reply. The results come in the next message.

{protocol.format_tool_request("NAME", {"parameter": "value"})}

Write a list or an object as JSON. Put a value that holds these markers between \
{protocol.OPEN_ESCAPE} and {protocol.CLOSE_ESCAPE}."""


class TextProtocol(ToolProtocol):
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._plugins = {plugin.name: plugin for plugin in plugins_in(scope.catalog)}
        self._properties: dict[str, Json] = {}
        self._fire_and_forget: set[str] = set()
        """The ids of `archery` calls, whose results the model gets only if they fail."""

    def offer(self, messages: Sequence[Json], tools: Sequence[ToolSpec]) -> Json:
        self._properties = {tool.name: tool.schema.get("properties", {}) for tool in tools}
        system = PLACEHOLDER.sub(self._filled, messages[0]["content"])
        sections = [system, *([_HOW_TO_CALL] if tools else []), *map(self._described, tools)]
        offered = [messages[0] | {"content": "\n\n".join(sections)}, *messages[1:]]
        offered = [self._with_late_results(message) for message in offered]
        for plugin in self._preprocessors():
            offered = self._preprocessed(plugin, without_secrets(offered, self._scope.secrets))
        return {"messages": offered}

    def requests(self, reply: Json) -> list[ToolRequest]:
        requests = []
        for name, args, archery in protocol.parse_tool_requests(reply["content"]):
            # A plugin's manual calls it by its bare name.
            plugin = None if name in self._properties else self._plugins.get(name)
            known = self._properties.get(name, {})
            takes_any = plugin or self._plugins_called(name)
            arguments = {
                key: _typed(value, known.get(key, {}))
                for key, value in args.items()
                if takes_any or key in known or key not in CALLER_KEYS
            }
            requests.append(ToolRequest(os.urandom(5).hex(), plugin.id if plugin else name, arguments))
            self._fire_and_forget.update([requests[-1].id] if archery else [])
        return requests

    def answer(self, answers: Sequence[ToolAnswer]) -> list[Json]:
        results = [
            protocol.format_tool_result(one.request.name, one.text, error=one.text if one.is_error else None)
            for one in answers
            if one.is_error or one.request.id not in self._fire_and_forget
        ]
        return [{"role": "user", "content": "\n\n".join([protocol.PAYLOAD, *(results or ["Done."])])}]

    def visible_text(self, text: str, *, is_whole: bool) -> str:
        shown, position = "", 0
        for start, end in protocol.blocks(text):
            shown += text[position:start]
            if end is None:
                return shown + text[start:] if is_whole else shown
            position = end
        rest = text[position:]
        begun = (size for size in range(len(protocol.START), 0, -1) if rest.endswith(protocol.START[:size]))
        return shown + rest[: len(rest) - (0 if is_whole else next(begun, 0))]

    def _filled(self, placeholder: re.Match[str]) -> str:
        """Only VCP's variables, the date and the time: a project's guidance must not read the environment this way."""
        scope = self._scope

        def provider(name: str, _: object) -> str | None:
            return standard_variable(name, scope.context) if name in ("Date", "Time") else variable(name, scope)

        try:
            return Variables(scope.context, {}, [provider]).text(placeholder[0], keep_unknown=True)
        except RouterError as error:
            scope.terminal.warn(error.message)
            return placeholder[0]

    def _with_late_results(self, message: Json) -> Json:
        """An asynchronous plugin's first answer holds the variable, and the model reads the result in its place."""
        if not isinstance(text := message.get("content"), str) or LATE_RESULT not in text:
            return message
        text = PLACEHOLDER.sub(
            lambda found: self._filled(found) if found[1].startswith(LATE_RESULT) else found[0], text
        )
        return message | {"content": text}

    def _described(self, tool: ToolSpec) -> str:
        required, lines = tool.schema.get("required", ()), [f"## {tool.name}", tool.description]
        for name, schema in self._properties[tool.name].items():
            lines.append(f"- {name}{' (required)' * (name in required)}: {json.dumps(schema, ensure_ascii=False)}")
        return "\n".join([*lines, *(one.manual() for one in self._plugins_called(tool.name))])

    def _plugins_called(self, tool: str) -> list[Plugin]:
        return [one for one in self._plugins.values() if tool in (one.id, one.id.replace(".", "_"))]

    def _preprocessors(self) -> list[Plugin]:
        path, order = self._scope.services.home.config / "plugins" / ORDER_FILE, []
        try:
            order = list(json.loads(read_text(path))) if path.exists() else []
        except (ValueError, TypeError):
            raise RouterError(f"{path} is not a JSON list of plugins' names") from None
        found = [
            plugin
            for plugin in self._plugins.values()
            if plugin.kind in ("messagePreprocessor", "hybridservice") and plugin.is_usable(self._scope)
        ]
        return sorted(found, key=lambda one: (order.index(one.name) if one.name in order else len(order), one.name))

    def _preprocessed(self, plugin: Plugin, messages: list[Json]) -> list[Json]:
        scope = self._scope
        try:
            with reported(plugin, scope):
                changed = modules.invoke(plugin, scope, "process_messages", copy.deepcopy(messages))
                if changed is not None and not _are_messages(changed):
                    raise failure(f"`{plugin.name}` must return a list of messages")
        except RouterError as error:
            scope.terminal.warn(f"{error.message}; the messages go as they were")
            return messages
        return messages if changed is None else list(changed)


def _are_messages(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, dict) and "role" in one for one in value)


def _typed(value: str, schema: Json) -> Any:
    if schema.get("type") in ("integer", "number", "boolean", "array", "object"):
        with suppress(ValueError, RecursionError):
            return json.loads(value, parse_constant=str)
    return value
