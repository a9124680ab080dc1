"""Keeps what undoing a step needs, and says beforehand where that can't be done."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import time

from router.catalog.commands import Command
from router.catalog.definitions import Undo
from router.core.errors import RouterError, Unanswered
from router.core.secrets import suspected, texts_in
from router.core.terminal import Terminal
from router.core.types import Effect, Json
from router.execution.preview import Preview
from router.execution.results import StepResult
from router.planning.plan import Step
from router.planning.processes import describe, process_for
from router.planning.scope import Scope
from router.tools import output
from router.tools.program import Failure
from router.tools.program import describe as describe_error
from router.tools.report import Entry
from router.tools.undo.files import FileSnapshot
from router.tools.undo.git import Git
from router.tools.undo.journal import Change, Journal, drop, prune
from router.tools.undo.repository import RepositorySnapshot
from router.tools.undo.states import CannotKeep


@dataclass
class Before:
    """What a step may change, as it is now. Making this copies nothing."""

    files: FileSnapshot = field(default_factory=FileSnapshot)
    repository: RepositorySnapshot | None = None
    command: Json | None = None
    is_reported: bool = False

    @classmethod
    def of(cls, step: Step, previewed: Sequence[Entry]) -> "Before":
        """Raises `CannotKeep`, without words if the capability declares no undo that fits."""
        scope, obstacle = step.call.scope, CannotKeep("")
        room = scope.catalog.settings.undo.room
        for undo in _declared(step):
            if not _is_on(scope):
                raise CannotKeep("undo is off")
            try:
                before = cls._by(undo, step, previewed)
                size = before.files.size + (before.repository.size if before.repository else 0)
                if size > room:
                    raise CannotKeep(f"a copy takes {output.size(size)}, and undo has room for {output.size(room)}")
            except (CannotKeep, Failure, RouterError, OSError) as error:
                obstacle = CannotKeep(str(error))
            else:
                return before
        raise obstacle

    @classmethod
    def _by(cls, undo: Undo, step: Step, previewed: Sequence[Entry]) -> "Before":
        context, before = step.call.scope.context, cls(is_reported=undo.reported)
        for path in _filled(undo.paths, step):
            before.files.add(str(context.cwd / path), copy=undo.keeps_copies, depth=undo.depth)
        for verb, path, *_ in previewed if undo.reported else ():
            if verb in ("change", "watch"):
                before.files.add(path, copy=verb == "change", depth=None if verb == "change" else 0)
        if undo.git and (git := Git.at(str(context.cwd), context.guarded_env)):
            within, without = _filled(undo.within, step), _filled(undo.without, step)
            before.repository = RepositorySnapshot(git, undo.git, str(context.cwd), within, without)
        elif undo.git and not undo.paths:
            raise CannotKeep("this is no working tree of git")
        before.command = _stored(undo.command, step) if undo.command else None
        return before


class Recording:
    """Of one step, from just before it runs."""

    def __init__(self, step: Step, journal: Journal) -> None:
        scope = self._scope = step.call.scope
        expires = time() + scope.catalog.settings.undo.seconds
        self._change = Change(
            step.capability.id, scope.id, str(scope.context.cwd), str(scope.context.code_root), expires
        )
        self._journal, self._folder = journal, journal.begin(self._change)
        self._before: Before | None = None

    @classmethod
    def begin(
        cls, step: Step, terminal: Terminal, preview_of: Callable[[Step], Preview], *, yes: bool
    ) -> "Recording | None":
        """Where copying fails, a destructive step asks again, since its yes counted on the copy."""
        scope, recording = step.call.scope, None
        if not (scope.conversation and _is_on(scope) and is_recorded(step)):
            return None
        try:
            recording = cls(step, Journal(scope.conversation.folder))
            recording._keep(step, preview_of(step).reported if _is_reported(step) else ())
        except OSError as error:
            if not step.capability.undo:
                return recording
            words = f"no copy could be kept, so this can't be undone: {describe_error(error)}"
            if step.effect != Effect.DESTRUCTIVE or yes or not terminal.screen.can_ask:
                terminal.warn(words)
            elif terminal.confirm(f"{terminal.paint(words, 'yellow')}\nRun it anyway?", default=False) != "yes":
                if recording:
                    drop(recording._folder)
                raise Unanswered(f"`{step.capability.id}` was not run") from None
        except BaseException:
            if recording:
                drop(recording._folder)
            raise
        return recording

    def _keep(self, step: Step, previewed: Sequence[Entry]) -> None:
        try:
            before = Before.of(step, previewed)
        except CannotKeep as obstacle:
            self._change.obstacle = str(obstacle)
            return
        self._change.obstacle = "no copy could be kept"
        before.files.keep(self._folder)
        if before.repository:
            before.repository.keep(self._folder)
        self._before = before

    def finish(self, result: StepResult) -> None:
        """A step that failed is on record too if it changed something, as a merge that stops at a conflict does."""
        change = self._change
        try:
            if self._before:
                self._compare(self._before, result)
        except (CannotKeep, Failure, OSError) as error:
            change.obstacle = str(error)
        change.obstacle = self._scope.redact(change.obstacle)
        with suppress(OSError):  # the record then says that it was cut short
            if result.exit_code and change.is_empty and change.obstacle is None:
                return drop(self._folder)
            self._journal.finish(self._folder, change)
        return drop_old_changes(self._scope)

    def _compare(self, before: Before, result: StepResult) -> None:
        files, entries = before.files.changes(), result.reported if before.is_reported else ()
        moves = [entry[1:] for entry in entries if entry[0] == "moved"]
        files.add_reported([entry[1] for entry in entries if entry[0] == "created"], moves)
        files.lost += [entry[1] for entry in entries if entry[0] == "lost"]
        change = self._change
        change.repository = (before.repository and before.repository.changes()) or None
        change.files, change.obstacle = files, None
        change.command = None if result.exit_code else before.command


def is_recorded(step: Step) -> bool:
    """The steps within a workflow, and a model's calls, are each recorded for themselves."""
    if step.effect == Effect.SAFE or step.route is None or step.route.asks_model:
        return False
    declared = next(_declared(step), None)
    return not declared.skip if declared else not step.route.steps


def warning(step: Step, previewed: Sequence[Entry]) -> str | None:
    """For the question about a step: what undo won't be able to take back."""
    if not is_recorded(step):
        inner = step.route.steps if step.route and not step.capability.undo else ()
        names = [one.capability.id for outer in inner for one in outer.with_inner if _has_no_undo(one)]
        return f"{', '.join(dict.fromkeys(names))} can't be undone by `router undo`" if names else None
    try:
        if step.call.scope.conversation is None:
            raise CannotKeep("")
        if _has_no_undo(step) or step.call.mode.may_probe:
            Before.of(step, previewed)
    except CannotKeep as obstacle:
        return f"can't be undone: {obstacle}" if str(obstacle) else "can't be undone by `router undo`"
    return None


def drop_old_changes(scope: Scope) -> None:
    if scope.conversation:
        settings = scope.catalog.settings.undo
        prune(scope.conversation.folder.parent, settings.seconds, settings.room)


def _is_on(scope: Scope) -> bool:
    settings = scope.catalog.settings
    return settings.history.enabled if settings.undo.enabled is None else settings.undo.enabled


def _has_no_undo(step: Step) -> bool:
    return is_recorded(step) and not any(_declared(step))


def _is_reported(step: Step) -> bool:
    return any(undo.reported for undo in step.capability.undo)


def _declared(step: Step) -> Iterator[Undo]:
    for undo in step.capability.undo:
        is_unheard = undo.reported and not (step.route and step.route.kind == "script")
        if not (is_unheard or (undo.when and undo.when.unmet(step.call.arguments))):
            yield undo


def _filled(templates: Sequence[str], step: Step) -> list[str]:
    """One whose value or variable is absent is dropped."""
    paths: list[str] = []
    for template in templates:
        with suppress(RouterError):
            paths += filter(None, texts_in(step.call.arguments.data(template)))
    home = str(step.call.scope.context.user_folder)
    return [str(Path(home, path[2:])) if path.startswith("~/") else path for path in paths]


def _stored(command: Command, step: Step) -> Json:
    """The rest of its environment is that of the undo."""
    call, scope = step.call, step.call.scope
    process = process_for(command, call.arguments, call.capability.origin.root, is_allowed=True)
    env = {name: value for name, value in process.env.items() if scope.context.command_env.get(name) != value}
    line = describe(command, call.arguments)
    stored = {"line": line, "argv": list(process.argv), "cwd": str(process.cwd), "env": env, "timeout": process.timeout}
    if scope.secrets.are_in(stored) or suspected(line, [env]):
        raise CannotKeep("the command for that holds a secret, which is never stored")
    return stored
