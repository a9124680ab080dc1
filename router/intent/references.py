"""Values that one step borrows from another: "format a.py and stage it", "format and lint a.py"."""

from collections.abc import Callable
from itertools import pairwise

from router.catalog.parameters import Parameter
from router.intent.assignment import POINTERS
from router.intent.doubts import Step

Reread = Callable[[Step, str], Step]
"""A step, read again with other words."""


def share_values(steps: list[Step], reread: Reread) -> None:
    for place, (earlier, later) in enumerate(pairwise(steps), 1):
        text = later.sentence.text
        pointer = next((one for one in later.sentence.tokens if one.text.lower() in POINTERS), None)
        if pointer and (said := _last_value(earlier)):
            steps[place] = _better(later, reread(later, text[: pointer.start] + said + text[pointer.end :]), earlier)
    for place in reversed(range(len(steps) - 1)):
        step, later = steps[place : place + 2]
        if len(step.sentence.tokens) == 1 and "path" in _kinds(later) and (said := _last_value(later)):
            steps[place] = _better(step, reread(step, f"{step.sentence.text} {said}"), later)


def _last_value(step: Step) -> str:
    """As it was said, so that its quotes stay."""
    parameters, spans = step.best.capability.parameters, step.best.assignment.spans
    named = [span for span in spans if span.parameter in parameters and _is_name(parameters[span.parameter])]
    own = [span for span in named if span.parameter == named[-1].parameter]
    return step.sentence.text[own[0].start : own[-1].end] if own else ""


def _is_name(parameter: Parameter) -> bool:
    return parameter.type != "boolean" and not parameter.choices and parameter.format != "text"


def _kinds(step: Step) -> set[str]:
    return {step.best.capability.parameters[name].type for name in step.best.assignment.calls[0]}


def _better(old: Step, new: Step, lender: Step) -> Step:
    """The new reading, if it has a use for the value. An optional name, such as a remote's, would take any word."""
    found, parameters = new.best.assignment, new.best.capability.parameters
    is_same = new.best.capability is old.best.capability
    gained = [parameters[name] for name in found.calls[0] if not is_same or name not in old.best.assignment.calls[0]]
    is_apt = all(one.type in _kinds(lender) and (one.required or one.type != "string") for one in gained)
    is_apt = is_apt and all(map(_is_name, gained))
    is_settled = old.best.is_sure and not is_same
    return new if gained and is_apt and not (is_settled or found.ignored or found.problems) else old
