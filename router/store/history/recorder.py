"""Turns a request's events into its record. A request that only reads costs one write, at its end."""

import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from router.core import secrets
from router.core.errors import ExitCode, RouterError
from router.core.events import Event
from router.core.types import Effect, Json, Status
from router.store.history.log import History, Outcome, Record

MAX_OPEN = 256
_TERMS = {"capability", "effect", "status", "kind", "event", "parameters", "arguments", "private"}


class Recorder:
    def __init__(self, history: History) -> None:
        self._history = history
        self._open: dict[str, tuple[Record, list[str]]] = {}
        """Each request that has yet to end, with the words of it that are private."""
        self._lock = threading.Lock()
        self._failure: tuple[str, RouterError] | None = None

    def failure_of(self, request: str) -> RouterError | None:
        """Why a request that has just ended has no record. It went on without one."""
        failure = self._failure
        return failure[1] if failure and failure[0] == request else None

    def __call__(self, event: Event) -> None:
        with self._lock:
            if event.name == "requested":
                self._begin(event)
            elif (begun := self._open.get(event.request)) and self._add(begun[0], event):
                self._save(*begun, event.request)

    def _begin(self, event: Event) -> None:
        data = event.data
        if self._history.settings.enabled or data.get("session"):
            record = Record(None, time.time(), None, data.get("session"), data["cwd"], data["text"])
            record.plan = data.get("plan", {})
            self._open[event.request] = record, data.get("private", [])
            if len(self._open) > MAX_OPEN:  # a request that ended in a fault never says so
                del self._open[next(iter(self._open))]

    def _add(self, record: Record, event: Event) -> bool:
        """Returns whether the record must be on disk before the request goes on."""
        data = event.data
        match event.name:
            case "answered":
                record.answers.append(data)
                return False
            case "step_started":
                depth = sum("exit_code" not in step for step in record.steps)
                record.steps.append(data["step"] | ({"depth": depth} if depth else {}))
                return data["step"]["effect"] != Effect.SAFE or record.id is not None
            case "step_finished":
                _finish_step(record, data["result"])
                return record.id is not None
            case "finished":
                del self._open[event.request]
                record.seconds = round(time.time() - record.started, 4)
                record.exit_code, record.error = data["exit_code"], data.get("error")
                record.outcome = _outcome(record, data.get("status"))
                return True
        record.events.append({"event": event.name, **data})
        return False

    def _save(self, record: Record, private: list[str], request: str) -> None:
        saved = _storable(record, private)
        try:
            self._history.save(saved)
            record.id = saved.id
        except RouterError as error:
            self._failure = request, error


def _storable(record: Record, private: list[str]) -> Record:
    wording = {name: getattr(record, name) for name in ("text", "plan", "steps", "events", "error")}
    is_understood = record.plan.get("status") not in (Status.NO_MATCH, Status.UNSURE)
    steps = _steps_in([record.plan, record.steps])
    hidden = secrets.unfit_to_store(record.text, steps, is_understood=is_understood, private=private)
    return record if hidden.is_empty else replace(record, **_masked(wording, hidden))


def _steps_in(value: Any) -> Iterator[Json]:
    """With those inside a workflow's route."""
    if isinstance(value, dict) and "capability" in value and isinstance(value.get("parameters"), dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _steps_in(item)


def _masked(value: Any, hidden: secrets.Secrets) -> Any:
    """Ids and statuses are never masked: writing `test` into a file must not hide the id `test.run`."""
    if isinstance(value, dict):
        return {key: item if key in _TERMS else _masked(item, hidden) for key, item in value.items()} | {
            key: hidden.redact(value[key]) for key in ("parameters", "arguments") if key in value
        }
    return [_masked(item, hidden) for item in value] if isinstance(value, list) else hidden.redact(value)


def _finish_step(record: Record, result: Json) -> None:
    begun = (one for one in reversed(record.steps) if "exit_code" not in one)
    step = next((one for one in begun if one["capability"] == result["capability"]), None)
    if step is None:  # a hook stopped it
        record.steps.append(step := {})
    step.update({name: value for name, value in result.items() if name != "output"})


def _outcome(record: Record, status: str | None) -> str:
    if record.exit_code in (ExitCode.OK, ExitCode.INTERRUPTED):
        return Outcome.INTERRUPTED if record.exit_code else Outcome.OK
    if not record.steps and status in list(Outcome):
        return str(status)
    return Outcome.DECLINED if record.exit_code == ExitCode.UNANSWERED and not record.steps else Outcome.FAILED
