"""Routes that only print: a capability's rules, and what a project tells coding agents."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from router.catalog.definitions import Capability, Hooks
from router.catalog.documents import read_text
from router.catalog.sources.guidance import AGENTS_FILE
from router.core.errors import Unavailable
from router.core.templates import inside
from router.core.terminal import printable
from router.core.types import Effect, Json
from router.execution.results import Outcome
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope

_ALTERNATIVES = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class RuleRoute(Runnable):
    kind = "rule"
    rules: tuple[str, ...]

    @property
    def effect(self) -> Effect:
        return Effect.SAFE

    def details(self) -> Json:
        return {"rules": list(self.rules)}

    def describe(self) -> str:
        return f"show {', '.join(self.rules)}"

    def run(self, run: Run) -> Outcome:
        for verdict in run.step.verdicts:
            if verdict.rule in self.rules and verdict.outcome in ("guide", "pass"):
                run.terminal.out(printable(verdict.message or f"{verdict.rule}: passed", lines=True))
        return Outcome()


@dataclass(frozen=True)
class HookRoute(Runnable):
    kind = "hook"
    hooks: tuple[str, ...]

    def details(self) -> Json:
        return {"hooks": list(self.hooks)}

    def describe(self) -> str:
        return f"fire {', '.join(self.hooks)}"

    def run(self, run: Run) -> Outcome:
        return Outcome()  # hooks fire around every route


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if not capability.actions:
        yield Offer("its rules and hooks", Rank.GUIDANCE, _prepare)
    if "guidance" in capability.provided:
        yield Offer("the project's guidance", Rank.GUIDANCE, _prepare_guidance)


def _prepare(call: Call) -> Runnable:
    hooks = call.capability.hooks
    return RuleRoute(call.capability.rules) if hooks == Hooks() else HookRoute((*hooks.before, *hooks.after))


@dataclass(frozen=True)
class GuidanceRoute(Runnable):
    kind = "rule"
    texts: Mapping[str, str]

    def details(self) -> Json:
        return {"rules": list(self.texts)}

    def describe(self) -> str:
        return f"show {', '.join(self.texts)}"

    def run(self, run: Run) -> Outcome:
        parts = [f"==> {name} <==\n{text}" if len(self.texts) > 1 else text for name, text in self.texts.items()]
        run.terminal.out(printable("\n\n".join(parts), lines=True))
        return Outcome()


def _prepare_guidance(call: Call) -> GuidanceRoute:
    wanted = call.capability.provided["guidance"]
    if not call.scope.is_trusted:
        raise Unavailable("this project's guidance is off until it is trusted", hint="run `router trust` here")
    texts = {name: text for name, text in guidance_for(call.scope, None).items() if not wanted or name in wanted}
    if not texts:
        raise Unavailable("its guidance is disabled or can't be read")
    return GuidanceRoute(texts)


def guidance_for(scope: Scope, paths: Sequence[str] | None = ()) -> dict[str, str]:
    """Each text by its name, the one that counts most last.

    `paths` are the files at hand, from the working folder. With None, all guidance applies.
    """
    project, cwd = scope.catalog.project, scope.context.cwd
    files = [path for name in paths or () if (path := inside(project, cwd / name))]
    names = [str(path.relative_to(project.resolve())) for path in files]
    texts = {
        rule.id: rule.text
        for rule in scope.catalog.rules.values()
        if rule.is_guidance and (rule.always or (rule.verbatim and paths is None) or _matches_any(rule.globs, names))
    }
    if scope.is_trusted:
        texts |= dict(_nested(project.resolve(), [cwd.resolve(), *files]))
    return texts


def _nested(project: Path, places: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """The AGENTS.md files below the project's own. They are read only now, so that no request pays to watch them."""
    folders = {folder for place in places for folder in (place, *place.parents) if project in folder.parents}
    for folder in sorted(folders, key=lambda folder: (len(folder.parts), folder)):
        if (path := inside(project, folder / AGENTS_FILE)) and os.path.isfile(path):
            yield str(folder.relative_to(project) / AGENTS_FILE), read_text(path).strip()


def _matches_any(globs: Sequence[str], names: Sequence[str]) -> bool:
    return any(fnmatchcase(name, spelling) for name in names for glob in globs for spelling in _spellings(glob))


def _spellings(glob: str) -> Iterator[str]:
    """A glob in the forms that `fnmatch` knows: without `{a,b}`, and with `**/` matching no folder too."""
    if found := _ALTERNATIVES.search(glob):
        for option in found[1].split(","):
            yield from _spellings(glob[: found.start()] + option + glob[found.end() :])
    else:
        yield from (glob, glob.replace("**/", ""), glob if "/" in glob else f"*/{glob}")
