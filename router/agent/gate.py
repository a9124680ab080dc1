"""The way from a call that a model proposes to its output: the same checks, rules and hooks as any step."""

from dataclasses import replace

from router.agent.oversight import Oversight, takes_command
from router.core.errors import ExitCode, RouterError, Unanswered
from router.core.terminal import Capture, Terminal
from router.core.types import Effect, Json
from router.execution.consent import Consent
from router.execution.display import preview_lines, step_lines
from router.execution.results import StepResult
from router.execution.routes.model import ModelRoute
from router.execution.steps import StepRunner
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.scope import Scope


class NotConfirmed(Unanswered):
    """A change that the user declined, or couldn't be asked about."""


class Gate:
    """`yes` covers what it covers for a sentence, less all that `Oversight` reserves for a person."""

    def __init__(
        self,
        scope: Scope,
        terminal: Terminal,
        oversight: Oversight,
        *,
        yes: bool = False,
        may_change: bool = True,
        is_guarded: bool = False,
    ) -> None:
        self._scope, self._terminal, self._oversight = scope, terminal, oversight
        self._yes, self._may_change, self._is_guarded = yes, may_change, is_guarded
        self._planner = Planner(scope)
        # No `yes` here: it would approve a project's code and definitions, and whatever a step asks later.
        self._runner = StepRunner(self._planner, Consent(terminal))

    def admit(self, capability: str, arguments: Json) -> Step:
        """The step, planned on today's state and allowed to run. Raises with the reason if it is not."""
        self._scope.context = replace(self._scope.context)
        step = self._planner.step(self._planner.intent(capability, arguments))
        self._check(step)
        try:
            step = replace(self._runner.consent.approve(step, self._planner), is_guarded=self._is_guarded)
            self._check(step)
            was_seen = self._confirm(step)
        except Unanswered as refusal:
            if step.effect == Effect.SAFE:
                raise
            raise NotConfirmed(refusal.message, hint=refusal.hint) from None
        self._oversight.note(step, was_seen=was_seen)
        return self._runner.refresh(step) if was_seen else step

    def run(self, step: Step) -> StepResult:
        """The step gets none of the user's input. What its hooks and rules say goes to the user."""
        if isinstance(route := step.route, ModelRoute):  # a skill: the model that asks is the one to follow it
            self._oversight.exposure.grant([str(route.folder)] if route.folder else [])
            return StepResult(step.capability.id, None, ExitCode.OK, output=route.skill or route.task)
        result = self._runner.run(step, Capture(self._terminal, echo=(2,), can_ask=True), capture=True)
        if self._terminal.cancelled.is_set() or result.exit_code == ExitCode.INTERRUPTED:
            raise KeyboardInterrupt
        return result

    def _check(self, step: Step) -> None:
        name = step.capability.id
        if step.missing:
            raise RouterError(f"`{name}` needs `{'`, `'.join(step.missing)}`")
        if step.obstacle:
            raise step.obstacle
        if step.doubts:
            raise RouterError(step.doubts[0])
        if any(one.route and one.route.asks_model for one in step.with_inner[1:]):
            raise RouterError(f"`{name}` would ask a model in turn")
        if step.effect != Effect.SAFE and not self._may_change:
            raise RouterError(f"`{name}` makes a change, and this task only reads")
        if takes_command(step) and self._scope.redact(step.parameters) != step.parameters:
            message = "part of this command looks like a credential, so the user can't be shown all of it"
            raise RouterError(message, hint="take it from an environment variable")

    def _confirm(self, step: Step) -> bool:
        """Returns whether the user was asked."""
        terminal = self._terminal
        if concerns := self._oversight.concerns(step):
            self._ask_in_person(step, self._scope.redact("; ".join(concerns)))
            return True
        if Consent(terminal, self._yes).confirm([step]):
            return True
        if step.effect != Effect.SAFE and (lines := preview_lines([step], terminal)):
            terminal.say("\n".join(lines))
        return False

    def _ask_in_person(self, step: Step, concerns: str) -> None:
        terminal, name = self._terminal, step.capability.id
        if not terminal.screen.can_ask:
            self._scope.emit("answered", question="run", answer="no")
            raise Unanswered(f"`{name}` was not run: {concerns}, so it needs the user's yes on a terminal")
        question = f"{terminal.paint(f'The model needs your yes: {concerns}.', 'yellow')} Allow?"
        lines = [*step_lines([step], terminal), *preview_lines([step], terminal), question]
        answer = terminal.confirm("\n".join(lines), default=False)
        self._scope.emit("answered", question="run", answer=answer)
        if answer == "no":
            raise Unanswered(f"`{name}` was not run: the user declined")
