"""Lists or reads a server's resources and prompts, for sentences and for `router mcp` alike."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from router.catalog.definitions import Capability
from router.catalog.parameters import Parameter
from router.catalog.resources import KIND, Request, prompt_parameters, template_parameters
from router.core.errors import ExitCode, RouterError, Unavailable, closest
from router.core.templates import as_text
from router.core.terminal import Terminal, print_table
from router.core.text import call_line, first_line
from router.core.types import Json
from router.execution.results import Outcome
from router.execution.routes.mcp.files import Files
from router.execution.routes.mcp.forms import Forms
from router.execution.routes.mcp.output import part_as_text
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope
from router.servers.config import Server
from router.servers.errors import NotStarted

_METHODS = {"resources": "resources/list", "read": "resources/read", "prompts": "prompts/list", "prompt": "prompts/get"}


@dataclass(frozen=True)
class ResourceRoute(Runnable):
    kind = "resource"
    server: Server
    action: str
    target: str
    arguments: Json

    def details(self) -> Json:
        asked: Json = {"read": {"uri": self.target}, "prompt": {"prompt": self.target, "arguments": self.arguments}}
        return {"server": self.server.name, "method": _METHODS[self.action], **asked.get(self.action, {})}

    def describe(self) -> str:
        return call_line(f"router mcp {self.action} {self.server.name} {self.target}".strip(), self.arguments)

    def run(self, run: Run) -> Outcome:
        scope = run.step.call.scope
        reader, files = ServerReader(scope, self.server, run.terminal), Files.of(scope, self.server.name)
        try:
            if self.action == "resources":
                reader.print_resources(answer := reader.resources())
            elif self.action == "prompts":
                reader.print_prompts(answer := reader.prompts())
            elif self.action == "read":
                reader.print_contents(reader.read(self.target), files)
                return Outcome(files=tuple(files.saved))
            else:
                reader.print_messages(answer := reader.prompt(self.target, self.arguments), files)
        except NotStarted as error:
            raise Unavailable(error.message, hint=error.hint) from None
        return Outcome(data=answer, files=tuple(files.saved))


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if request := capability.provided.get(KIND):
        yield Offer(f"server `{request.server}`", Rank.HIGH_TOOL, _prepare)


def _prepare(call: Call) -> ResourceRoute:
    request: Request = call.capability.provided[KIND]
    server = call.scope.server(request.server)
    server.check()
    values = {name: value for name, value in call.variables.values.items() if value is not None}
    if request.action != "read":
        return ResourceRoute(server, request.action, request.target, values)
    if not request.target:
        return ResourceRoute(server, "read", values["uri"], {})
    return ResourceRoute(server, "read", request.target if call.missing else filled_uri(request.target, values), {})


@dataclass(frozen=True)
class ServerReader:
    """Each method returns the server's answer in wire format."""

    scope: Scope
    server: Server
    terminal: Terminal

    def ask(self, method: str, name: str = "", arguments: Json | None = None) -> Json:
        result = self.scope.services.pool.call(
            replace(self.server, secrets=frozenset(self.scope.secrets)),
            name or method,
            arguments or {},
            method=method,
            cancelled=self.terminal.cancelled,
            on_elicit=Forms(self.server.name, self.terminal, self.scope.context).answer,
        )
        if result.is_error:
            kind = {"resources/read": "resources", "prompts/get": "prompts"}.get(method)
            hint = f"`router mcp {kind} {self.server.name}` lists them" if kind else None
            raise RouterError(f"server `{self.server.name}`: {result.text}", hint=hint, exit_code=ExitCode.FAILED)
        return dict(result.structured)

    def resources(self) -> Json:
        return self.ask("resources/list") | self.ask("resources/templates/list")

    def prompts(self) -> Json:
        return self.ask("prompts/list")

    def read(self, uri: str) -> Json:
        return self.ask("resources/read", uri)

    def prompt(self, name: str, values: Mapping[str, Any]) -> Json:
        return self.ask("prompts/get", name, {key: as_text(value) for key, value in values.items()})

    def find_prompt(self, name: str) -> Json:
        prompts = {one["name"]: one for one in self.prompts()["prompts"]}
        if name not in prompts:
            hint = closest(name, prompts) or f"`router mcp prompts {self.server.name}` lists them"
            message = f"server `{self.server.name}` has no prompt `{name}`"
            raise RouterError(message, hint=hint, exit_code=ExitCode.NO_MATCH)
        return dict(prompts[name])

    def print_resources(self, answer: Json) -> None:
        rows = [
            (one.get("uri") or one["uriTemplate"], one.get("title") or one["name"], one.get("mimeType"), _summary(one))
            for one in (*answer["resources"], *answer["resourceTemplates"])
        ]
        self._print_list("resources", ["resource", "name", "type", "description"], rows)

    def print_prompts(self, answer: Json) -> None:
        rows = [(one["name"], _signature(prompt_parameters(one)), _summary(one)) for one in answer["prompts"]]
        self._print_list("prompts", ["prompt", "arguments", "description"], rows)

    def print_contents(self, answer: Json, files: Files) -> None:
        for part in answer["contents"]:
            self.terminal.out(files.save(part) if files.is_named else part_as_text(part, files))

    def print_messages(self, answer: Json, files: Files) -> None:
        """Messages that are all from the role `user` are printed without it, to be piped into a model."""
        messages = answer["messages"]
        is_dialogue = any(one["role"] != "user" for one in messages)
        texts = [f"{one['role']}: " * is_dialogue + part_as_text(one["content"], files) for one in messages]
        self.terminal.out("\n\n".join(texts))

    def _print_list(self, noun: str, columns: list[str], rows: list[Any]) -> None:
        if rows:
            print_table(self.terminal, columns, rows)
        else:
            self.terminal.say(f"server `{self.terminal.paint(self.server.name)}` has no {noun}")


def filled_uri(template: str, values: Mapping[str, Any]) -> str:
    if not (parameters := template_parameters(template)):
        return template
    from mcp.shared.uri_template import UriTemplate

    texts = {
        name: list(map(as_text, value)) if isinstance(value, list) else as_text(value)
        for name, value in values.items()
        if name in parameters and value is not None
    }
    try:
        return UriTemplate.parse(template).expand(texts)
    except ValueError as error:
        raise RouterError(f"`{template}` can't be filled in: {error}", hint="give the whole URI instead") from None


def check_values(name: str, parameters: Mapping[str, Parameter], values: Mapping[str, Any]) -> None:
    for key in values.keys() - parameters.keys():
        hint = closest(key, parameters) or f"it takes {', '.join(parameters) or 'none'}"
        raise RouterError(f"`{name}` has no argument `{key}`", hint=hint)
    for key, parameter in parameters.items():
        if parameter.required and key not in values:
            raise RouterError(f"`{name}` needs `{key}`", hint=f"add {key}=VALUE")


def _signature(parameters: Mapping[str, Parameter]) -> str:
    return " ".join(name if one.required else f"[{name}]" for name, one in parameters.items())


def _summary(item: Json) -> str:
    return first_line(item.get("description", ""))
