"""What a line would do. Finding out runs no rule's check, starts no server and changes nothing."""

from collections.abc import Iterator
from dataclasses import replace

from rich.cells import cell_len, set_cell_size

from router.cli import lines
from router.cli.invocation import Invocation
from router.cli.options import COMMANDS
from router.cli.shell import QUIT, typed
from router.cli.shell.slash import SLASH_COMMANDS, summaries
from router.core.errors import RouterError
from router.core.terminal import bar, printable
from router.core.text import said_values
from router.core.types import Effect, Status
from router.planning.follow_ups import read_in_conversation
from router.planning.plan import ExecutionPlan
from router.planning.planner import Planner
from router.planning.scope import Mode

Fragment = tuple[str, str]
"""A style and a text."""
Line = list[Fragment]

_VERDICTS = {
    Status.READY: ("green", "runs"),
    Status.CONFIRM: ("yellow", "asks first"),
    Status.INCOMPLETE: ("yellow", "needs more"),
    Status.UNSURE: ("yellow", "not sure"),
    Status.BLOCKED: ("red", "blocked"),
    Status.UNAVAILABLE: ("red", "can't run"),
}


def preview(invocation: Invocation, text: str) -> Line:
    """At most two lines, cut to the screen's width."""
    try:
        found = _describe(invocation, text)
    except RouterError as error:
        found = [[("red", str(error))], [("dim", error.hint or "")]]
    width = invocation.terminal.screen.width - 3
    return [fragment for line in found[:2] for fragment in (("", "  "), *_cut(line, width), ("", "\n"))]


def _describe(invocation: Invocation, text: str) -> list[Line]:
    if text.strip() in QUIT:
        return [[("dim", SLASH_COMMANDS["quit"].summary)]]
    if slash := lines.slash_command(text):
        near = {name: summary for name, summary in summaries().items() if name.startswith(slash[0])}
        if slash[0] in near or len(near) == 1:
            name = slash[0] if slash[0] in near else next(iter(near))
            usage = SLASH_COMMANDS[name].arguments if name in SLASH_COMMANDS else "..."
            return [[("bold", f"/{name}"), ("cyan", f" {usage}")], [("dim", near[name])]]
        return [[("dim", " ".join(f"/{name}" for name in near) or "no such command: see /help")]]
    if lines.variable_setting(text):
        return [[("dim", "holds for the rest of this shell")]]
    if (command := typed.escaped(text)) is not None:
        return _typed_lines(command)
    scope = invocation.router.scope(Mode.PREVIEW)
    if not invocation.options.ask and (command := typed.command_in(text, scope)):
        return _typed_lines(command)
    options = lines.options_of(text, invocation.options)
    if (request := lines.request_in(options)) is None:
        name = next(iter(options.arguments), "")
        return [[("bold", f"router {name}")], [("dim", COMMANDS[name])]] if name else []
    if options.ask:
        return [[("dim", "goes to the model")]]
    analysis = read_in_conversation(request, scope, options.persona)
    if options.persona:
        analysis = replace(analysis, persona=scope.catalog.persona_named(options.persona))
    plan = Planner(scope).plan(analysis)
    return [[(style, scope.redact(part)) for style, part in line] for line in _plan_lines(plan, options.dry_run)]


def _typed_lines(command: typed.Command) -> list[Line]:
    terms = ", with no rule, question or undo" if command.effect == Effect.SAFE else " after a question, with no undo"
    style = "red" if command.effect == Effect.DESTRUCTIVE else "yellow"
    return [[(style, "runs as typed"), ("dim", terms)], [("dim", command.line)]]


def _plan_lines(plan: ExecutionPlan, is_dry: bool) -> list[Line]:
    if plan.analysis.is_aside and not plan.analysis.notes:
        return [[("dim", "nothing to do")]]
    if not plan.steps:
        return [[("dim", f"{bar(0, 10)} no match")], [("dim", "; ".join(plan.analysis.notes))]]
    style, verdict = _VERDICTS[plan.status]
    if plan.status == Status.CONFIRM and plan.effect == Effect.DESTRUCTIVE:
        style, verdict = "red", "destructive, asks first"
    confidence = plan.analysis.confidence
    first: Line = [(style, bar(confidence, 10)), ("", f" {confidence:4.0%} ")]
    for number, step in enumerate(plan.steps):
        values = said_values(step.parameters)
        first += [("dim", " then " if number else " "), ("bold", step.capability.id), ("cyan", values)]
    first[2:2] = [(style, f"{'dry run' if is_dry else verdict} ")]
    step = next(step for step in plan.steps if step.status == plan.status)
    if step.doubts or step.obstacle:
        detail = "; ".join(step.doubts) or str(step.obstacle)
    elif step.missing:
        detail = f"it will ask for {', '.join(step.missing)}"
    else:
        detail = "; ".join(step.route.describe().replace("\n", "; ") for step in plan.steps if step.route)
    return [first, [("dim", detail)]]


def _cut(line: Line, width: int) -> Iterator[Fragment]:
    for style, text in line:
        shown = printable(text)
        if cell_len(shown) > width:
            yield style, f"{set_cell_size(shown, max(width - 1, 0))}…"
            return
        width -= cell_len(shown)
        yield style, shown
