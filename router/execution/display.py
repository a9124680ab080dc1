"""Steps as a person reads them, and what is said as they run."""

import shlex
from collections.abc import Sequence
from contextlib import suppress

from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.core.text import first_line, said_values, shortened
from router.core.types import Effect
from router.intent.analysis import Intent
from router.planning.plan import ExecutionPlan, Step
from router.planning.planner import ASK
from router.planning.processes import describe
from router.planning.routes import select_script
from router.planning.scope import Scope

EFFECT_STYLES: dict[str, str] = {Effect.SAFE: "green", Effect.WRITE: "yellow", Effect.DESTRUCTIVE: "red"}
LONGEST_COMMAND = 500


def step_lines(
    steps: Sequence[Step], terminal: Terminal, stream: int = 2, previews: Sequence[Sequence[str]] = ()
) -> list[str]:
    """Exactly what would run, with its rules and hooks, and each step's lines of `previews`."""
    lines = []
    for number, step in enumerate(steps, 1):
        name = terminal.paint(step.capability.id, "bold", stream)
        effect = terminal.paint(f"({step.effect})", EFFECT_STYLES[step.effect], stream)
        lines.append(f"{f'{number}. ' if len(steps) > 1 else ''}{name} {effect}")
        route = step.route.describe().split("\n") if step.route else []
        lines += [f"  {terminal.paint(line, 'cyan', stream)}" for line in route]
        lines += [f"  {terminal.paint(line, style, stream)}" for line, style in guard_lines(step)]
        lines += previews[number - 1] if previews else []
    return lines


def guard_lines(step: Step) -> list[tuple[str, str]]:
    lines = [(f"rule {one.rule}: {one.message}", "yellow") for one in step.said("confirm") + step.said("warn")]
    for moment, names in step.hooks.items():
        for name in names:
            try:
                command = describe(step.call.scope.catalog.hooks[name], step.call.arguments)
            except RouterError as error:
                command = error.message
            lines.append((f"{moment} hook {name}: {command}", "dim"))
    return lines


def reading_line(intent: Intent, scope: Scope, terminal: Terminal) -> str:
    """One of the choices that the user is offered."""
    values = said_values(intent.parameters)
    summary = first_line(scope.catalog.capabilities[intent.capability].description)
    room = max(terminal.screen.width - len(intent.capability) - len(values) - 8, 20)
    summary = shortened(summary, room)
    name = terminal.paint(intent.capability, "bold")
    return f"{name}{terminal.paint(values, 'cyan')}  {terminal.paint(summary, 'dim')}"


class Voice:
    def __init__(self, plan: ExecutionPlan, terminal: Terminal, *, is_captured: bool = False) -> None:
        self._terminal, self._persona = terminal, plan.persona
        self._is_chosen = plan.is_persona_chosen
        is_quiet = self._is_chosen and plan.persona and plan.persona.quiet
        self._is_heard = terminal.screen.stderr_tty and not is_quiet
        self._shows_commands = not (is_quiet or is_captured)

    def introduce(self, step: Step, *, was_shown: bool) -> None:
        """Say what a request was taken to mean, unless a confirmation has just shown it."""
        if not (self._shows_commands and step.route):
            return
        paint, redact = self._terminal.paint, step.call.scope.redact
        if self._is_heard and self._is_chosen and self._persona and self._persona.explain:
            self._terminal.say(
                paint(f"{self._persona.name or self._persona.id}: {step.capability.description}", "magenta")
            )
            for line in self._native_command(step).split("\n"):
                self._terminal.say(f"  {paint(line, 'cyan')}")
        elif not was_shown and step.capability is not ASK:  # That would only repeat the request.
            by = f" · {self._persona.name}" if self._is_heard and self._persona and self._persona.name else ""
            command = shortened(redact(step.route.summary()), LONGEST_COMMAND)
            self._terminal.say(paint(f"→ {step.capability.id}{by}{f': {command}' if command else ''}", "dim"))

    def conclude(self, *, succeeded: bool) -> None:
        voice = self._persona.voice if self._is_heard and self._is_chosen and self._persona else None
        if voice and (line := voice.done if succeeded else voice.failed):
            self._terminal.say(self._terminal.paint(line, "magenta"))

    def _native_command(self, step: Step) -> str:
        """What the user could type, even where a tool does the work."""
        if step.capability.native:
            with suppress(RouterError):
                return shlex.join(step.call.arguments.command(step.capability.native))
        route = select_script(step.call).route or step.route
        return route.describe() if route else ""
