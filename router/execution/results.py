"""What came of a plan."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from router.core.errors import RouterError, Unanswered
from router.core.spool import Spool
from router.core.types import Json
from router.planning.plan import ExecutionPlan
from router.tools.report import Entry


class ModelWanted(Unanswered):
    """None of a menu's readings fits, and the user would rather ask the model."""


@dataclass(frozen=True)
class SavedFile:
    """An image or another file that a server sent."""

    path: Path
    mime_type: str


@dataclass(frozen=True)
class Outcome:
    """What a route returns. It has printed its own output."""

    exit_code: int = 0
    files: tuple[SavedFile, ...] = field(default=(), kw_only=True)
    data: Any = None
    """A structured result, if there is one."""
    report: Any = None
    """Like `data`, but written by the router, so secrets are taken out of it."""


@dataclass(frozen=True)
class StepResult:
    capability: str
    route: Json | None
    exit_code: int
    seconds: float = 0
    captured_output: str | Spool = ""
    captured_stderr: str | Spool = ""
    data: Any = None
    error: RouterError | None = None
    reported: tuple[Entry, ...] = ()
    """What its script told the router."""
    files: tuple[SavedFile, ...] = ()

    @property
    def output(self) -> str:
        """Empty where the step had the user's own streams."""
        return str(self.captured_output)

    @property
    def stderr(self) -> str:
        return str(self.captured_stderr)

    def to_dict(self, *, spooled: bool = False) -> Json:
        """With `spooled`, large output is left in its `Spool`."""
        output, stderr = (self.captured_output, self.captured_stderr) if spooled else (self.output, self.stderr)
        extras = {"stderr": stderr, "data": self.data, "error": self.error and str(self.error)}
        extras["files"] = [str(file.path) for file in self.files]
        extras["error_code"] = self.error and self.error.error_code
        return {
            "capability": self.capability,
            "route": self.route,
            "exit_code": int(self.exit_code),
            "seconds": round(self.seconds, 4),
            "output": output,
        } | {key: value for key, value in extras.items() if value}


@dataclass(frozen=True)
class ExecutionResult:
    plan: ExecutionPlan
    """As it stood after the user's answers."""
    results: tuple[StepResult, ...] = ()
    error: RouterError | None = None
    """Why nothing ran."""

    @property
    def exit_code(self) -> int:
        return int(self.error.exit_code if self.error else self.results[-1].exit_code if self.results else 0)

    @property
    def success(self) -> bool:
        return self.exit_code == 0

    @property
    def output(self) -> str:
        return "".join(result.output for result in self.results)

    def to_dict(self, *, spooled: bool = False) -> Json:
        """Without secrets, except in what a step itself printed."""
        outcomes = [result.to_dict(spooled=spooled) for result in self.results]
        report = {"error": str(self.error)} if self.error else {"results": outcomes}
        for part in (report, *outcomes):
            if "error" in part:
                part["error"] = self.plan.scope.redact(part["error"])
        return self.plan.to_dict() | report
