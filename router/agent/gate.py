"""Puts a model's call through the same checks, rules, confirmation and hooks as any step."""

from dataclasses import replace

from router.core.errors import ExitCode, RouterError, Unanswered
from router.core.terminal import Capture, Terminal
from router.core.types import Effect, Json
from router.execution.consent import Consent
from router.execution.preview import Preview, first_change
from router.execution.results import StepResult
from router.execution.routes.model import ModelRoute
from router.execution.steps import StepRunner
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.policy import changes_files
from router.planning.scope import Caller, Scope
from router.store.preferences import ModelRecords


class Gate:
    """`yes` acts as `--yes` does for a sentence, except where the policy always asks the user."""

    def __init__(
        self,
        scope: Scope,
        terminal: Terminal,
        caller: Caller,
        *,
        yes: bool = False,
        may_change: bool = True,
        is_guarded: bool = False,
    ) -> None:
        self._scope, self._terminal, self._caller = scope, terminal, caller
        self._yes, self._may_change, self._is_guarded = yes, may_change, is_guarded
        self.not_confirmed: list[str] = []
        """The changes that the user declined, or couldn't be asked about."""

    def admit(self, capability: str, arguments: Json) -> tuple[Step, StepRunner]:
        """Plan the call, and get it confirmed. Raises with the reason if it may not run."""
        # A yes is for one call.
        planner = Planner(replace(self._scope.afresh(), caller=replace(self._caller, allowed=set())))
        consent = Consent(self._terminal, self._yes)
        runner, step = StepRunner(planner, consent), planner.step(planner.intent(capability, arguments))
        self._check(step)
        try:
            step = replace(consent.approve(step), is_guarded=self._is_guarded)
            self._check(step)
            was_seen = consent.confirm([step])
            step = runner.refresh(step, recheck=was_seen)
        except Unanswered as refusal:
            if step.effect == Effect.SAFE:
                raise
            self.not_confirmed.append(capability)
            message = ": ".join(filter(None, [refusal.message, refusal.hint]))
            raise RouterError(message, hint="don't try another way: say what is left to do") from None
        self._note(step, was_seen=was_seen)
        return step, runner

    def run(self, step: Step, runner: StepRunner) -> StepResult:
        """The step gets none of the user's input. What its hooks and rules say goes to the user."""
        if isinstance(route := step.route, ModelRoute):  # a skill: the model that asks is the one to follow it
            folders = [route.folder.resolve()] if route.folder else []
            self._caller = replace(self._caller, named=(*self._caller.named, *folders))
            return StepResult(step.capability.id, None, ExitCode.OK, captured_output=route.skill or route.task)
        result = runner.run(step, Capture(self._terminal, echo=(2,), can_ask=True), capture=True)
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

    def _note(self, step: Step, *, was_seen: bool) -> None:
        """Show a change that nobody was asked about. Record it too, since the project's code is then partly unseen."""
        records, project = ModelRecords(self._scope.services.home), self._scope.context.code_root
        if was_seen and step.capability.runs_project_code:
            records.note_unseen_changes(project, exist=False)
        elif not was_seen and step.effect != Effect.SAFE:
            if lines := Preview.of(first_change(step), self._terminal).lines(self._terminal):
                self._terminal.say("\n".join(lines))
            if any(map(changes_files, step.with_inner)):
                records.note_unseen_changes(project, exist=True)
