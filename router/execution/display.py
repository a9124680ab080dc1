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
OWN_PROGRAM = " -m router.tools."
"""In a command that nobody would type."""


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


def announce(step: Step, plan: ExecutionPlan, terminal: Terminal, *, was_shown: bool) -> None:
    """Say what is about to run, unless a confirmation has just shown it. A persona may explain it instead."""
    persona, chosen = plan.persona, plan.persona if plan.is_persona_chosen else None
    if step.route is None or (chosen and chosen.quiet):
        return
    if chosen and chosen.explain and terminal.screen.stderr_tty:
        terminal.say(terminal.paint(f"{chosen.name or chosen.id}: {step.capability.description}", "magenta"))
        command = _native_command(step)
        is_worth_showing = not (OWN_PROGRAM in command or (was_shown and command == step.route.describe()))
        for line in command.split("\n") if is_worth_showing else ():
            terminal.say(f"  {terminal.paint(line, 'cyan')}")
    elif not was_shown and step.capability is not ASK:  # that would only repeat the request
        by = f" · {persona.name}" if persona and persona.name and terminal.screen.stderr_tty else ""
        command = shortened(step.call.scope.redact(step.route.summary()), LONGEST_COMMAND)
        terminal.say(terminal.paint(f"→ {step.capability.id}{by}{f': {command}' if command else ''}", "dim"))


def conclude(plan: ExecutionPlan, terminal: Terminal, *, succeeded: bool) -> None:
    """A chosen persona's last word, on a terminal."""
    persona = plan.persona if plan.is_persona_chosen and terminal.screen.stderr_tty else None
    voice = persona.voice if persona and not persona.quiet else None
    if voice and (line := voice.done if succeeded else voice.failed):
        terminal.say(terminal.paint(line, "magenta"))


def _native_command(step: Step) -> str:
    """What the user could type, even where a tool does the work."""
    if step.capability.native:
        with suppress(RouterError):
            return shlex.join(step.call.arguments.command(step.capability.native))
    route = select_script(step.call).route or step.route
    return route.describe() if route else ""
