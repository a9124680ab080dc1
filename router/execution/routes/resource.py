"""Lists or reads a server's resources or prompts."""

from collections.abc import Iterator
from dataclasses import dataclass

from router.catalog.definitions import Capability
from router.catalog.resources import KIND, Request
from router.core.errors import Unavailable
from router.core.text import call_line
from router.core.types import Json
from router.execution.resources import ServerReader, filled_uri
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.execution.tool_calls.files import Files
from router.planning.routes import Call, Offer, Rank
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
