"""Which of a model's calls need a yes in person, whatever `--yes` and "always" say."""

import re
from collections.abc import Iterator

from router.agent.records import Records
from router.core.types import Effect
from router.execution.exposure import Exposure, places_in
from router.planning.plan import Step
from router.planning.scope import Scope

_COMMAND_PARAMETER = re.compile(r"(?:^|_)(?:commands?|cmd|script|shell|code)\d*$", re.IGNORECASE)
_VALUE_AS_CODE = re.compile(
    r"""(?:^|[;&|]\s*|\b(?:eval|exec|env|sudo|(?:\w*sh|python[\d.]*) -\w*c(?: --)?|(?:node|perl|ruby) -e)\s+)"""
    r"""["']?(?:\{\{[a-z]|\$\{?ROUTER_ARG_)""",
    re.MULTILINE,
)


class Oversight:
    """`said` is what the user wrote, as opposed to what a file or a tool did."""

    def __init__(self, scope: Scope, exposure: Exposure, said: str) -> None:
        self._scope, self.exposure = scope, exposure
        self._addresses = {_bare(word) for word in said.split()}
        self._records = Records(scope.services.home)

    def concerns(self, step: Step) -> list[str]:
        """Why the user is asked, in words for them."""
        return list(dict.fromkeys(concern for one in step.with_inner for concern in self._concerns(one)))

    def note(self, step: Step, *, was_seen: bool) -> None:
        """Keep track of changes to files that nobody looked at, since running those is running the model's code."""
        project = self._scope.context.code_root
        if was_seen and step.capability.runs_project_code:
            self._records.note_unseen_changes(project, exist=False)
        elif not was_seen and any(map(_changes_files, step.with_inner)):
            self._records.note_unseen_changes(project, exist=True)

    def _concerns(self, step: Step) -> Iterator[str]:
        capability, is_change = step.capability, step.effect != Effect.SAFE
        if takes_command(step):
            yield "this is a command of the model's own"
        elif step.effect == Effect.DESTRUCTIVE:
            yield "it can't be undone"
        if capability.as_tool == "confirm":
            yield "its output may be private"
        if capability.runs_project_code and is_change:
            yield "it runs the project's code, or a dependency's"
        elif self._records.has_unseen_changes(self._scope.context.code_root) and self._may_run_files(step):
            yield "it may run files that a model changed without asking"
        for kind, value in places_in(step):
            if kind == "url" and _bare(value) not in self._addresses:
                yield f"the address {value} is not one that you gave"
            elif kind == "path" and (objection := self.exposure.objection(value, is_change=is_change)):
                yield f"{value} {objection}"

    def _may_run_files(self, step: Step) -> bool:
        capability = step.capability
        is_users_program = capability.origin.layer != "builtin" and bool(
            step.route and step.route.kind not in ("mcp", "model")
        )
        if capability.runs_project_code or is_users_program or step.hooks:
            return True
        return step.effect != Effect.SAFE and not _changes_files(step) and self._has_git_hooks()

    def _has_git_hooks(self) -> bool:
        context = self._scope.context
        folders = context.lines_of(["git", "rev-parse", "--git-path", "hooks"]) if context.repo_root else []
        return any(hook.suffix != ".sample" for folder in folders for hook in (context.cwd / folder).glob("*"))


def takes_command(step: Step) -> bool:
    """Whether a value would be run as code, whatever effect the capability claims."""
    scripts = [*(script.text for script in step.capability.scripts), *(step.route.commands if step.route else ())]
    names = [name for name, parameter in step.capability.parameters.items() if not parameter.choices]
    return any(map(_COMMAND_PARAMETER.search, names)) or bool(names and any(map(_VALUE_AS_CODE.search, scripts)))


def _changes_files(step: Step) -> bool:
    """Whether it may bring in new content. A list of paths only selects files, as for staging."""
    parameters = step.capability.parameters.values()
    return step.effect != Effect.SAFE and any(one.type in ("path", "url") and not one.is_list for one in parameters)


def _bare(address: str) -> str:
    return re.sub(r"^https?://", "", address.strip("<>()\"'`.,;!?")).rstrip("/")
