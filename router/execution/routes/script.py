"""Runs a command: one from YAML, or a line that the person edited or took from a model."""

import os
import re
import shlex
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from router.catalog.commands import Command
from router.catalog.definitions import Capability, FailIf, Script
from router.core.errors import ExitCode, RouterError
from router.core.secrets import texts_in
from router.core.spool import ends
from router.core.templates import names_in
from router.core.terminal import Capture, Process, Terminal
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable, reporting, run_process
from router.planning.approvals import TOOL_FOLDERS
from router.planning.call import Call
from router.planning.edits import KIND, Line
from router.planning.policy import confined
from router.planning.processes import describe, process_for, read_output, variable_for
from router.planning.routes import Offer, Rank
from router.planning.scope import Mode, Scope

SEARCHED_AT_EACH_END = 1 << 20
"""Characters of a stream that `fail_if` sees."""
QUICK_SECONDS = 2
"""A read that took longer is not run again to see whether it prints anything."""
_KEEP_COLOR = {"FORCE_COLOR": "1", "CLICOLOR_FORCE": "1"}
_COLOR = re.compile(r"\x1b\[[\d;]*m|\x1b\][\d;]*\x1b\\")  # and reports of progress
OWN_PYTHON = re.compile(r"(?:^|(?<=[|&;] ))python (?=-m router\b)")
"""How the router's own interpreter is shown."""


@dataclass(frozen=True)
class ScriptRoute(Runnable):
    kind = "script"
    process: Process
    command: str
    folder: str | None = None
    fail_if: FailIf | None = None
    is_joined: bool = False
    """It is a pipe or a chain, so `command` is what one would type, and the process is a shell."""
    preview: Process | None = None
    only_adds: bool = False

    def own_preview(self) -> Process | None:
        return self.preview

    def details(self) -> Json:
        return {"command": self.command, "argv": list(self.process.argv)} | (
            {"cwd": self.folder} if self.folder else {}
        )

    def describe(self) -> str:
        return f"{self.command}  (in {self.folder})" if self.folder else self.command

    def summary(self) -> str:
        # Only a shell line has lines of its own. Elsewhere a line break is part of a value, and is spelt out.
        return super().summary() if self.process.argv[0] == "/bin/sh" and not self.is_joined else self.describe()

    @property
    def processes(self) -> tuple[tuple[Process, str], ...]:
        return ((self.process, self.command),)

    def run(self, run: Run) -> Outcome:
        call = run.step.call
        unfinished = [path for path in _outputs(call, self.process.cwd) if not os.path.lexists(path)]
        try:
            with (
                confined(self.process, self.command, call, run.terminal) as process,
                reporting(_keeping_private(process, call), run.reported) as watched,
            ):
                terminal, started = run.terminal, time.monotonic()
                status = (
                    _run_checking_output(terminal, watched, self.fail_if, call)
                    if self.fail_if
                    else run_process(terminal, watched)
                )
                if not status and time.monotonic() - started < QUICK_SECONDS:
                    _say_if_empty(run, process)
                if not status and (done := call.capability.if_done):
                    terminal.say(terminal.paint(call.variables.text(done, keep_unknown=True), "dim"))
            unfinished = unfinished if status else []
            return Outcome(status)
        finally:
            for path in unfinished:
                with suppress(OSError):
                    path.unlink()


def _say_if_empty(run: Run, process: Process) -> None:
    """The program had the terminal itself, for its pager and colours, so what it printed there isn't known."""
    message, terminal = run.step.capability.if_empty, run.terminal
    if message and run.step.effect == Effect.SAFE and terminal.screen.stdout_tty:
        finished, printed = read_output(terminal, replace(process, max_output=1, timeout=QUICK_SECONDS))
        if not (finished.exit_code or printed.text(1) or printed.text(2)):
            terminal.say(terminal.paint(message, "dim"))


def _outputs(call: Call, cwd: Path) -> list[Path]:
    names = [name for name, parameter in call.capability.parameters.items() if parameter.output]
    return [cwd / path for name in names for path in texts_in(call.variables.values.get(name))]


def _keeping_private(process: Process, call: Call) -> Process:
    """Whoever can't read a step's files can't read its output either, even while that is being written."""
    if not _outputs(call, process.cwd):
        return process
    names = [name for name, parameter in call.capability.parameters.items() if parameter.type == "path"]
    paths = [process.cwd / path for name in names for path in texts_in(call.variables.values.get(name))]
    modes = [path.stat().st_mode for path in paths if os.path.isfile(path)]
    barred = "".join(who for who, bit in (("g", stat.S_IRGRP), ("o", stat.S_IROTH)) if any(~m & bit for m in modes))
    argv = ["/bin/sh", "-c", f'umask {barred}-rwx && exec "$@"', "sh", *process.argv]
    return replace(process, argv=argv) if barred else process


def _run_checking_output(terminal: Terminal, process: Process, fail_if: FailIf, call: Call) -> int:
    if fail_if.command:
        status = run_process(terminal, process)
        check = process_for(Command(run=fail_if.command), call.arguments, call.capability.origin.root)
        printed = read_output(terminal, replace(check, cwd=process.cwd))[1]
    else:
        if terminal.screen.stdout_tty and fail_if.keeps_terminal:
            process = replace(process, keeps_terminal=True)
        elif terminal.screen.color and terminal.screen.stdout_tty:
            # Its output goes through a pipe, where a program would drop its colour.
            process = replace(process, env={**_KEEP_COLOR, **process.env})
        printed = Capture(terminal, echo=(1, 2), has_stdin=True)
        status = run_process(printed, process)
    text = "".join(ends(stream, SEARCHED_AT_EACH_END)[0] for stream in printed.captured())
    if not status and re.search(fail_if.output, _COLOR.sub("", text)):
        raise RouterError(fail_if.message, exit_code=ExitCode.FAILED)
    return status


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    for number, script in enumerate(capability.scripts, 1):
        label = f"script {number}, `{script.commands[0][0] if script.commands else 'sh'}`"
        uses = parameters_used(script, capability)
        yield Offer(label, Rank.SCRIPT, partial(_prepare, script), uses, script.when, script)
    if line := capability.provided.get(KIND):
        yield Offer("the edited command", Rank.SCRIPT, partial(_prepare_edited, line))


def _prepare(script: Script, call: Call) -> ScriptRoute:
    if call.capability.in_project:
        script, call = _in_project(script, call)
    return script_route(script, call, call.capability.origin.root)


def script_route(script: Script, call: Call, root: Path | None, effect: Effect | None = None) -> ScriptRoute:
    """`root` is where a relative program is found. `effect` is the script's, where that isn't the capability's."""
    must_exist = call.mode is not Mode.TENTATIVE
    capability = call.capability
    is_own = capability.origin.author != "builtin" and call.scope.context.is_trusted
    is_allowed = (effect or capability.effect) != Effect.SAFE or capability.runs_project_code or is_own
    process = process_for(script, call.arguments, root, must_exist=must_exist, is_allowed=is_allowed)
    folder = str(process.cwd) if process.cwd != call.scope.context.cwd else None
    route = ScriptRoute(process, describe(script, call.arguments), folder, script.fail_if, len(script.commands) > 1)
    route = replace(route, only_adds=script.only_adds)
    # It may be the project's own tool, which a program must not start before the user's yes.
    if script.preview is None or call.caller:
        return route
    preview = Command.model_validate({"run": script.preview, "cwd": script.cwd, "env": script.env})
    return replace(route, preview=process_for(preview, call.arguments, root, must_exist=False, is_allowed=is_allowed))


def parameters_used(script: Script, capability: Capability) -> set[str] | None:
    """None stands for all."""
    named = names_in("\0".join([*map("\0".join, script.commands), script.cwd or "", *map(str, script.env.values())]))
    if script.shell is None:
        return named
    read = {name for name in capability.parameters if variable_for(name) in script.shell}
    # A line that names none of their variables may start a program that reads them all.
    return named | read if read else None


def _in_project(script: Script, call: Call) -> tuple[Script, Call]:
    """Runs it in the project's root, with the project's own tools. The user's paths still name the same files."""
    context = call.scope.context
    root = context.project_root
    # A workspace installs its tools once, at the top of the repository.
    tops = dict.fromkeys((root, context.repo_root or root))
    folders = [str(top / name) for top in tops for name in TOOL_FOLDERS if (top / name).is_dir()]
    env = {"PATH": os.pathsep.join([*folders, "{{ENV_PATH}}" if "PATH" in context.env else os.defpath]), **script.env}
    if script.cwd or root == context.cwd:
        return script.model_copy(update={"env": env}), call

    def from_root(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(from_root, value))
        return value if os.path.isabs(value) else os.path.relpath(context.cwd / value, root)

    parameters = call.capability.parameters
    paths = {name: from_root(value) for name, value in call.stated.items() if parameters[name].type == "path"}
    script = script.model_copy(update={"env": env, "cwd": "{{ProjectRoot}}"})
    return script, replace(call, variables=call.variables.with_values(paths))


def _prepare_edited(line: Line, call: Call) -> ScriptRoute:
    context = call.scope.context
    text = OWN_PYTHON.sub(lambda _: f"{shlex.quote(sys.executable)} -EP ", line.text)
    process = Process(["/bin/sh", "-c", "--", text], line.cwd, {**context.command_env, **line.env})
    return ScriptRoute(process, line.text, None if line.cwd == context.cwd else str(line.cwd))
