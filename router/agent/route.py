"""Runs a step whose route is the model."""

from collections.abc import Iterator
from dataclasses import replace

from router.agent import piped
from router.agent.display import Display
from router.agent.events import Complete, Event, collect
from router.agent.loop import Task, Turn
from router.agent.prompt import Prompt
from router.core.errors import ExitCode
from router.core.templates import as_text
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.routes.model import ModelRoute
from router.execution.run import Run
from router.planning.planner import Planner
from router.planning.policy import for_program


def answer(route: ModelRoute, run: Run) -> Outcome:
    scope = run.step.call.scope
    history = [*scope.session.messages(), *scope.session.turn.messages] if scope.session else []
    terminal = run.user
    turn = Turn(route.settings, _task(route, run, history), scope, terminal)
    display = Display(run.terminal, terminal, only_last_reply=not route.is_open_ended)

    def shown(events: Iterator[Event]) -> Iterator[Event]:
        for event in events:
            if listener := run.runner.planner.scope.on_model_event:
                listener(event.to_dict())
            else:
                display.show(event)
            yield event

    events = turn.events()
    try:
        complete = collect(shown(events))
    finally:
        events.close()
        display.close()
        # A request that got no reply is left out, or one that is too long would spoil each later one.
        if scope.session and len(said := turn.messages[len(history) :]) > 1:
            scope.session.turn.messages += said
    if not complete.content.strip():
        terminal.warn("the model ended without an answer")
    return Outcome(ExitCode.UNANSWERED if complete.not_confirmed else ExitCode.OK, _summary(complete))


def _task(route: ModelRoute, run: Run, history: list[Json]) -> Task:
    step, scope = run.step, run.step.call.scope
    capability, declared, planner = step.capability, step.capability.parameters, Planner(scope)
    stated = {name: value for name, value in step.call.variables.values.items() if value is not None}
    paths = [value for name, value in step.parameters.items() if name in declared and declared[name].type == "path"]
    paths += [route.folder] if route.folder else []
    task = Task(
        Prompt(step, run.persona, route.skill),
        [*history, {"role": "user", "content": route.task}],
        route.task,
        attachments={
            name: {key: value for key, value in stated.items() if key in planner.capability(name).parameters}
            for name in capability.attach
        },
        granted=[as_text(path) for value in paths for path in (value if isinstance(value, list) else [value])],
        may_change=route.is_open_ended or step.effect != Effect.SAFE,
        is_guarded=bool(run.persona and run.persona.confirm),
        yes=run.yes,
    )
    return task if run.user.screen.stdin_tty else _with_input(task, route, run)


def _with_input(task: Task, route: ModelRoute, run: Run) -> Task:
    *history, request = task.messages
    if not run.terminal.has_input(piped.GRACE_SECONDS) and route.settings.max_tools:
        reader = piped.late_reader(run.terminal, route.settings.timeout)
        return replace(task, prompt=replace(task.prompt, extra=piped.LATE_NOTICE), tools=[reader])
    scope = run.step.call.scope
    if text := for_program(piped.read_all(run.terminal, route.settings.timeout), scope.secrets, scope.context).strip():
        request = request | {"content": f"{request['content']}\n\n<input>\n{text}\n</input>"}
    return replace(task, messages=[*history, request])


def _summary(complete: Complete) -> Json:
    return {key: value for key, value in complete.to_dict().items() if key not in ("type", "messages")}
