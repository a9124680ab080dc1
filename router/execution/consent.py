"""Asks before anything changes, and before a project's unapproved definitions or code run."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import ndiff

from router.catalog.catalog import Change
from router.catalog.layers import Key
from router.core.errors import Unanswered
from router.core.terminal import Terminal, printable
from router.core.types import Effect
from router.execution import undo
from router.execution.display import step_lines
from router.execution.editing import Editable, can_edit
from router.execution.preview import Preview, Snapshot, first_change, paged
from router.planning.approvals import always_digest, are_ordinary, fits_always, present_tasks
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.scope import CODE, Mode, Scope
from router.planning.tool_marks import record, server_to_trust

TIMES_COMPARED = 2
NOT_YET = Preview("(no preview until the earlier steps have run)")


def change_lines(change: Change, terminal: Terminal, stream: int = 2) -> list[str]:
    heading = f"{terminal.paint(change.name, 'bold', stream)} is {'new' if change.approved is None else 'changed'}:"
    difference = ndiff((change.approved or "").splitlines(), change.fingerprint.splitlines())
    styles = {"+": "green", "-": "red", " ": "dim"}
    return [
        heading,
        # Nothing is masked: what looks like a credential could be a command.
        *(f"  {terminal.styled(printable(line), styles[line[0]], stream)}" for line in difference if line[0] in styles),
    ]


@dataclass(frozen=True)
class Consent:
    """`yes` answers for the user, for this request only. It covers a destructive step only if `is_explicit`."""

    terminal: Terminal
    yes: bool = False
    is_explicit: bool = False
    _asking: threading.RLock = field(default_factory=threading.RLock)
    _shown: dict[str, Snapshot] = field(default_factory=dict)
    """What each step that has yet to run looked like when the user said yes."""
    _answered: set[Preview] = field(default_factory=set)
    """The previews that demanded a yes in person, and got it."""
    _latest: dict[str, Preview] = field(default_factory=dict)

    def preview_of(self, step: Step) -> Preview:
        """The preview of a step that is about to run. `confirm_again` has usually just made it."""
        return self._latest.pop(_key(step), None) or Preview.of(step, self.terminal)

    def approve(self, step: Step, mode: Mode = Mode.NOW) -> Step:
        """Get the approvals that a step lacks, and return it planned with them."""
        if not (step.approvals or step.needs_code_approval):
            return step
        scope = step.call.scope
        with self._asking:
            self.approve_definitions(scope, [change.key for change in step.approvals])
            if step.needs_code_approval and CODE not in scope.approved:
                folder = self.terminal.paint(scope.context.code_root, "bold")
                cause = ", whose tasks have changed since you allowed it" if scope.may_run_project_code else ""
                is_shown_next = step.needs_confirmation and self.terminal.screen.can_ask and not self.yes
                lines = [] if is_shown_next else step_lines([step], self.terminal)
                if self._allow(scope, lines, f"This runs the code in {folder}{cause}. Allow?"):
                    scope.services.trust.allow_code(
                        scope.context.code_root, present_tasks(scope.context, scope.catalog)
                    )
                scope.approved.add(CODE)
        return Planner(scope).again(step, mode)

    def approve_definitions(self, scope: Scope, keys: Sequence[Key]) -> None:
        if changes := [change for key in keys if (change := scope.unapproved(key))]:
            lines = [line for change in changes for line in change_lines(change, self.terminal)]
            if self._allow(scope, lines, "Allow this project's definitions?"):
                scope.services.trust.approve(scope.catalog.project, {c.name: c.fingerprint for c in changes})
            scope.approved.update(change.key for change in changes)

    def confirm(self, steps: Sequence[Step], *, may_edit: bool = False) -> bool:
        """Returns whether the user was asked. Raises on a no, and `EditWanted` if they want to edit a step."""
        asking = [step for step in steps if step.needs_confirmation]
        if not asking:
            return False
        is_destructive = any(step.effect == Effect.DESTRUCTIVE for step in asking)
        if self.yes and (self.is_explicit or not is_destructive) and not any(step.concerns for step in asking):
            for verdict in (one for step in asking for one in step.said("confirm")):
                self.terminal.warn(f"rule `{verdict.rule}`: {verdict.message}")
            asking[0].call.scope.emit("answered", question="run", answer="--yes")
            return False
        self._ask(steps, asking, may_edit=may_edit and can_edit(steps, self.terminal))
        return True

    def confirm_again(self, step: Step, *, times_asked: int = 0) -> bool:
        """Just before a step runs: asks unless its yes covers it as it is now. Returns whether it asked."""
        shown = self._shown.pop(_key(step), None)
        if shown:
            now = Snapshot.of(step, self.terminal, is_first=shown.head is not None)
            now.preview.raise_refusal()
            if not (change := shown.difference(now)):
                self._latest[_key(step)] = now.preview
                return False
            if times_asked < TIMES_COMPARED:
                self._ask([step], [step], f"{change} since you were asked.")
            else:  # such as a log that is being written
                self._ask([step], [step], "It keeps changing, so a yes now covers it as it is when it runs.")
                self._shown.pop(_key(step))
                self._shown.pop(_key(first_change(step)), None)
            return True
        preview = Preview() if step.effect == Effect.SAFE or step.concerns else Preview.of(step, self.terminal)
        preview.raise_refusal()
        if step.concerns or (preview.needs_person and preview not in self._answered and times_asked <= TIMES_COMPARED):
            self._ask([step], [step])
            return True
        is_beyond_always = step.is_always_allowed and not are_ordinary(preview.changed, step.call.scope)
        if is_beyond_always and self.confirm([replace(step, is_always_allowed=False)]):
            return True
        self._latest[_key(step)] = preview
        return False

    def _ask(self, steps: Sequence[Step], asking: Sequence[Step], notice: str = "", *, may_edit: bool = False) -> None:
        scope, terminal, only = asking[0].call.scope, self.terminal, asking[0]
        concerns = list(dict.fromkeys(concern for step in asking for concern in step.concerns))
        if not terminal.screen.can_ask:
            raise self._unanswered(steps, asking, concerns)
        is_destructive = any(step.effect == Effect.DESTRUCTIVE for step in asking)
        question = f"{terminal.paint('This is destructive.', 'red')} Run it?" if is_destructive else "Run it?"
        reason = ""
        if concerns and (caller := only.call.caller):
            reason = terminal.paint(f"The {caller.kind} needs your yes: {'; '.join(concerns)}.", "yellow")
            question = f"{reason} Allow?"
        with self._asking:
            if concerns and any(map(_has_private_preview, steps)):
                lines = [*step_lines(steps, terminal), f"{reason} Look at what it would touch?"]
                if terminal.confirm("\n".join(lines), default=False) != "yes":
                    scope.emit("answered", question="run", answer="no")
                    raise Unanswered(f"`{only.capability.id}` was not run: the user declined")
            shown = _snapshots(steps, terminal)
            # A program would learn from a refusal what the preview saw.
            if not concerns and (first := shown.get(_key(steps[0]))):
                first.preview.raise_refusal()
                first.preview.raise_failure()
            demands = [one.preview for one in shown.values() if one.preview.needs_person]
            lines = step_lines(steps, terminal, 2, [_preview_lines(step, shown, terminal) for step in steps])
            if may_edit:
                terminal = Editable(terminal, len(steps))
                question = f"{terminal.hint()}\n{question}"
            is_plain = not (notice or demands or concerns or any(one.preview.has_failed for one in shown.values()))
            is_plain = is_plain and not any(step.said("confirm") for step in asking)
            may_remember = is_plain and len(asking) == 1 and not only.is_guarded
            may_remember = may_remember and all(are_ordinary(one.preview.changed, scope) for one in shown.values())
            server = server_to_trust(only.capability, scope) if may_remember and not only.call.caller else None
            if server:
                lines.append(terminal.paint(f"{server} marks this read-only; `trust` believes all its marks", "dim"))
            answer = terminal.confirm(
                "\n".join([*([terminal.paint(notice, "yellow")] if notice else []), *lines, question]),
                default=is_plain and not is_destructive,
                others=("always",) * (may_remember and fits_always(only)) + ("trust",) * bool(server),
            )
        scope.emit("answered", question="run", answer=answer)
        if answer == "no":
            raise Unanswered(f"`{only.capability.id}` was not run" + (": the user declined" if concerns else ""))
        if answer == "always":
            scope.services.preferences.allow_always(only.capability.id, scope.project, always_digest(only))
            name = only.capability.id
            granted = f"{name} won't ask again in {scope.project}; to take that back: "
            terminal.say(terminal.paint(f"{granted}`router capabilities always --revoke {name}`", "dim"))
        if server and answer == "trust":
            record(server, scope, is_believed=True)
        if only.call.caller:
            only.call.caller.allowed.update(concerns)
        self._answered.update(demands)
        self._shown.update({key: one for key, one in shown.items() if one.is_binding})

    def _unanswered(self, steps: Sequence[Step], asking: Sequence[Step], concerns: Sequence[str]) -> Unanswered:
        step, terminal = asking[0], self.terminal
        if concerns:
            step.call.scope.emit("answered", question="run", answer="no")
            return Unanswered(f"`{step.capability.id}` was not run: {'; '.join(concerns)}, so it needs the user's yes")
        first = next((one for one in steps if one.effect != Effect.SAFE), step)
        preview = Preview.of(first_change(first), terminal)
        if first is steps[0]:
            preview.raise_refusal()
        previews = [preview.lines(terminal) if one is first and preview.needs_person else () for one in steps]
        terminal.say("\n".join(step_lines(steps, terminal, 2, previews)))
        if preview.needs_person:
            message = f"`{first.capability.id}` was not run: what it would touch needs the user's yes"
            return Unanswered(message, hint="run it on a terminal; `--yes` doesn't cover it")
        return Unanswered("this needs a confirmation, and none can be asked for", hint=_unattended(asking))

    def _allow(self, scope: Scope, lines: list[str], question: str) -> bool:
        """Raises on a no. Returns whether the user said yes in person, which is worth remembering."""
        if self.yes and scope.caller is None:  # `yes` approves nothing of a project's on a program's behalf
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


def _snapshots(steps: Sequence[Step], terminal: Terminal) -> dict[str, Snapshot]:
    """Snapshots of each change. A later write's preview that fails may only lack what an earlier step makes."""
    shown: dict[str, Snapshot] = {}
    if first := next((step for step in steps if step.effect != Effect.SAFE), None):
        shown[_key(first)] = snapshot = Snapshot.of(first, terminal, is_first=True)
        inner = first_change(first)  # a workflow's earlier steps may take a while
        shown[_key(inner)] = replace(snapshot, digest=inner.digest)
    for step in [inner for outer in steps for inner in outer.with_inner]:
        is_change = step.effect != Effect.SAFE and first_change(step) is step
        if is_change and _key(step) not in shown and step.call.mode.may_probe:
            snapshot = Snapshot.of(step, terminal, is_first=False)
            if step.effect != Effect.DESTRUCTIVE and snapshot.preview.objects:
                snapshot = replace(snapshot, preview=NOT_YET)
            # Earlier steps are meant to change what a commit or a push takes. A file's diff has to hold.
            is_binding = step.effect == Effect.DESTRUCTIVE or snapshot.preview.is_diff
            shown[_key(step)] = replace(snapshot, is_binding=is_binding)
    return shown


def _has_private_preview(step: Step) -> bool:
    """Such a preview may log in to the host that a program has named."""
    return any(one.capability.preview and one.capability.as_tool == "confirm" for one in step.with_inner)


def _preview_lines(step: Step, shown: Mapping[str, Snapshot], terminal: Terminal) -> Sequence[str]:
    lines = []
    for key, one in {_key(inner): inner for inner in step.with_inner if first_change(inner) is inner}.items():
        if key in shown and (own := shown[key].preview.lines(terminal)):
            if not (shown[key].is_binding or shown[key].preview == NOT_YET):
                own.insert(0, f"    {terminal.paint('as things are before the earlier steps:', 'dim')}")
            lines += own if one is step else [f"  {terminal.paint(f'{one.capability.id}:', 'bold')}", *own]
    lines = list(paged(lines, terminal, step))
    if warning := undo.warning(step, shown[_key(step)].preview.reported if _key(step) in shown else ()):
        lines.append(f"  {terminal.paint(warning, 'yellow' if step.effect == Effect.DESTRUCTIVE else 'dim')}")
    return lines


def _key(step: Step) -> str:
    return f"{step.capability.id} {step.parameters}"


def _unattended(steps: Sequence[Step]) -> str:
    step = next((step for step in steps if step.effect == Effect.DESTRUCTIVE), None)
    if step is None:
        return "run it on a terminal, or add `--yes`"
    values = "".join(f" {name}=..." for name in step.parameters)
    return f"run it on a terminal, or by its id: `router call {step.capability.id}{values} --yes`"
