"""The audit log's records as a person reads them."""

import time
from collections.abc import Iterator

from router.core.text import call_line, said_values
from router.core.types import Json
from router.store.history import Record
from router.store.history.log import timestamp


def moment(seconds: float) -> str:
    """No longer than it needs to be."""
    then, now = time.localtime(seconds), time.localtime()
    return time.strftime("%H:%M:%S" if then[:3] == now[:3] else "%Y-%m-%d %H:%M", then)


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def action(step: Json) -> str:
    """What a step's route does."""
    route = dict(step.get("route") or {})
    kind = route.pop("kind", "")
    if "command" in route:
        return str(route["command"])
    if "tool" in route:
        return call_line(f"{route.get('server', '')}.{route['tool']}", route.get("arguments", {}))
    return call_line(kind, {name: value for name, value in route.items() if isinstance(value, str)})


def facts(record: Record) -> Iterator[tuple[str, object]]:
    yield from (("request", record.text), ("when", timestamp(record.started)), ("folder", record.cwd))
    yield from (("session", record.session), ("persona", record.plan.get("persona")))
    candidates = ", ".join(f"{one['capability']} {one['confidence']:.0%}" for one in record.plan.get("candidates", ()))
    yield from (("plan", record.plan.get("status")), ("candidates", candidates))
    yield from (("asked", f"{one['question']}: {one['answer'] or 'none'}") for one in record.answers)
    for step in record.steps or record.own_steps:
        values = said_values(step.get("parameters", {}))
        label = "within" if step.get("depth") else "step" if record.steps else "not run"
        yield label, f"{step['capability']}{values}" + (f" ({step['effect']})" if "effect" in step else "")
        yield "", action(step)
        if "exit_code" in step:
            yield "", f"exit status {step['exit_code']} after {duration(step['seconds'])}"
        yield "", step.get("error")
    for event in record.events:
        yield event["event"], call_line("", {name: value for name, value in event.items() if name != "event"})
    yield "error", record.error
    yield "outcome", record.outcome + (f" after {duration(record.seconds)}" if record.seconds is not None else "")
