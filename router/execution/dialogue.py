"""The questions before a plan runs: which reading, any missing value, approvals, and the confirmation."""

from dataclasses import replace

from router.core.errors import RouterError, Unanswered
from router.core.text import first_line
from router.core.types import Status
from router.execution.consent import Consent
from router.execution.display import reading_line
from router.execution.editing import Editable, EditWanted, can_edit, edit
from router.execution.results import ModelWanted
from router.intent.analysis import Intent
from router.planning.plan import ExecutionPlan, Step, refusal
from router.planning.planner import Planner
from router.planning.scope import Mode

MAX_READINGS = 4


class Dialogue:
    """Takes a plan to where it may run. `plan` is as the user's answers have left it."""

    def __init__(self, plan: ExecutionPlan, consent: Consent) -> None:
        self.plan, self._consent, self._terminal = plan, consent, consent.terminal
        self._planner = Planner(plan.scope)
        self.picks = {lesson.text: lesson} if (lesson := plan.analysis.lesson) else {}
        """The reading that the user chose for each clause. The router may offer to remember it."""

    def agree(self) -> bool:
        """Returns whether the user was asked to confirm. Raises if the plan may not run."""
        while True:
            self.plan = self._approved(self._settled(self.plan))
            try:
                return self._consent.confirm(self.plan.steps, may_edit=True)
            except EditWanted as wanted:
                self.plan.scope.emit("answered", question="run", answer="edit")
                intents = [step.intent for step in self.plan.steps]
                intents[wanted.index] = edit(self.plan.steps[wanted.index], self._planner, self._terminal)
                self.plan = self._planner.afresh().replan(self.plan, intents)  # so that rules judge it as it now is
                self.picks.clear()  # their words didn't say what runs

    def _approved(self, plan: ExecutionPlan) -> ExecutionPlan:
        """Approval lets checks and probes run, which may raise new questions."""
        if not any(step.approvals or step.needs_code_approval for step in plan.steps):
            return plan
        for step in plan.steps:
            self._consent.approve(step, Mode.LATER)
        self._planner = self._planner.afresh()
        return self._settled(self._planner.replan(plan, (step.intent for step in plan.steps)))

    def _settled(self, plan: ExecutionPlan) -> ExecutionPlan:
        """Without doubts and missing values."""
        while error := refusal(plan):
            if plan.status not in (Status.UNSURE, Status.INCOMPLETE) or not self._terminal.screen.can_ask:
                raise error
            step = next(step for step in plan.steps if step.status == plan.status)
            settled = self._choose(step, plan) if plan.status == Status.UNSURE else self._complete(step)
            plan = self._planner.replan(plan, (settled if other is step else other.intent for other in plan.steps))
        return plan

    def _choose(self, step: Step, plan: ExecutionPlan) -> Intent:
        terminal, scope = self._terminal, plan.scope
        kept = {name: value for name, value in step.parameters.items() if name not in step.selection.dropped}
        readings = [replace(step.intent, parameters=kept), *step.intent.alternatives][:MAX_READINGS]
        lines = [f"{terminal.paint('Not sure:', 'yellow')} {terminal.paint('; '.join(step.doubts))}"]
        for number, reading in enumerate(readings, 1):
            lines.append(f"  {number}. {reading_line(reading, scope, terminal)}")
        numbers = [str(number) for number in range(1, len(readings) + 1)]
        span = "1" if len(readings) == 1 else f"1-{len(readings)}"
        question = f"Which one? {terminal.paint(f'[{span}, or Enter for none]', 'dim')} "
        asker = Editable(terminal, len(readings)) if can_edit([step], terminal) else terminal
        model = None if plan.is_explicit or scope.caller or asker is terminal else scope.catalog.settings.model
        lines += [asker.hint(f", m asks {model.name}" if model else "")] if isinstance(asker, Editable) else []
        try:
            answer = asker.ask("\n".join([*lines, question]))
            while answer and answer.strip() not in (*numbers, "", "n", "no", "q"):
                if model and answer.strip() == "m":
                    scope.emit("answered", question="which", answer=None)
                    raise ModelWanted("nothing was run")
                answer = asker.ask(question)
        except EditWanted as wanted:
            return self._edited(readings[wanted.index]) or step.intent
        picked = readings[int(answer) - 1] if answer and answer.strip() in numbers else None
        scope.emit("answered", question="which", answer=picked and picked.capability)
        if picked is None:
            raise Unanswered("nothing was run")
        self.picks[picked.text] = picked
        return replace(picked, doubts=(), ignored=(), alternatives=())

    def _edited(self, reading: Intent) -> Intent | None:
        """None if the user left it as it was. An edited reading is no pick, since the request didn't say all of it."""
        reading = replace(reading, doubts=(), ignored=(), alternatives=())
        edited = edit(self._planner.step(reading, Mode.LATER), self._planner, self._terminal)
        if edited is reading:
            return None
        self.plan.scope.emit("answered", question="which", answer=edited.capability)
        return edited

    def _complete(self, step: Step) -> Intent:
        terminal, name = self._terminal, step.missing[0]
        parameter = step.capability.parameters[name]
        about = ", ".join(parameter.choices) or first_line(parameter.description)
        label = terminal.paint(f"{step.capability.id} needs {name}", "bold")
        prompt = f"{label}{terminal.paint(f' ({about})', 'dim') if about else ''}: "
        while (answer := terminal.ask(prompt, secret=parameter.secret)) and answer.strip():
            try:
                typed = self._planner.intent(step.capability.id, {name: answer if parameter.secret else answer.strip()})
            except RouterError as error:
                terminal.report(error)
            else:
                return replace(step.intent, parameters=step.parameters | typed.parameters)
        raise Unanswered(f"`{step.capability.id}` was not run: it needs `{name}`")
