"""From a command in YAML to the process that it stands for, and to the line that shows it."""

import os
import re
import shlex
import signal
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from router.catalog.commands import Command
from router.catalog.parameters import Parameter
from router.catalog.programs import rooted_arguments, rooted_line
from router.core.errors import RouterError, Unavailable
from router.core.options import OPTION, takes_value
from router.core.templates import PLACEHOLDER, Variables, as_text, names_in, no_value
from router.core.terminal import Capture, Finished, Process, Terminal

ARGUMENT_PREFIX = "ROUTER_ARG_"
_VARIABLE = r"\$(?:(?P<bare>\w+)|\{(?P<braced>\w+)\})"
_WHOLE = re.compile(rf'"{_VARIABLE}"')
_TOKEN = re.compile(rf"\\.|{_VARIABLE}|\$\(|.", re.DOTALL)
_LITERAL = re.compile(r"'[^']*'|(?<![^\s;])#[^\n]*")


def variable_for(parameter: str) -> str:
    return ARGUMENT_PREFIX + re.sub(r"\W", "_", parameter).upper()


def process_for(
    command: Command, variables: Variables, root: Path | None, *, must_exist: bool = True, is_allowed: bool = False
) -> Process:
    """`root` is where a relative program is found. None means the caller's folder.

    Unless the user has confirmed it (`is_allowed`), git runs no command from an untrusted folder's settings.
    """
    context = variables.context
    inherited = context.command_env if is_allowed else context.guarded_env
    cwd = (root or context.cwd) / _folder(command.cwd, variables) if command.cwd else context.cwd
    # From a folder below the root, a script's path would name nothing, or a file that was never approved.
    far_root = None if command.cwd or root == cwd else root
    env = {name: value for name, value in inherited.items() if not name.startswith(ARGUMENT_PREFIX)}
    env |= {name: as_text(value) for name, value in variables.data(command.env).items()}
    if command.shell is not None:
        argv = ["/bin/sh", "-c", rooted_line(command.shell, far_root) if far_root else command.shell]
        env |= _as_environment(variables.values)
    else:
        templates = [rooted_arguments(one, far_root) if far_root else one for one in command.commands]
        commands = [
            [_locate(words[0], root or cwd, env, must_exist), *words[1:]]
            for words in map(variables.command, templates)
            if words
        ]
        if not commands:
            raise Unavailable("its command is empty")
        join = _piped if command.pipe else " && ".join
        argv = commands[0] if len(commands) == 1 else ["/bin/sh", "-c", join(list(map(shlex.join, commands)))]
    if must_exist and not cwd.is_dir():
        raise Unavailable(f"the folder `{cwd}` doesn't exist")
    if any("\0" in text for text in (*argv, *env.values())):
        raise RouterError("a value holds a NUL character, which no command can take")
    return Process(argv, cwd, env | {"PWD": str(cwd)} if command.cwd else env, timeout=command.timeout)


def _piped(commands: Sequence[str]) -> str:
    """A line whose status is that of the last command to fail, since not every `sh` has `pipefail`.

    Descriptor 3 is the real output, and 4 collects statuses. Being cut short by a later command, as by `head`, is no
    failure.
    """
    stages = " | ".join(f"{{ {one} 3>&- 4>&- || echo {number}:$? >&4; }}" for number, one in enumerate(commands, 1))
    return (
        f"exec 3>&1; at=0 status=0; for failure in $({{ {stages} >&3; }} 4>&1); do"
        f' if [ "${{failure#*:}}" != {128 + signal.SIGPIPE} ] && [ "${{failure%:*}}" -gt $at ];'
        " then at=${failure%:*} status=${failure#*:}; fi; done; exit $status"
    )


def describe(command: Command, variables: Variables) -> str:
    """The command as one would type it."""
    if command.shell is None:
        return command.separator.join(_typed(words) for words in map(variables.command, command.commands) if words)
    values = _as_environment(variables.values)
    line = command.shell.strip()
    # A line that names no ROUTER_ARG_ variable may start a program that reads them, so all are shown.
    passed_on = () if ARGUMENT_PREFIX in line else list(values)
    absent = {variable_for(name): "" for name, value in variables.values.items() if value is None}
    said = {name: one for name, one in command.env.items() if names_in(one) and all(map(variables.has, names_in(one)))}
    return _with_values(
        line, absent | values | {name: as_text(one) for name, one in variables.data(said).items()}, passed_on
    )


def _typed(words: Sequence[str]) -> str:
    line = " ".join(map(quoted, words))
    # The path of the router's own Python says nothing to a reader, and pushes the values out of sight.
    return re.sub(rf"^{re.escape(quoted(sys.executable))} -EP (?=-m router\b)", "python ", line)


def stranded_options(
    command: Command, parameters: Mapping[str, Parameter], tested: Collection[str] = ()
) -> Iterator[tuple[str, str]]:
    """Each option, such as `-n`, whose value is an optional parameter. Those in `tested` are required by a `when`."""
    optional = {name: one for name, one in parameters.items() if not (one.required or name in tested)}
    optional = {name: one for name, one in optional.items() if one.default is None and one.flag is None}
    for words in command.commands:
        for at, (option, value) in enumerate(pairwise(words)):
            lone = PLACEHOLDER.fullmatch(value)
            if at and lone and lone[1] in optional and OPTION.fullmatch(option) and "--" not in words[:at]:
                is_count = optional[lone[1]].type in ("integer", "number") and len(option) == len("-n")
                if (words[at + 2 :] or is_count) and takes_value(words[: at + 1], lone[1]) is None:
                    yield option, lone[1]


def read_output(terminal: Terminal, process: Process) -> tuple[Finished, Capture]:
    """Run a command that only reads, with nothing shown."""
    capture = Capture(terminal)
    finished = capture.spawn(process)
    if finished.ending == "interrupted":
        raise KeyboardInterrupt
    return finished, capture


def _folder(template: str, variables: Variables) -> str:
    """Fills in `cwd:`. It may be empty for a parameter that was left out, and not for a variable that is unset."""
    unset = [name for name in names_in(template) if not variables.has(name) or name.startswith("steps.")]
    if not (folder := variables.word(template)) and unset:
        raise no_value(min(unset), f"cwd: {template}")
    return os.path.expanduser(folder)


def _as_environment(values: Mapping[str, Any]) -> dict[str, str]:
    return {
        variable_for(name): "\n".join(map(as_text, value)) if isinstance(value, list) else as_text(value)
        for name, value in values.items()
        if value is not None
    }


def _locate(program: str, folder: Path, env: Mapping[str, str], must_exist: bool) -> str:
    if "/" in program:
        places = [os.path.join(folder, os.path.expanduser(program))]
    else:
        places = [os.path.join(folder, entry, program) for entry in env.get("PATH", os.defpath).split(os.pathsep)]
    if found := next((path for path in places if os.access(path, os.X_OK) and not os.path.isdir(path)), None):
        return found
    if not must_exist:
        return program
    if "/" not in program:
        raise Unavailable(f"`{program}` is not installed", hint="install it, or add its folder to PATH")
    if os.path.isfile(places[0]):
        raise Unavailable(f"`{program}` is not executable", hint=f"run `chmod +x {shlex.quote(places[0])}`")
    raise Unavailable(f"there is no `{program}` in {folder}")


def quoted(word: str) -> str:
    """In double quotes where that means the same, and spares the reader escaped apostrophes."""
    return f'"{word}"' if "'" in word and not re.search(r'["$`\\!]', word) else shlex.quote(word)


def _with_values(line: str, values: Mapping[str, str], passed_on: Collection[str]) -> str:
    """A `shell:` line for a reader, with values in place of their variables. This is never run.

    A variable that can't be shown in place is assigned before the line, as are those in `passed_on`.
    """
    # Quotes mean something else inside a here-document or backticks, and an assignment changes what follows.
    is_plain = "<<" not in line and "`" not in line
    fixed = {name: value for name, value in values.items() if not re.search(rf"(?<![\w${{]){name}\b", line)}
    line = _substituted(line, fixed) if is_plain else line
    left = [name for name, value in values.items() if name in passed_on or (value and re.search(rf"\b{name}\b", line))]
    return " ".join([*(f"{name}={shlex.quote(values[name])};" for name in left), line])


def _substituted(line: str, values: Mapping[str, str]) -> str:
    shown, nesting, at = "", ["("], 0
    while token := _TOKEN.match(line, at):
        in_quotes, text = nesting[-1] == '"', token[0]
        if not in_quotes and (literal := _LITERAL.match(line, at)):
            token, text = literal, literal[0]
        elif not in_quotes and (whole := _WHOLE.match(line, at)) and _name(whole) in values:
            token, text = whole, quoted(values[_name(whole)])
        elif (value := values.get(_name(token))) is not None:
            if in_quotes:
                text = f'"{shlex.quote(value)}"' if re.search(r'["$`\\]', value) else value
            elif not value or shlex.quote(value) == value:  # the shell would split or expand any other
                text = value
        elif text == '"' and in_quotes:
            nesting.pop()
        elif text in ('"', "$(") or (text == "(" and not in_quotes):
            nesting.append(text)
        elif text == ")" and not in_quotes and len(nesting) > 1:
            nesting.pop()
        shown, at = shown + text, token.end()
    return shown


def _name(found: re.Match[str]) -> str:
    return found["bare"] or found["braced"] or ""
