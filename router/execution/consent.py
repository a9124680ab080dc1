"""Asks before anything changes, and before a project's unapproved definitions or code run."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import ndiff

from router.catalog.catalog import Change
from router.catalog.sections import Key
from router.core.errors import Unanswered
from router.core.terminal import Terminal
from router.core.types import Effect
from router.execution.display import step_lines
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.scope import CODE, Scope


def change_lines(change: Change, terminal: Terminal, stream: int = 2) -> list[str]:
    heading = f"{terminal.paint(change.name, 'bold', stream)} is {'new' if change.approved is None else 'changed'}:"
    difference = ndiff((change.approved or "").splitlines(), change.fingerprint.splitlines())
    styles = {"+": "green", "-": "red", " ": "dim"}
    return [
        heading,
        *(f"  {terminal.paint(line, styles[line[0]], stream)}" for line in difference if line[0] in styles),
    ]


@dataclass(frozen=True)
class Consent:
    """`yes` answers for the user, for this request only. It covers a destructive step only if `is_explicit`."""

    terminal: Terminal
    yes: bool = False
    is_explicit: bool = False
    _asking: threading.RLock = field(default_factory=threading.RLock)

    def approve(self, step: Step, planner: Planner, *, is_next: bool = True) -> Step:
        """Get the approvals that a step lacks, and return it planned with them."""
        if not (step.approvals or step.needs_code_approval):
            return step
        scope = planner.scope
        with self._asking:
            self.approve_definitions(scope, [change.key for change in step.approvals])
            if step.needs_code_approval and not scope.may_run_project_code:
                folder = self.terminal.paint(scope.context.code_root, "bold")
                if self._allow(scope, step_lines([step], self.terminal), f"This runs the code in {folder}. Allow?"):
                    scope.services.trust.allow_code(scope.context.code_root)
                scope.approved.add(CODE)
        return replace(planner.step(step.intent, is_next=is_next), is_guarded=step.is_guarded)

    def approve_definitions(self, scope: Scope, keys: Sequence[Key]) -> None:
        if changes := [change for key in keys if (change := scope.unapproved(key))]:
            lines = [line for change in changes for line in change_lines(change, self.terminal)]
            if self._allow(scope, lines, "Allow this project's definitions?"):
                scope.services.trust.approve(scope.catalog.project, {c.name: c.fingerprint for c in changes})
            scope.approved.update(change.key for change in changes)

    def confirm(self, steps: Sequence[Step]) -> bool:
        """Raises unless the steps may run. Returns whether the user was asked."""
        asking = [step for step in steps if step.needs_confirmation]
        if not asking:
            return False
        scope, terminal = asking[0].call.scope, self.terminal
        is_destructive = any(step.effect == Effect.DESTRUCTIVE for step in asking)
        if self.yes and (self.is_explicit or not is_destructive):
            scope.emit("answered", question="run", answer="--yes")
            return False
        lines = step_lines(steps, terminal, preview=terminal.screen.can_ask)
        if not terminal.screen.can_ask:
            terminal.say("\n".join(lines))
            raise Unanswered("this needs a confirmation, and none can be asked for", hint=_unattended(asking))
        only = asking[0] if len(asking) == 1 and not (asking[0].is_guarded or asking[0].said("confirm")) else None
        question = f"{terminal.paint('This is destructive.', 'red')} Run it?" if is_destructive else "Run it?"
        question = "\n".join([*lines, question])
        with self._asking:
            offer_always = only is not None and not is_destructive
            answer = terminal.confirm(question, default=not is_destructive, offer_always=offer_always)
        scope.emit("answered", question="run", answer=answer)
        if answer == "no":
            raise Unanswered(f"`{asking[0].capability.id}` was not run")
        if answer == "always" and only:
            scope.services.preferences.allow_always(only.capability.id, only.digest)
        return True

    def _allow(self, scope: Scope, lines: list[str], question: str) -> bool:
        """Raises on a no. Returns whether the user said yes in person, which is worth remembering."""
        if self.yes:
            scope.emit("answered", question="trust", answer="--yes")
            return False
        if not self.terminal.screen.can_ask:
            self.terminal.say("\n".join(lines))
            raise Unanswered("this project's code or definitions aren't approved", hint="run `router trust` here")
        answer = self.terminal.confirm("\n".join([*lines, question]), default=False)
        scope.emit("answered", question="trust", answer=answer)
        if answer == "no":
            raise Unanswered("not approved, so nothing was run")
        return True


def _unattended(steps: Sequence[Step]) -> str:
    step = next((step for step in steps if step.effect == Effect.DESTRUCTIVE), None)
    if step is None:
        return "run it on a terminal, or add `--yes`"
    values = "".join(f" {name}=..." for name in step.parameters)
    return f"run it on a terminal, or by its id: `router call {step.capability.id}{values} --yes`"
