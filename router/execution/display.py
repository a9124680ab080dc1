"""Steps as a person reads them."""

from collections.abc import Sequence

from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.core.text import first_line, said_values, shortened
from router.core.types import Effect
from router.intent.analysis import Intent
from router.planning.plan import Step
from router.planning.processes import describe, process_for, read_output
from router.planning.scope import Scope

PREVIEW_LINES = 40
_DIFF_STYLES = {"+": "green", "-": "red"}
EFFECT_STYLES: dict[str, str] = {Effect.SAFE: "green", Effect.WRITE: "yellow", Effect.DESTRUCTIVE: "red"}


def step_lines(steps: Sequence[Step], terminal: Terminal, stream: int = 2, *, preview: bool = False) -> list[str]:
    """Exactly what would run, with its rules and hooks. `preview` adds what the first change would touch."""
    lines = []
    # Later changes depend on the first, so their previews would mislead.
    previewed = _first_change(steps) if preview else None
    for number, step in enumerate(steps, 1):
        name = terminal.paint(step.capability.id, "bold", stream)
        effect = terminal.paint(f"({step.effect})", EFFECT_STYLES[step.effect], stream)
        lines.append(f"{f'{number}. ' if len(steps) > 1 else ''}{name} {effect}")
        redact = step.call.scope.redact
        route = redact(step.route.describe()).split("\n") if step.route else []
        lines += [f"  {terminal.paint(line, 'cyan', stream)}" for line in route]
        lines += [f"  {terminal.paint(redact(line), style, stream)}" for line, style in guard_lines(step)]
        lines += preview_lines([step], terminal) if step is previewed else []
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


def preview_lines(steps: Sequence[Step], terminal: Terminal) -> list[str]:
    """What the first change would touch."""
    step = _first_change(steps)
    while step and step.route and step.capability.preview is None:
        step = step.route.first_change
    if step is None or step.capability.preview is None or step.call.is_tentative:
        return []
    try:
        process = process_for(step.capability.preview, step.call.arguments, step.capability.origin.root)
    except RouterError:
        return []
    output = read_output(terminal, process)[1]
    shown = step.call.scope.redact(output.text(1) + output.text(2)).expandtabs(4).splitlines()
    if shown and shown[0].startswith("--- "):  # a diff is the change itself, so none of it is left out
        return [f"    {terminal.paint(line, _DIFF_STYLES.get(line[:1], 'dim'))}" for line in shown]
    more = [f"and {len(shown) - PREVIEW_LINES:,} more lines"] if len(shown) > PREVIEW_LINES else []
    return [f"    {terminal.paint(line, 'dim')}" for line in (*shown[:PREVIEW_LINES], *more)]


def _first_change(steps: Sequence[Step]) -> Step | None:
    return next((step for step in steps if step.effect != Effect.SAFE), None)


def reading_line(intent: Intent, scope: Scope, terminal: Terminal) -> str:
    """One of the choices that the user is offered."""
    values = said_values(intent.parameters)
    summary = first_line(scope.catalog.capabilities[intent.capability].description)
    room = max(terminal.screen.width - len(intent.capability) - len(values) - 8, 20)
    summary = shortened(summary, room)
    name = terminal.paint(intent.capability, "bold")
    return f"{name}{terminal.paint(scope.redact(values), 'cyan')}  {terminal.paint(summary, 'dim')}"
