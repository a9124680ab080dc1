"""The policy itself: the reasons why a step needs the person."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from router.catalog.definitions import Capability
from router.core.repository import git
from router.core.secrets import texts_in
from router.core.terminal import Process
from router.core.types import Effect, as_list
from router.planning.call import Call
from router.planning.plan import Step
from router.planning.policy.commands import UNKNOWN, Command, commands_in, is_shell
from router.planning.policy.files import Access
from router.planning.policy.git import objections
from router.planning.policy.names import guarded_by_name
from router.planning.routes import select_script
from router.planning.scope import Caller
from router.store.preferences import ModelRecords

_COMMAND_PARAMETER = re.compile(r"(?:^|_)(?:commands?|cmd|script|shell|code)\d*$", re.IGNORECASE)
_VALUE_AS_CODE = re.compile(
    r"""(?:^|[;&|]\s*|\b(?:eval|exec|env|sudo|(?:\w*sh|python[\d.]*) -\w*c(?: --)?|(?:node|perl|ruby) -e)\s+)"""
    r"""["']?(?:\{\{[a-z]|\$\{?ROUTER_ARG_)""",
    re.MULTILINE,
)
_ADDRESS = re.compile(r"[a-z][\w+.-]*://|[\w.-]+@[\w.-]+:", re.IGNORECASE)
_PATH_LIKE = re.compile(r"(?:~|\.\.)?/[^/*\s]|\S*/\.\./")
_PRINTS_ONLY = ("rule", "hook", "skill", "model", "workflow")
"""The kinds of route that do nothing of their own but for the processes that they name."""


def policy(step: Step, caller: Caller) -> tuple[str, ...]:
    """Why the step needs a yes in person, whatever `--yes` says. A change without such a reason asks as usual."""
    access = Access(step.call.scope, caller)
    concerns = [*_of_paths(step.call, access, is_change=step.effect != Effect.SAFE)]
    if step.route:
        # A node's user chose what to offer, and so has said yes to what it is. Its values are the hub's.
        concerns += _of_capability(step, caller) if caller.kind != "hub" else ()
        concerns += _of_route(step, caller, access)
        concerns += [concern for inner in step.route.steps for concern in inner.concerns]
    return tuple(concern for concern in dict.fromkeys(concerns) if concern not in caller.allowed)


def names_guarded_file(call: Call) -> bool:
    """Until the person allows it, no check may look at such a file: the verdict would tell what is in it."""
    caller = call.caller
    return caller is not None and not {*_of_paths(call, Access(call.scope, caller), is_change=False)} <= caller.allowed


def takes_command(capability: Capability, commands: tuple[str, ...] = ()) -> bool:
    """Whether a value would be run as code, whatever effect the capability claims."""
    scripts = [*(script.text for script in capability.scripts), *commands]
    names = [name for name, parameter in capability.parameters.items() if not parameter.choices]
    return any(map(_COMMAND_PARAMETER.search, names)) or bool(names and any(map(_VALUE_AS_CODE.search, scripts)))


def changes_files(step: Step) -> bool:
    """Whether it may bring in new content. A list of paths only selects files, as for staging."""
    parameters = step.capability.parameters.values()
    return step.effect != Effect.SAFE and any(one.type in ("path", "url") and not one.is_list for one in parameters)


def paths_in(call: Call) -> Iterator[str]:
    """The values that are declared as paths, with defaults."""
    for name, parameter in call.capability.parameters.items():
        if parameter.type == "path" and name not in call.missing:
            yield from (str(path) for path in as_list(call.variables.values.get(name)) if path)


def processes_of(step: Step) -> tuple[tuple[Process, str], ...]:
    """What it runs, each with its line. A built-in's tool does what its script does."""
    route = step.route
    if route and not (route.processes or step.capability.origin.author != "builtin" or route.kind in _PRINTS_ONLY):
        route = select_script(step.call).route
    return route.processes if route else ()


def _of_paths(call: Call, access: Access, *, is_change: bool) -> Iterator[str]:
    for path in paths_in(call):
        if objection := access.objection(_as_path(path), is_change=is_change):
            yield f"{path} {objection}"


def _of_capability(step: Step, caller: Caller) -> Iterator[str]:
    assert step.route
    capability, scope = step.capability, step.call.scope
    if takes_command(capability, step.route.commands):
        yield f"this is a command of the {caller.kind}'s own"
    elif step.effect == Effect.DESTRUCTIVE:
        yield "it can't be undone"
    if any(one.format == "persona" for one in capability.parameters.values()):
        yield "the persona decides how much is asked"
    if scope.catalog.is_kept_from_models(capability) or capability.as_tool == "confirm":
        yield "its output may be private"
    if step.route.asks_model and caller.kind != "model":
        yield "it hands the task to a model"
    if capability.runs_project_code and step.effect != Effect.SAFE:
        yield "it runs the project's code, or a dependency's"
    elif ModelRecords(scope.services.home).has_unseen_changes(scope.context.code_root) and _may_run_files(step):
        yield "it may run files that a model changed without asking"


def _of_route(step: Step, caller: Caller, access: Access) -> Iterator[str]:
    assert step.route
    capability, processes = step.capability, processes_of(step)
    is_own = capability.origin.author != "builtin"
    is_direct = processes == step.route.processes
    is_understood = bool(processes) or step.route.kind in _PRINTS_ONLY
    for process, line in processes:
        for command in commands_in(process, line, step.effect):
            if _is_known(command, process, step):
                can_confine = is_direct and not is_shell(process)
                yield from _of_command(command, process.cwd, step, access, can_confine=can_confine)
            else:
                is_understood = False
    if not is_understood:
        # The person's own program is taken at its word, and what it is given is checked.
        if not (is_own or capability.unattended or caller.kind == "hub" or takes_command(capability)):
            yield "it may reach more than the project's files"
        yield from _of_values(step, access)
    given = {_bare(word) for word in caller.request.split()}
    for address in () if capability.unattended else _addresses_in(step, also_undeclared=not is_understood):
        if _bare(address) not in given:
            yield f"the address {address} is not one that you gave"


def _is_known(command: Command, process: Process, step: Step) -> bool:
    capability, does = step.capability, command.form and command.form.does
    program = process.cwd / command.words[0]
    if does is None or capability.unattended:
        return False
    is_projects = "/" in command.words[0] and program.is_relative_to(step.call.scope.context.code_root)
    if is_projects and "router.tools" not in command.name:  # only its name is that of a known one
        return False
    if does == "change":  # where the person wrote the command, they chose the files that it spells out
        return step.effect != Effect.SAFE and (command.is_git or capability.origin.author == "builtin")
    return not (does == "nothing" and UNKNOWN in command.words)


def _of_command(command: Command, cwd: Path, step: Step, access: Access, *, can_confine: bool) -> Iterator[str]:
    assert command.form
    does, operands = command.form.does, [*command.operands, *command.separated]
    if does == "other" or UNKNOWN in command.words or (does == "contents" and not can_confine):
        yield f"`{command.name}` may reach more than the project's files"
    elif command.is_git:
        yield from objections(command, cwd, step.call.scope.context, access)
        yield from _of_change(operands, cwd, access) if command.name == "git mv" else ()
    elif does == "change":
        yield from _of_change(operands, cwd, access)
        if command.name.endswith("unpack unpack"):
            keeps_names = not any(option.startswith("--strip") for option in command.options)
            yield from _of_archive(operands[0], cwd, access, keeps_names=keeps_names)
    elif does not in ("nothing", "fetch"):
        paths = [word for word in operands if word and os.path.lexists(cwd / word)]
        for path in paths or ([] if does == "files" else ["."]):
            if objection := access.objection(cwd / path):
                yield f"{path} {objection}"
            elif does == "folders":
                yield from _of_folder(path, cwd, access)
            elif does == "files":
                yield from _of_archive(path, cwd, access)


def _of_change(operands: list[str], cwd: Path, access: Access) -> Iterator[str]:
    sources, last = operands[:-1] or operands, operands[-1:]
    targets = [f"{one}/{Path(source).name}" for one in last for source in operands[:-1] if (cwd / one).is_dir()]
    for path in (*operands, *targets):
        if objection := access.objection(cwd / path, is_change=True):
            yield f"{path} {objection}"
        elif path in sources:
            yield from _of_folder(path, cwd, access)


def _of_folder(path: str, cwd: Path, access: Access) -> Iterator[str]:
    folder = access.located(cwd / path)
    if folder.is_dir() and (withheld := next(access.withheld(folder), None)):
        reason = access.objection(withheld) or "leads elsewhere"
        yield f"{path} includes {withheld.relative_to(folder)}, which {reason}"


def _of_archive(path: str, cwd: Path, access: Access, *, keeps_names: bool = False) -> Iterator[str]:
    """A file that is unpacked under its whole name stays hidden or named like a secret, but may not stay ignored."""
    from router.tools.unpack import names_in

    names = [name for name in names_in(str(cwd / path)) if not (keeps_names and guarded_by_name(name.split("/")))]
    for folder in {access.located(cwd / path).parent, access.located(cwd)} if names else ():
        for name in access.guarded_among(names, folder)[:1]:
            yield f"{path} holds {name}, which may not be read"


def _of_values(step: Step, access: Access) -> Iterator[str]:
    """For a program that may take any value for a path, and read all below a folder."""
    capability, cwd = step.capability, step.call.scope.context.cwd
    for name, parameter in capability.parameters.items():
        value = step.call.variables.values.get(name)
        is_here = parameter.type == "path" and value is None and parameter.exists in ("true", "folder")
        for text in ["."] if is_here else texts_in(value) if name not in step.missing else ():
            path, is_prose = _as_path(text), parameter.format == "text"
            exists = os.path.isfile(cwd / path) if is_prose else os.path.lexists(cwd / path)
            if not text or not (exists or (_PATH_LIKE.match(path) and not is_prose and not _ADDRESS.match(path))):
                continue
            if objection := access.objection(path, is_change=step.effect != Effect.SAFE):
                yield f"{text} {objection}"
            elif not capability.runs_project_code:
                yield from _of_folder(path, cwd, access)


def _addresses_in(step: Step, *, also_undeclared: bool) -> Iterator[str]:
    for name, parameter in step.capability.parameters.items():
        for text in texts_in(step.parameters.get(name)):
            is_undeclared = also_undeclared and parameter.format != "text" and _ADDRESS.match(text)
            if parameter.type == "url" or (is_undeclared and not text.lower().startswith("file:")):
                yield text


def _may_run_files(step: Step) -> bool:
    capability, context = step.capability, step.call.scope.context
    is_own_program = capability.origin.author != "builtin" and step.route and step.route.kind not in ("mcp", "model")
    if capability.runs_project_code or is_own_program or step.hooks:
        return True
    if step.effect == Effect.SAFE or changes_files(step) or not context.repo_root:
        return False
    folders = git(["rev-parse", "--git-path", "hooks"], context.cwd, context.command_env) or ()
    return any(hook.suffix != ".sample" for folder in folders for hook in (context.cwd / folder.strip()).glob("*"))


def _as_path(text: str) -> str:
    is_url = text.lower().startswith("file:")
    return unquote(urlsplit(re.sub(r"[\[\]]", "", text)).path) if is_url else os.path.expanduser(text.replace("\0", ""))


def _bare(address: str) -> str:
    return re.sub(r"^https?://", "", address.strip("<>()\"'`.,;!?")).rstrip("/")
