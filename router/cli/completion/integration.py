"""What the scripts for bash, zsh and fish ask of the router."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from router.cli import lines
from router.cli.completion.suggestions import suggest
from router.cli.invocation import Invocation
from router.core.errors import ExitCode, RouterError
from router.core.templates import names_in
from router.core.types import Status
from router.execution.routes.script import ScriptRoute
from router.planning.follow_ups import read_in_conversation
from router.planning.plan import Step
from router.planning.planner import Planner
from router.planning.routes import select_script

SHELLS = ("bash", "zsh", "fish")
_PLAIN = re.compile(r"[\w@./+,:-][\w@./+,:=-]*")


def script(shell: str) -> str:
    return Path(__file__).with_name(f"router.{shell}").read_text(encoding="utf-8")


def quoted(word: str, shell: str) -> str:
    if _PLAIN.fullmatch(word):
        return word
    return "'{}'".format(re.sub(r"[\\']", r"\\\g<0>", word) if shell == "fish" else word.replace("'", "'\\''"))


def _complete(invocation: Invocation, words: list[str]) -> int:
    """Takes the words before the cursor. Prints what a shell can insert unquoted, each with a tab and what it is."""
    *before, current = words or [""]
    found = suggest(invocation, before, current)
    invocation.terminal.out("\n".join(f"{text}\t{about}" for text, about in found.items() if _PLAIN.fullmatch(text)))
    return ExitCode.OK


def _request(invocation: Invocation, texts: list[str]) -> int:
    """Takes a shell and a line. Prints the `router` command that routes the line as it was typed."""
    shell, line = _shell_and_line(texts)
    options = lines.options_of(line, invocation.options)
    request = lines.request_in(options)
    words = options.arguments if request is None else ["--"] * request.startswith("-") + [request]
    given = [*options.to_argv(), *(["-C", options.folder] if options.folder else [])]
    invocation.terminal.out(" ".join(quoted(word, shell) for word in ("router", *given, *words)))
    return ExitCode.OK


def _command(invocation: Invocation, texts: list[str]) -> int:
    """The same, but prints the command that would run, where typing it does all that the router would do."""
    shell, line = _shell_and_line(texts)
    options = lines.options_of(line, invocation.options)
    if (request := lines.request_in(options)) and not (options.to_argv() or options.folder):
        scope = invocation.router.scope()
        plan = Planner(scope).plan(read_in_conversation(request, scope))
        commands = (
            [_native(step, shell) for step in plan.steps] if plan.status in (Status.READY, Status.CONFIRM) else []
        )
        text = " && ".join(filter(None, commands))
        if text and all(commands) and text.isprintable() and not scope.secrets.are_in(text):
            invocation.terminal.out(text)
            return ExitCode.OK
    return _request(invocation, texts)


def _native(step: Step, shell: str) -> str | None:
    """None where a rule, a hook or an approval would be passed by, or the program needs a setting of its own."""
    guards = [verdict for verdict in step.verdicts if verdict.outcome not in ("pass", "guide")]
    if guards or step.hooks or step.approvals or step.needs_code_approval or step.is_guarded:
        return None
    scope = step.call.scope
    selection = select_script(step.call)
    if not isinstance(route := selection.route, ScriptRoute) or selection.dropped:
        return None
    if sys.executable in route.process.argv[0] or sys.executable in route.command:
        return _usual(step, shell)  # a path into the router's installation is worth keeping nowhere
    if route.process.timeout:
        return None
    program, *arguments = route.process.argv
    name = Path(program).name
    # What keeps git in check for the router is no part of the command that the user would type.
    own = route.process.env.items() - scope.context.env.items() - scope.context.guarded_env.items()
    settings = [f"{key}={value}" for key, value in sorted(own)]
    if route.process.cwd != scope.context.cwd or any(setting.startswith("PATH=") for setting in settings):
        return None
    if scope.secrets.are_in(words := [*settings, *arguments]):
        return None
    if route.is_joined:  # quoted for sh, and fish reads a backslash in quotes otherwise
        return None if settings or (shell == "fish" and "\\" in route.command) else route.command
    words = [*(["env", *settings] if settings else []), name if scope.context.which(name) == program else program]
    return " ".join(quoted(word, shell) for word in (*words, *arguments))


def _usual(step: Step, shell: str) -> str | None:
    """The capability's `native`, if that is installed and has a place for every value that was said."""
    native, scope = step.capability.native, step.call.scope
    if not native or not scope.context.which(native[0]) or not names_in(native) >= step.call.stated.keys():
        return None
    try:
        words = step.call.arguments.command(native)
    except RouterError:
        return None
    return None if scope.secrets.are_in(words) else " ".join(quoted(word, shell) for word in words)


def _shell_and_line(texts: list[str]) -> tuple[str, str]:
    if len(texts) != 2 or texts[0] not in SHELLS:
        raise RouterError("this takes a shell and a line")
    return texts[0], texts[1]


ACTIONS: dict[str, Callable[[Invocation, list[str]], int]] = {
    "complete": _complete,
    "request": _request,
    "command": _command,
}
