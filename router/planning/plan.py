"""What would run, and what it still needs."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from router.catalog.catalog import Change
from router.catalog.definitions import Capability, Persona
from router.catalog.fingerprints import digest
from router.core.context import Context
from router.core.errors import ExitCode, RouterError, Unanswered
from router.core.secrets import SHORTEST_IN_ENVIRONMENT, file_contents, is_secret_name, texts_in
from router.core.terminal import Process
from router.core.types import Effect, Json, Status
from router.intent.analysis import Intent, IntentAnalysis
from router.planning.call import Call, unknown_words
from router.planning.edits import Edited
from router.planning.rules import Outcome, Verdict
from router.planning.scope import Scope

NEAREST = 3
"""How many capabilities a hint names."""
EXIT_CODES = {
    Status.NO_MATCH: ExitCode.NO_MATCH,
    Status.UNSURE: ExitCode.UNANSWERED,
    Status.BLOCKED: ExitCode.REFUSED,
    Status.UNAVAILABLE: ExitCode.REFUSED,
    Status.INCOMPLETE: ExitCode.UNANSWERED,
}


@dataclass(frozen=True)
class CapabilitySet:
    """The capabilities that a request's intents stand for, in run order."""

    analysis: IntentAnalysis
    capabilities: tuple[Capability, ...]
    scope: Scope = field(repr=False)

    def __iter__(self) -> Iterator[Capability]:
        return iter(self.capabilities)

    def __len__(self) -> int:
        return len(self.capabilities)

    @property
    def primary(self) -> Capability | None:
        return self.capabilities[0] if self.capabilities else None


class Route(ABC):
    """One way to run a step, with every value filled in."""

    kind: str
    only_adds: bool = False
    asks_model: ClassVar[bool] = False
    """Such a route is never the fallback of one that failed, and isn't run for a model or a hub."""

    @abstractmethod
    def details(self) -> Json:
        """For the plan's JSON."""

    @abstractmethod
    def describe(self) -> str:
        """Exactly what will run, for the person who confirms it."""

    def summary(self) -> str:
        """The same on one line, for showing as it runs."""
        return "; ".join(filter(None, map(str.strip, self.describe().split("\n"))))

    @property
    def effect(self) -> Effect | None:
        """Its own effect, where that isn't the capability's."""
        return None

    @property
    def steps(self) -> tuple["Step", ...]:
        """The steps that it may run in turn."""
        return ()

    @property
    def commands(self) -> tuple[str, ...]:
        """The commands that it runs and the capability doesn't spell out, before values are filled in."""
        return ()

    @property
    def processes(self) -> tuple[tuple[Process, str], ...]:
        """The commands that it runs, each with the line that shows it."""
        return ()

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """What rules say of its steps."""
        return ()

    @property
    def first_change(self) -> "Step | None":
        """The first of its steps to change anything. That step's preview is shown for the whole route."""
        return None

    @property
    def replaces_program(self) -> bool:
        """A known server does what the capability's scripts would."""
        return False

    @property
    def signature(self) -> str:
        """What it runs that the capability doesn't spell out. An "always" lapses when this changes."""
        return ""

    def to_dict(self) -> Json:
        return {"kind": self.kind, **self.details()}


@dataclass
class Selection:
    """The route that was picked, or the reason why there is none."""

    route: Route | None = None
    label: str = ""
    dropped: tuple[str, ...] = ()
    """Stated parameters that no route here can carry."""
    passed_over: dict[str, str] = field(default_factory=dict)
    """Why each earlier offer wasn't taken."""
    error: RouterError | None = None


@dataclass(frozen=True)
class Step:
    """One capability with its values and its route, and all that stands in the way of running it."""

    intent: Intent
    call: Call = field(repr=False)
    selection: Selection
    effect: Effect
    verdicts: tuple[Verdict, ...] = ()
    hooks: Mapping[str, list[str]] = field(default_factory=dict)
    approvals: tuple[Change, ...] = ()
    """The project's new or changed definitions that it would use."""
    needs_code_approval: bool = False
    is_always_allowed: bool = False
    is_guarded: bool = False
    """The persona asks before every step."""
    concerns: tuple[str, ...] = ()
    """Why the policy wants the person's own yes."""
    given: Capability | None = field(default=None, repr=False)
    """The capability that planning was given, if that wasn't the catalog's own. Planning again starts from it."""

    @property
    def capability(self) -> Capability:
        return self.call.capability

    @property
    def parameters(self) -> Json:
        """As they were said, with the server if naming it chose the route."""
        return {**self.call.stated, **self.intent.parameters}

    @property
    def route(self) -> Route | None:
        return self.selection.route

    @property
    def digest(self) -> str:
        """Changes whenever what the step runs does, its values aside."""
        return digest(self.capability, self.route.signature if self.route else "")

    @property
    def missing(self) -> list[str]:
        return self.call.missing

    @property
    def doubts(self) -> tuple[str, ...]:
        dropped = [f"no route here can use {name} `{self.parameters[name]}`" for name in self.selection.dropped]
        return (*self.intent.doubts, *dropped)

    @property
    def with_inner(self) -> list["Step"]:
        """Itself, then the steps that its route may run, however deep."""
        return [self, *(step for inner in (self.route.steps if self.route else ()) for step in inner.with_inner)]

    def said(self, outcome: Outcome) -> list[Verdict]:
        """The verdicts of its rules that have this outcome."""
        return [verdict for verdict in self.verdicts if verdict.outcome == outcome]

    @property
    def needs_confirmation(self) -> bool:
        changes = self.effect != Effect.SAFE and not self.is_always_allowed
        return changes or self.is_guarded or bool(self.concerns or self.said("confirm"))

    @cached_property
    def status(self) -> Status:
        conditions = {
            Status.UNSURE: self.doubts,
            Status.BLOCKED: self.said("block"),
            Status.UNAVAILABLE: self.route is None,
            Status.INCOMPLETE: self.missing,
            Status.CONFIRM: self.needs_confirmation or self.approvals or self.needs_code_approval,
        }
        return next((status for status, holds in conditions.items() if holds), Status.READY)

    @property
    def obstacle(self) -> RouterError | None:
        """Why it can't run, whatever the user answers."""
        if blocks := self.said("block"):
            message = f"{blocks[0].kind} `{blocks[0].rule}` blocks `{self.capability.id}`: {blocks[0].message}"
            return RouterError(message, exit_code=ExitCode.REFUSED)
        return self.selection.error

    @property
    def private(self) -> list[str]:
        """The parameters whose values are not to be stored."""
        return [name for name, one in self.capability.parameters.items() if one.private and name in self.parameters]

    def to_dict(self) -> Json:
        extras = {
            "doubts": self.doubts,
            "ignored": self.intent.ignored,
            "missing": self.missing,
            "private": self.private,
            "edited": isinstance(self.intent, Edited) and self.intent.line.text,
            "concerns": self.concerns,
            "rules": [verdict.to_dict() for verdict in self.verdicts],
            "hooks": dict(self.hooks),
            "unapproved": [change.name for change in self.approvals] + ["project/code"] * self.needs_code_approval,
            "reason": self.obstacle and str(self.obstacle),
            "hint": self.obstacle and self.obstacle.hint,
        }
        return {
            "capability": self.capability.id,
            "confidence": round(self.intent.confidence, 4),
            "parameters": self.parameters,
            "effect": self.effect.value,
            "route": self.route.to_dict() if self.route else None,
        } | {key: value for key, value in extras.items() if value}


@dataclass(frozen=True)
class ExecutionPlan:
    """The steps of one request, in run order."""

    analysis: IntentAnalysis
    steps: tuple[Step, ...]
    scope: Scope = field(repr=False)
    persona: Persona | None = None
    is_persona_chosen: bool = False
    """False where the capability's domain picked it."""
    is_explicit: bool = False
    """The user named the capability by its id, so `yes` covers a destructive step too."""

    @cached_property
    def status(self) -> Status:
        return Status.first(step.status for step in self.steps)

    @property
    def effect(self) -> Effect:
        return Effect.strongest(step.effect for step in self.steps)

    @property
    def exit_code(self) -> int:
        """The exit status of a dry run."""
        return EXIT_CODES.get(self.status, ExitCode.OK)

    @property
    def private(self) -> list[str]:
        """The values that are not to be stored. In a request that wasn't fully read, any unknown word may be one."""
        found = list(texts_in([step.parameters[name] for step in self.steps for name in step.private]))
        if not self.scope.caller:  # to a program, a mask would confirm a guess
            values = list(texts_in([step.parameters for step in self.steps])) or self.analysis.text.split()
            found += _in_env_files(values, self.scope.context)
        unread = list(self.analysis.left_out)
        if not self.steps or self.status == Status.UNSURE:
            rivals = [other for step in self.steps for other in (step.intent, *step.intent.alternatives)]
            names = [one.capability for one in rivals] or [one.capability for one in self.analysis.candidates[:1]]
            unread += [(self.analysis.text, name) for name in names]
        for text, name in unread:
            if (capability := self.scope.catalog.capabilities.get(name)) and _takes_private_values(capability):
                words = unknown_words(capability, text)
                found += [word for word in words if not os.path.lexists(self.scope.context.cwd / word)]
        return found

    def announce(self) -> None:
        """Tell listeners, such as the history, that this request has begun."""
        scope = self.scope
        facts = {"text": self.analysis.text, "cwd": str(scope.context.cwd), "plan": self.to_dict()}
        scope.emit("requested", **facts, session=scope.session and scope.session.id, private=self.private)

    def to_dict(self) -> Json:
        candidates = self.analysis.candidates
        plan: Json = self.scope.redact(
            {
                "status": self.status.value,
                "persona": self.persona.id if self.persona else None,
                "steps": [step.to_dict() for step in self.steps],
                "candidates": [
                    {"capability": one.capability, "confidence": round(one.confidence, 4)} for one in candidates
                ],
            }
            | ({"notes": self.analysis.notes} if self.analysis.notes else {})
        )
        return plan


def refusal(plan: ExecutionPlan) -> RouterError | None:
    """Why a plan can't run as it stands, for someone who can't be asked."""
    if plan.analysis.is_aside:
        return RouterError("nothing to do", exit_code=ExitCode.NO_MATCH)
    if plan.status == Status.NO_MATCH:
        nearest = ", ".join(f"`{one.capability}`" for one in plan.analysis.candidates[:NEAREST])
        hint = f"the nearest are {nearest}" if nearest else "`router capabilities list` shows what can be asked"
        return RouterError(
            "nothing to do" if plan.analysis.notes else "nothing matches that", hint=hint, exit_code=ExitCode.NO_MATCH
        )
    step = next(step for step in plan.steps if step.status == plan.status)
    name = step.capability.id
    if plan.status == Status.UNSURE:
        others = "".join(f", or `{one.capability}`" for one in step.intent.alternatives[: NEAREST - 1])
        hint = f"did you mean `{name}`{others}? Reword it, or use `router call {name}`"
        return Unanswered(f"not sure: {'; '.join(step.doubts)}", hint=hint)
    if plan.status == Status.INCOMPLETE:
        hint = f"say it in the request, or use `router call {name} {step.missing[0]}=...`"
        return Unanswered(f"`{name}` needs `{'`, `'.join(step.missing)}`", hint=hint)
    return step.obstacle


def _in_env_files(values: list[str], context: Context) -> Iterator[str]:
    """Those that a `.env` holds: after any name if that file is among them, or else after a secret one."""
    named = {context.cwd / one for one in values if re.search(r"\.env(?:\.[\w.-]+)?$", one)}
    said = [one for one in values if len(one) >= SHORTEST_IN_ENVIRONMENT]
    for path in filter(os.path.isfile, {*named, context.cwd / ".env", context.code_root / ".env"} if said else ()):
        with suppress(OSError):
            for name, _, value in (line.partition("=") for line in path.read_text(errors="replace").splitlines()):
                if path in named or is_secret_name(name.strip()):
                    yield from (one for one in said if one in (value if path in named else re.split("[ \"']", value)))


def _takes_private_values(capability: Capability) -> bool:
    writes_text = capability.effect != Effect.SAFE and file_contents(capability.parameters)
    return bool(writes_text) or any(one.private or one.secret for one in capability.parameters.values())
