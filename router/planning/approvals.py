"""What a step needs approved first: a project's definitions, or its code. And which steps an "always" covers."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import get_args

from router.catalog import resources
from router.catalog.catalog import Catalog, Change
from router.catalog.definitions import Capability
from router.catalog.fingerprints import file_hash
from router.catalog.guards import Moment
from router.catalog.layers import Key
from router.catalog.programs import RUNNERS, lines_in, programs_in, rooted_line, task_files
from router.catalog.workflows import Workflow
from router.core.context import Context
from router.core.errors import RouterError
from router.core.model import Model
from router.core.repository import git
from router.core.secrets import texts_in
from router.core.templates import NAMED, inside, names_in
from router.core.types import Effect
from router.core.watch import Watch
from router.planning.edits import Edited
from router.planning.plan import Step
from router.planning.policy import paths_in, takes_command
from router.planning.scope import CODE, Scope
from router.planning.tool_marks import is_unmarked

TOOL_FOLDERS = (".venv/bin", "venv/bin", "node_modules/.bin")
"""Where a project keeps its own programs."""
_PROGRAM = re.compile(
    r"(?:^|[|;&(])\s*(?:\w+=\S*\s+)*([\w./-]+)(?! +(?:--version|view|info|search|whoami)\b)(?![\w./-])", re.M
)
_LEADS_AWAY = re.compile(r"~?/|(?:.*/)?\.\.(?:/|$)")
_FOLDERS_THAT_RUN_CODE = {".git", ".router"}


def pending_for(capability: Capability, scope: Scope) -> tuple[Change, ...]:
    """The project's unapproved definitions that a capability would use, however indirectly."""
    if not scope.catalog.unapproved:
        return ()
    return tuple(change for key in _reached(capability, scope) if (change := scope.unapproved(key)))


def _reached(capability: Capability, scope: Scope) -> Iterable[Key]:
    reached: dict[Key, None] = {}
    waiting = [("capabilities", capability.id)]
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached[key] = None
            is_own = key == ("capabilities", capability.id)  # a tool that is called by its id may not be in the catalog
            waiting += _named_by(capability if is_own else scope.catalog.section(key[0]).get(key[1]), scope.catalog)
    return reached


def has_strays(capability: Capability, scope: Scope) -> bool:
    """Whether a project's command would find code in this subfolder that no approval covers."""
    context, catalog = scope.context, scope.catalog
    if CODE in scope.approved or context.cwd == catalog.project or not catalog.fingerprints:
        return False
    strays = _strays(_reached(capability, scope), catalog, context)
    return bool(strays) and not scope.services.trust.knows_task_files(context.code_root, strays)


def _strays(keys: Iterable[Key], catalog: Catalog, context: Context) -> dict[str, str]:
    """A fingerprint has the files as they are named from the root, but a command runs in the caller's folder."""
    root, watch = catalog.project, Watch()
    own = [
        catalog.section(key[0]).get(key[1]) for key in keys if key in catalog.fingerprints and key[0] != "mcpServers"
    ]
    lines = list(
        lines_in([one.model_dump(exclude_defaults=True) for one in own if isinstance(one, Model)], anchored=False)
    )
    rooted = {"scripts": [rooted_line(line, root) for line in lines]}
    found = {
        path for folder in {context.cwd, context.code_root} - {root} for path in programs_in(rooted, folder, watch)
    }
    found -= programs_in({"scripts": lines}, root, watch) if found else set()
    return {str(path): file_hash(path, watch) for path in found}


def _named_by(definition: Model | None, catalog: Catalog) -> Iterator[Key]:
    if definition is None:
        return
    stated = definition.model_dump(exclude={"examples", "tests"})
    yield from (("variables", name) for name in names_in(stated))
    yield from ((f"{kind}s", name) for kind, name in NAMED.findall(str(stated)))
    if isinstance(definition, Workflow):
        yield from (("capabilities", action.call) for _, action in definition.actions() if action.call)
    if isinstance(definition, Capability):
        yield from (("mcpServers", tool.server) for tool in definition.mcp_tools)
        yield from (("knownServers", tool.kind) for tool in definition.mcp_tools)
        yield from definition.routines
        if request := definition.provided.get(resources.KIND):
            yield "mcpServers", request.server
        # By name too, since disabling one is also a change.
        yield from (("rules", name) for name in definition.rules)
        yield from (("rules", rule.id) for rule in catalog.rules_for(definition))
        for moment in ("before", "after", "on_error"):
            yield from (("hooks", hook.id) for hook in catalog.hooks_for(definition, moment))


def needs_code_approval(capability: Capability, scope: Scope) -> bool:
    """Whether it would run a project's own code, such as its tests, which the user hasn't allowed."""
    if CODE in scope.approved:
        return False
    context, trust = scope.context, scope.services.trust
    has_tools = capability.in_project and any(
        (top / name).is_dir() for top in (context.project_root, context.code_root) for name in TOOL_FOLDERS
    )
    commands = _run_unasked(capability, scope)
    tasks = _hashes((program for command in commands for program in _PROGRAM.findall(command)), context)
    # A relative script is found in whichever folder the request is made.
    scripts = programs_in({"scripts": commands}, context.cwd, Watch()) if commands and not context.is_trusted else ()
    own = [script for script in scripts if script.is_relative_to(context.code_root) and script.name != "package.json"]
    is_spelt_out = all(any(str(script) in command for command in commands) for script in own)
    is_foreign = not is_spelt_out and context.code_root != context.user_folder
    if capability.runs_project_code or tasks or is_foreign or (has_tools and capability.effect == Effect.SAFE):
        return not (scope.may_run_project_code and trust.knows_task_files(context.code_root, tasks))
    return False


def present_tasks(context: Context, catalog: Catalog) -> dict[str, str]:
    """The hash of each task file and stray script here, to store with the user's yes."""
    return _hashes(RUNNERS, context) | _strays(catalog.fingerprints, catalog, context)


def _run_unasked(capability: Capability, scope: Scope) -> list[str]:
    """The commands in the user's own YAML that run without a question. A project's are covered by fingerprints."""
    catalog, origin = scope.catalog, capability.origin
    commands = [rule.command for rule in catalog.rules_for(capability) if rule.origin.layer == "user"]
    hooks = [hook for moment in get_args(Moment) for hook in catalog.hooks_for(capability, moment)]
    commands += [hook for hook in hooks if hook.origin.layer == "user" and capability.effect == Effect.SAFE]
    if capability.effect == Effect.SAFE and origin.layer == "user" and origin.author != "builtin":
        commands += capability.scripts
    for workflow in (catalog.section("workflows").get(name) for name in capability.workflows):
        actions = workflow.actions() if workflow and workflow.origin.layer == "user" else ()
        commands += [action.script for _, action in actions if action.effect == Effect.SAFE]
    return [
        command.shell or command.separator.join(map(shlex.join, command.commands)) for command in commands if command
    ]


def _hashes(programs: Iterable[str], context: Context) -> dict[str, str]:
    words, watch = list(programs), Watch()
    folders: set[Path] = {context.cwd, context.project_root, context.code_root} if words else set()
    return {str(path): file_hash(path, watch) for path in task_files(words, folders, watch)}


def fits_always(step: Step) -> bool:
    """Whether "always" may cover it: the person's own `write`, or a tool without marks, that stays in the project."""
    is_ordinary = step.effect == Effect.WRITE or is_unmarked(step.capability, step.call.scope)
    is_own = step.call.caller is None and not isinstance(step.intent, Edited)
    is_ordinary = is_ordinary and not takes_command(step.capability)  # the next command may be any other
    return (
        is_ordinary and is_own and all(one.capability.offers_always and _stays_inside(one) for one in step.with_inner)
    )


def always_digest(step: Step) -> str:
    """What an "always" is tied to. Any command may send to a remote, so their addresses count too."""
    context, query = step.call.scope.context, ["config", "--get-regexp", r"^remote\..*url$|^url\."]
    addresses = git(query, context.cwd, context.guarded_env) if context.repo_root else None
    return step.digest + (sha256(ascii(addresses).encode()).hexdigest() if addresses else "")


def _stays_inside(step: Step) -> bool:
    scope, parameters = step.call.scope, step.capability.parameters
    # A placeholder in an example declares no type, so any word that leads out counts too.
    words = [value for name, value in step.parameters.items() if name in parameters and not parameters[name].format]
    return are_ordinary((*paths_in(step.call), *filter(_LEADS_AWAY.match, texts_in(words)), *_restored(step)), scope)


def are_ordinary(paths: Iterable[str], scope: Scope) -> bool:
    """Whether "always" reaches them all. A folder stands for all that it holds."""
    root = scope.project.resolve()
    for path in paths:
        place = None if "\0" in path else inside(scope.project, scope.context.cwd / os.path.expanduser(path))
        if place is None or _FOLDERS_THAT_RUN_CODE.intersection(os.path.relpath(place, root).split("/")):
            return False
        if any(_FOLDERS_THAT_RUN_CODE.intersection(folders + files) for _, folders, files in os.walk(place)):
            return False
    return True


def _restored(step: Step) -> Iterator[str]:
    """What undo would have to restore is what the step changes, though no value may name it."""
    arguments = step.call.arguments
    for undo in step.capability.undo:
        for template in () if undo.when and undo.when.unmet(arguments) else undo.paths:
            with suppress(RouterError):  # a variable that isn't set
                yield from texts_in(arguments.data(template))
