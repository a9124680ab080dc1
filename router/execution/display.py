"""Steps as a person reads them."""

from collections.abc import Sequence

from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.core.text import first_line, said_values, shortened
from router.core.types import Effect
from router.intent.analysis import Intent
from router.planning.plan import Step
from router.planning.processes import describe
from router.planning.scope import Scope

EFFECT_STYLES: dict[str, str] = {Effect.SAFE: "green", Effect.WRITE: "yellow", Effect.DESTRUCTIVE: "red"}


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
