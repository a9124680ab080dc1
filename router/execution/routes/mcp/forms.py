"""Puts a server's questions to the user."""

from dataclasses import dataclass
from typing import Any

from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import parameters_from_schema
from router.core.context import Context
from router.core.errors import RouterError
from router.core.templates import as_text
from router.core.terminal import Terminal
from router.core.types import Json, as_list
from router.intent.parameters import convert


@dataclass
class Forms:
    server: str
    terminal: Terminal
    context: Context
    unanswered: str | None = None
    """The latest question that was declined, or could not be asked."""

    def answer(self, question: Json) -> Json:
        reply = self._reply(question) if self.terminal.screen.can_ask else {"action": "cancel"}
        if reply["action"] != "accept":
            self.unanswered = question["message"]
        return reply

    def _reply(self, question: Json) -> Json:
        terminal = self.terminal
        terminal.progress("", 1, 1)
        heading = (
            f"{terminal.paint(f'{self.server} asks:', 'bold')} {terminal.quote(question['message'], lines=True)}\n"
        )
        fields = parameters_from_schema(question.get("requestedSchema"))
        if not fields:
            ask = f"Open {terminal.paint(question['url'], 'cyan')} yourself. Done?" if "url" in question else "Agree?"
            if terminal.confirm(heading + ask, default=False) == "no":
                return {"action": "decline"}
            return {"action": "accept"} | ({} if "url" in question else {"content": {}})
        content = {}
        for name, field in fields.items():
            try:
                content[name], heading = self._value(heading, name, field), ""
            except EOFError:
                return {"action": "decline"}
        return {"action": "accept", "content": {name: value for name, value in content.items() if value is not None}}

    def _value(self, heading: str, name: str, field: Parameter) -> Any:
        """Enter takes the default, or leaves an optional field out. The end of input declines the whole form."""
        terminal, schema = self.terminal, field.json_schema or {}
        default, is_required = schema.get("default"), field.required or field.default is not None
        titles = {value: names[0] if names else value for value, names in field.choices.items()}
        options = ", ".join(titles.values()) or ("yes or no" if field.type == "boolean" else "")
        notes = "; ".join(filter(None, [field.description, options, "" if is_required else "optional"]))
        prompt = f"  {terminal.paint(schema.get('title', name))}{terminal.paint(f' ({notes})' * bool(notes), 'dim')}"
        shown = ", ".join(titles.get(as_text(one), as_text(one)) for one in as_list(default))
        prompt += ": " if default is None else f" [{terminal.paint(shown)}]: "
        while (typed := terminal.ask(heading + prompt, secret=field.secret)) is not None:
            heading = ""
            if typed.strip():
                try:
                    return convert(name, field, typed if field.secret else typed.strip(), self.context)
                except RouterError as error:
                    terminal.report(error)
            elif default is not None or not is_required:
                return default
        raise EOFError
