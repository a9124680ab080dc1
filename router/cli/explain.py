"""`--explain`: how a request was read, and why each route was taken or passed over."""

from collections.abc import Iterator

from router.core.templates import as_text
from router.core.terminal import Terminal, bar
from router.intent.analysis import Intent
from router.planning.plan import ExecutionPlan, Step

Line = tuple[str, str, str]
"""A label, a text and its style."""


def explain(plan: ExecutionPlan, terminal: Terminal) -> None:
    lines = list(_candidates(plan))
    for number, step in enumerate(plan.steps, 1):
        lines.append((f"step {number}", f"{step.capability.id} ({step.effect}), from “{step.intent.text}”", "bold"))
        lines += [*_reading(step), *_routing(step)]
    if plan.persona:
        lines.append(("persona", plan.persona.id + ("" if plan.is_persona_chosen else ", by its domain"), ""))
    lines.append(("status", plan.status, "bold"))
    for label, text, style in lines:
        terminal.say(f"{terminal.paint(f'{label:>11}', 'dim')}  {terminal.paint(text, style)}")


def _candidates(plan: ExecutionPlan) -> Iterator[Line]:
    candidates = plan.analysis.candidates
    width = max((len(one.capability) for one in candidates), default=0)
    text = plan.steps[0].intent.text if plan.steps else plan.analysis.text
    for number, one in enumerate(candidates):
        example = one.nearest_example
        if example is None and not plan.is_explicit:
            example = plan.scope.parser.nearest_example(one.capability, text)
        line = f"{one.capability:<{width}} {bar(one.confidence, 10)} {one.confidence:.2f}"
        yield "" if number else "candidates", f"{line}  “{example[:60]}”" if example else line, "dim" if number else ""


def _reading(step: Step) -> Iterator[Line]:
    intent = step.intent
    for name, value in step.call.variables.values.items():
        spans = [
            f"“{intent.text[one.start : one.end]}” at {one.start}-{one.end}"
            for one in intent.spans
            if one.parameter == name
        ]
        if name in step.missing:
            yield "value", f"{name} is missing", "yellow"
        elif value is not None:
            source = f", from {', '.join(spans)}" if spans else "" if name in step.parameters else ", by default"
            yield "value", f"{name} = {as_text(value)}{source}", ""
    if words := " ".join(_taken_for(intent)):
        yield "words", words, ""
    if intent.ignored:
        yield "left over", ", ".join(intent.ignored), "yellow"
    yield from (("doubt", doubt, "yellow") for doubt in step.doubts)


def _taken_for(intent: Intent) -> Iterator[str]:
    """The clause with each value marked as in the corpus. Words in `{}` are ignored, and the rest is wording."""
    marks = [(one.start, one.end, f"[{{}}|{one.parameter}]") for one in intent.spans]
    marks += [(at, at + len(words), "{{{}}}") for words in intent.ignored if (at := intent.text.rfind(words)) >= 0]
    position = 0
    for start, end, mark in sorted(marks):
        if start >= position:
            yield from (*intent.text[position:start].split(), mark.format(intent.text[start:end]))
            position = end
    yield from intent.text[position:].split() if intent.text != intent.capability else ()


def _routing(step: Step) -> Iterator[Line]:
    for verdict in step.verdicts:
        outcome = "checked just before the step" if verdict.outcome == "later" else verdict.outcome
        yield verdict.kind, f"{verdict.rule}: {outcome}" + (f": {verdict.message[:200]}" if verdict.message else ""), ""
    yield from (("hooks", f"{moment}: {', '.join(names)}", "") for moment, names in step.hooks.items())
    yield from (("passed over", f"{label}: {reason}", "dim") for label, reason in step.selection.passed_over.items())
    if step.route:
        first, *rest = step.route.describe().split("\n")
        yield "route", f"{step.route.kind}: {first}", "cyan"
        yield from (("", line, "cyan") for line in rest)
    elif step.selection.error:
        yield "route", step.selection.error.message, "red"
    yield from (("unapproved", change.name, "yellow") for change in step.approvals)
