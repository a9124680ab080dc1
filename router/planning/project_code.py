"""Whether a step would run a project's code that the user hasn't allowed."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from router.catalog.definitions import Capability
from router.catalog.fingerprints import file_hash
from router.catalog.guards import Moment
from router.catalog.programs import RUNNERS, programs_in, task_files
from router.core.context import Context
from router.core.types import Effect
from router.core.watch import Watch
from router.planning.projects import TOOL_FOLDERS
from router.planning.scope import CODE, Scope

_PROGRAM = re.compile(
    r"(?:^|[|;&(])\s*(?:\w+=\S*\s+)*([\w./-]+)(?! +(?:--version|view|info|search|whoami)\b)(?![\w./-])", re.M
)


def needs_code_approval(capability: Capability, scope: Scope) -> bool:
    if CODE in scope.approved:
        return False
    context, trust = scope.context, scope.services.trust
    has_tools = capability.in_project and any(
        (top / name).is_dir() for top in (context.project_root, context.code_root) for name in TOOL_FOLDERS
    )
    commands = _run_unasked(capability, scope)
    tasks = _hashes((program for command in commands for program in _PROGRAM.findall(command)), context)
    # A relative script is found in whichever folder the request is made.
    scripts = programs_in(commands, context.cwd, Watch()) if commands and not context.is_trusted else ()
    own = [script for script in scripts if script.is_relative_to(context.code_root) and script.name != "package.json"]
    is_from_clone = bool(own and context.refs.remotes)
    if capability.runs_project_code or tasks or is_from_clone or (has_tools and capability.effect == Effect.SAFE):
        return not (scope.may_run_project_code and trust.knows_task_files(context.code_root, tasks))
    return False


def present_tasks(context: Context) -> dict[str, str]:
    """The hash of each task file here, to store with the user's yes."""
    return _hashes(RUNNERS, context)


def _run_unasked(capability: Capability, scope: Scope) -> list[str]:
    """In the user's own definitions, which run anywhere. A project's have their task files in their fingerprints."""
    catalog, origin = scope.catalog, capability.origin
    commands = [rule.command for rule in catalog.rules_for(capability) if rule.origin.layer == "user"]
    hooks = [hook for moment in get_args(Moment) for hook in catalog.hooks_for(capability, moment)]
    commands += [hook for hook in hooks if hook.origin.layer == "user" and capability.effect == Effect.SAFE]
    if capability.effect == Effect.SAFE and origin.layer == "user" and origin.author != "builtin":
        commands += capability.scripts
    for workflow in (catalog.section("workflows").get(name) for name in capability.workflows):
        actions = workflow.actions() if workflow and workflow.origin.layer == "user" else ()
        commands += [action.script for _, action in actions if action.effect == Effect.SAFE]
    return [command.text for command in commands if command]


def _hashes(programs: Iterable[str], context: Context) -> dict[str, str]:
    words, watch = list(programs), Watch()
    folders: set[Path] = {context.cwd, context.project_root, context.code_root} if words else set()
    return {str(path): file_hash(path, watch) for path in task_files(words, folders, watch)}
