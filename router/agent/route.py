"""Runs a step whose route is the model, with any input that is piped in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from router.agent.display import Display
from router.agent.events import Complete, Event, collect
from router.agent.loop import Task, Turn
from router.agent.prompt import Prompt
from router.agent.toolbox import Tool
from router.core.errors import ExitCode, RouterError
from router.core.templates import as_text
from router.core.terminal import Terminal
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.routes.model import ModelRoute
from router.execution.run import Run
from router.planning.planner import Planner
from router.planning.policy import for_program

MAX_INPUT_BYTES = 1 << 20
INPUT_WAIT_SECONDS = 0.01
LATE_INPUT_NOTICE = "(Input may be piped in. If the request is about text that isn't here, call read_input.)"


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
        named_paths=[as_text(path) for value in paths for path in (value if isinstance(value, list) else [value])],
        may_change=route.is_open_ended or step.effect != Effect.SAFE,
        is_guarded=bool(run.persona and run.persona.confirm),
        yes=run.yes,
    )
    return task if run.user.screen.stdin_tty else _with_input(task, route, run)


def _with_input(task: Task, route: ModelRoute, run: Run) -> Task:
    *history, request = task.messages
    read = partial(_read_input, run.terminal, route.settings.timeout)
    if not run.terminal.has_input(INPUT_WAIT_SECONDS) and route.settings.max_tools:
        # A pipe that is silent now may stay so, and the request doesn't wait for it.
        reader = Tool("read_input", "Read the text that the user piped in", lambda: read() or "(empty)")
        return replace(task, prompt=replace(task.prompt, extra=LATE_INPUT_NOTICE), tools=[reader])
    scope = run.step.call.scope
    if text := for_program(read(), scope.secrets, scope.context).strip():
        request = request | {"content": f"{request['content']}\n\n<input>\n{text}\n</input>"}
    return replace(task, messages=[*history, request])


def _summary(complete: Complete) -> Json:
    return {key: value for key, value in complete.to_dict().items() if key not in ("type", "messages")}


def _read_input(terminal: Terminal, seconds: float) -> str:
    """All of it, or what came before the pipe fell silent for that long."""
    data = bytearray()
    while terminal.has_input(seconds) and (chunk := terminal.read()):
        data += chunk
        if len(data) > MAX_INPUT_BYTES:
            hint = "send the part that matters, with `head`, `tail` or `grep`"
            raise RouterError(
                f"the piped input is over {MAX_INPUT_BYTES >> 20} MB", hint=hint, exit_code=ExitCode.USAGE
            )
    if b"\0" in data:
        raise RouterError("the piped input is not UTF-8 text")
    return data.decode("utf-8-sig", "replace")
