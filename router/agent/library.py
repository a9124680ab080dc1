"""The agent as a library."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing

from router.agent.events import Complete, Error, Event, collect
from router.agent.loop import Task, Turn
from router.agent.prompt import Prompt
from router.agent.toolbox import Tool
from router.core.errors import ExitCode, RouterError
from router.core.types import Json
from router.engine import Router
from router.execution.consent import Consent
from router.execution.routes.model import ModelRoute
from router.planning.plan import ExecutionPlan


class Agent:
    """The configured model, with the router's capabilities and any `tools` of yours. It keeps no history.

    `yes` answers confirmations as `--yes` does. Any other is asked on the router's terminal, or else refused.
    """

    def __init__(self, router: Router, *, tools: Sequence[Tool] = (), system: str = "", yes: bool = False) -> None:
        self._router, self._tools, self._system, self._yes = router, tools, system, yes

    def chat(self, messages: str | Sequence[Json]) -> Complete:
        """Answer a request, or the last one of a history. A failure is raised as a `RouterError`."""
        return collect(self.stream(messages))

    def stream(self, messages: str | Sequence[Json]) -> Iterator[Event]:
        """The same, as events. Work is done only as they are taken, so leaving the loop stops it."""
        history = [{"role": "user", "content": messages}] if isinstance(messages, str) else list(messages)
        requests = [_text_of(message) for message in history if message.get("role") == "user"]
        if not requests:
            raise RouterError("there is no request", hint='add a message like {"role": "user", "content": "..."}')
        plan = self._router.plan_ask(requests[-1])
        scope, exit_code, failure = plan.scope, int(ExitCode.INTERRUPTED), None
        scope.emit("requested", text=requests[-1], cwd=str(scope.context.cwd), plan=plan.to_dict())
        try:
            with closing(self._events(plan, history)) as events:
                for event in events:
                    if not isinstance(event, Complete | Error):
                        yield event
            exit_code, failure = (ExitCode.FAILED, event.message) if isinstance(event, Error) else (ExitCode.OK, None)
        finally:
            scope.emit("finished", status=plan.status.value, exit_code=int(exit_code), error=failure)
        yield event

    def _events(self, plan: ExecutionPlan, history: list[Json]) -> Generator[Event, None, None]:
        try:
            turn = self._turn(plan, history)
        except RouterError as error:
            yield Error("refused", error.message, error.hint, history)
        else:
            yield from turn.events()

    def _turn(self, plan: ExecutionPlan, history: list[Json]) -> Turn:
        step, scope = plan.steps[0], plan.scope
        if step.obstacle or not isinstance(step.route, ModelRoute):
            raise step.obstacle or RouterError(f"`{step.capability.id}` is defined to run without a model")
        Consent(scope.terminal, self._yes).confirm([step])
        prompt = Prompt(step, plan.persona, extra=self._system)
        task = Task(prompt, history, plan.analysis.text, self._tools, is_guarded=step.is_guarded, yes=self._yes)
        return Turn(step.route.settings, task, scope, scope.terminal)


def _text_of(message: Json) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else " ".join(part.get("text", "") for part in content)
