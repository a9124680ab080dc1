"""The router as a library: the four stages from a request to its result."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from router.catalog.catalog import Catalog
from router.catalog.layers import Entry, Layer
from router.catalog.tool_schemas import capability_from_tool
from router.core.context import Context
from router.core.events import Events
from router.core.home import Home
from router.core.templates import Provider
from router.core.terminal import Capture, LocalTerminal, Terminal
from router.execution.results import ExecutionResult
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.planning.follow_ups import read_in_conversation
from router.planning.plan import CapabilitySet, ExecutionPlan
from router.planning.planner import ASK, Planner
from router.planning.reading import read_request
from router.planning.scope import Caller, Mode, Scope
from router.runtime import Runtime
from router.store.conversation import Conversation
from router.store.history import Session


class Router:
    """Routes requests made in one folder. Each request sees the YAML as it is then.

    Without a `terminal` it prints nothing and asks nothing, and each step's output is in its result.
    """

    def __init__(
        self,
        cwd: str | os.PathLike[str] | None = None,
        *,
        env: Mapping[str, str] | None = None,
        persona: str | None = None,
        terminal: Terminal | None = None,
        runtime: Runtime | None = None,
    ) -> None:
        self.cwd = Path(cwd or ".").resolve()
        self.env = os.environ if env is None else env
        self.persona = persona
        self.terminal = terminal
        self.runtime = runtime or Runtime(Home.locate(self.env))
        self.session: Session | None = None
        self.conversation: Conversation | None = None
        """Earlier requests, for follow-ups and undo. Without it, each request stands alone."""
        self.caller: Caller | None = None
        """The program that makes the requests, if the person doesn't."""
        self._owns_runtime = runtime is None
        self._latest: Scope | None = None
        """The request that `parse_intent` began, which `map_capabilities` carries on."""

    @classmethod
    def from_tools(cls, tools: Iterable[Mapping[str, Any]]) -> Self:
        """A router that knows only these tools, given in MCP's format. It plans calls for you to make."""
        layer = Layer("user", Path())
        capabilities = {one.id: one for one in (capability_from_tool(tool, None) for tool in tools)}
        entries = [Entry("capabilities", name, one, layer, discovered=True) for name, one in capabilities.items()]
        router = cls(runtime=Runtime(sources=[lambda _site, _watch: entries]))
        router._owns_runtime = True
        return router

    def parse_intent(self, request: str | Sequence[str]) -> IntentAnalysis:
        """What a sentence, or a command line's words, asks for."""
        scope = self._latest = self.scope()
        analysis = read_in_conversation(request, scope, self.persona, read_request)
        return replace(analysis, persona=self._persona(scope.catalog)) if self.persona else analysis

    def map_capabilities(self, intent: IntentAnalysis) -> CapabilitySet:
        """The capability that each of its intents stands for."""
        latest = self._latest
        return Planner(latest if latest and latest.context is intent.context else self.scope()).capabilities(intent)

    def orchestrate_execution(self, capabilities: CapabilitySet) -> ExecutionPlan:
        """A step for each capability: its route, and what its rules say."""
        return Planner(capabilities.scope).arrange(capabilities)

    def execute_plan(self, plan: ExecutionPlan, *, yes: bool = False) -> ExecutionResult:
        """`yes` answers a confirmation as `--yes` does. A plan that can't run gives a result with an `error`."""
        return self._execute(plan, yes=yes, capture=self.terminal is None, recheck=True)

    def plan(self, request: str | Sequence[str]) -> ExecutionPlan:
        """The first three stages."""
        return self.orchestrate_execution(self.map_capabilities(self.parse_intent(request)))

    def plan_call(
        self,
        capability: str,
        parameters: Mapping[str, Any] | None = None,
        *,
        is_explicit: bool = True,
        scope: Scope | None = None,
    ) -> ExecutionPlan:
        """Plan a capability by its id. Pass `is_explicit=False` where a program, and not the user, named it."""
        scope = scope or self.scope()
        planner = Planner(scope)
        intent = planner.intent(capability, parameters or {})
        candidates = (Candidate(intent.capability, 1.0),)
        analysis = IntentAnalysis(
            f"call {capability}", scope.context, (intent,), candidates, self._persona(scope.catalog)
        )
        return planner.plan(analysis, is_explicit=is_explicit)

    def plan_ask(self, request: str) -> ExecutionPlan:
        """Plan to hand a request to the configured model."""
        scope = self.scope()
        persona = self._persona(scope.catalog)
        if persona is None and scope.catalog.settings.model:
            persona = scope.parser.addressee(request, scope.context)
        intent = Intent(ASK.id, 1.0, request, {"request": request})
        return Planner(scope).plan(IntentAnalysis(request, scope.context, (intent,), persona=persona))

    def run(self, plan: ExecutionPlan | str, *, yes: bool = False, capture: bool | None = None) -> ExecutionResult:
        """Run a request, or a plan that was made just now and so needs no second check of its rules."""
        plan = self.plan(plan) if isinstance(plan, str) else plan
        return self._execute(
            plan, yes=yes, capture=self.terminal is None if capture is None else capture, recheck=False
        )

    def on(self, terminal: Terminal, caller: Caller | None = None) -> "Router":
        """The same folder, persona and connections, for requests that speak on another terminal."""
        router = Router(self.cwd, env=self.env, persona=self.persona, terminal=terminal, runtime=self.runtime)
        router.caller = caller
        return router

    def context(self) -> Context:
        return Context(self.cwd, dict(self.env), self.runtime.last_capability.get(self.cwd))

    def scope(self, mode: Mode = Mode.NOW) -> Scope:
        """Begin a request."""
        terminal, conversation = self.terminal or Capture(LocalTerminal()), None if self.caller else self.conversation
        return self.runtime.scope(self.context(), terminal, mode, self.session, conversation, self.caller)

    @property
    def catalog(self) -> Catalog:
        return self.scope().catalog

    @property
    def events(self) -> Events:
        return self.runtime.services.events

    def add_variables(self, provider: Provider | Mapping[str, Callable[[], object] | object]) -> None:
        """Answer further `{{names}}`: with a mapping of values or functions, or a function of a name and a context."""

        def look_up(name: str, context: Context) -> str | None:
            if not isinstance(provider, Mapping):
                return provider(name, context)
            value = provider.get(name)
            return None if value is None else str(value() if callable(value) else value)

        self.runtime.services.providers.append(lambda _: look_up)

    def close(self) -> None:
        if self._owns_runtime:
            self.runtime.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _execute(self, plan: ExecutionPlan, *, yes: bool, capture: bool, recheck: bool) -> ExecutionResult:
        from router.execution.executor import execute  # a dry run starts sooner without it

        result = execute(plan, self.terminal or plan.scope.terminal, yes=yes, capture=capture, recheck=recheck)
        if result.results:
            self.runtime.last_capability[self.cwd] = result.results[-1].capability
        return result

    def _persona(self, catalog: Catalog) -> str | None:
        return catalog.persona_named(self.persona) if self.persona else None
